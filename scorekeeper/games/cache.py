"""The figures kept on games and sides so that lists and stats need not score anything.

They all follow from the entries: `handfoot rebuild_totals` works them out again.
"""

from typing import Any, NamedTuple

import rules
from rules.profile import RED_THREE_CAUGHT
from scorekeeper.models import Game


class RoundFigures(NamedTuple):
    """One side's round in `Side.figures`. The last three are None unless it was itemised."""

    points: int
    went_out: bool
    books: int | None
    clean_books: int | None
    red_threes_caught: int | None


def game_state(played: rules.Game, standings: rules.Standings) -> Game.State:
    if played.status == "abandoned":
        return Game.State.ABANDONED
    return Game.State.FINISHED if standings.finished else Game.State.PLAYING


def side_cache(played: rules.Game, standings: rules.Standings, side: int) -> dict[str, Any]:
    """`figures` has a place for each round of a finished game: None unless wholly entered."""
    rounds = standings.rounds if standings.finished else ()
    return {
        "total": standings.totals[side],
        "won": side in standings.winners,
        "contends": side in standings.contenders,
        "figures": [_figures(played.profile, each, side) for each in rounds],
    }


def _figures(profile: rules.Profile, played: rules.Round, side: int) -> list[Any] | None:
    tally, score = played.tallies[side], played.scores[side]
    if tally is None or score is None or tally.partial:
        return None
    if tally.kind != "itemised":
        return list(RoundFigures(score.total, tally.went_out, None, None, None))
    clean = sum(tally.books.get(book.key, 0) for book in profile.books if book.made_of == "clean")
    # Rules that don't count them say nothing of how many there were.
    caught = tally.bonuses.get(RED_THREE_CAUGHT, 0) if profile.bonus(RED_THREE_CAUGHT) else None
    return list(RoundFigures(score.total, tally.went_out, tally.book_count, clean, caught))
