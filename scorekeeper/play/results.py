"""The end of a dealt round, and of a game, in words and lines of points."""

from collections.abc import Sequence
from typing import TypedDict

from django.template.loader import render_to_string

import rules
from rules.text.words import format_number, listed
from scorekeeper.play.loading import LoadedDeal
from scorekeeper.play.screen import Screen
from scorekeeper.play.shown_sides import names_of, own_side
from scorekeeper.rounds.breakdown import ScoreBreakdown


class RoundResult(TypedDict):
    html: str
    # By side, with this round's scores.
    totals: list[str]


def round_result(
    screen: Screen, tallies: Sequence[rules.Tally], winners: Sequence[int] = ()
) -> RoundResult:
    table = screen.table
    scores = [rules.score(table.profile, tally, table.round_number) for tally in tallies]
    totals = [format_number(table.totals[side] + each.total) for side, each in enumerate(scores)]
    sides = [
        (screen.sides[n], totals[n], ScoreBreakdown(table.profile, tallies[n], scores[n], []))
        for n in sorted(range(len(tallies)), key=lambda side: side != own_side(screen.view))
    ]
    context = {"headline": _won(screen, winners) if winners else _ended(screen), "sides": sides}
    return RoundResult(html=render_to_string("play/_result.html", context), totals=totals)


def latest_result(screen: Screen, loaded: LoadedDeal) -> RoundResult | None:
    """Returns the result of a stored game's round, once that is over."""
    if screen.table.turn is not None:
        return None
    tallies = [rules.Tally.load(tally) for tally in loaded.game.rounds[-1]]
    return round_result(screen, tallies, loaded.scoreboard().winners if loaded.game.is_over else ())


def _ended(screen: Screen) -> str:
    seat = screen.table.went_out
    return "Nobody went out" if seat is None else f"{screen.names[seat]} went out"


def _won(screen: Screen, winners: Sequence[int]) -> str:
    seats = [seat for side in winners for seat in screen.table.sides[side]]
    names = listed(names_of(screen.view, seats, screen.names))
    return f"{names} share the win" if len(winners) > 1 else f"{names} won the game"
