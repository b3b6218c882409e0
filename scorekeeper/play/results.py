"""The end of a dealt round, and of a game, in words and lines of points."""

from collections.abc import Sequence
from dataclasses import dataclass

import rules
from rules.text.words import counted, listed
from scorekeeper.play.loading import LoadedDeal
from scorekeeper.play.screen import Screen
from scorekeeper.play.shown_sides import ShownSide, names_of
from scorekeeper.rounds.breakdown import ScoreBreakdown


@dataclass(frozen=True)
class SideResult:
    side: ShownSide
    breakdown: ScoreBreakdown

    @property
    def total(self) -> int:
        return self.side.total + self.breakdown.score.total


@dataclass(frozen=True)
class RoundResult:
    headline: str
    sides: list[SideResult]


def round_result(
    screen: Screen, tallies: Sequence[rules.Tally], winners: Sequence[int] = ()
) -> RoundResult:
    table = screen.table
    sides = []
    for side in sorted(screen.sides, key=lambda side: side is not screen.ours):
        tally = tallies[side.number]
        score = rules.score(table.profile, tally, table.round_number)
        sides.append(SideResult(side, ScoreBreakdown(table.profile, tally, score, [])))
    return RoundResult(_won(screen, winners) if winners else _ended(screen), sides)


def latest_result(screen: Screen, loaded: LoadedDeal) -> RoundResult | None:
    """Returns the result of a stored game's round, once that is over."""
    if screen.table.turn is not None:
        return None
    tallies = [rules.Tally.load(tally) for tally in loaded.game.rounds[-1]]
    return round_result(screen, tallies, loaded.scoreboard().winners if loaded.game.is_over else ())


def time_played(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else counted(minutes, "minute")


def _ended(screen: Screen) -> str:
    seat = screen.table.went_out
    return "Nobody went out" if seat is None else f"{screen.names[seat]} went out"


def _won(screen: Screen, winners: Sequence[int]) -> str:
    seats = [seat for side in winners for seat in screen.table.sides[side]]
    names = listed(names_of(screen.view, seats, screen.names))
    return f"{names} share the win" if len(winners) > 1 else f"{names} won the game"
