"""The totals cached on games and sides, so that lists and stats need not score anything.

They all follow from the entries: `handfoot rebuild_totals` works them out again.
"""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, Q

import rules
from scorekeeper.models import Game

# The state that a migration gives a game whose caches the engine must work out again.
STALE = "stale"
# Seats of a side that dropped out with nothing scored, and so has no part in lists or stats.
NEVER_PLAYED = Q(side__last_round__lt=F("side__first_round"), side__total=0)
# The score of a side that had no part in a play-off. The stats leave it out.
SAT_OUT = rules.Tally(total=0, note="Sat out the play-off")


@dataclass
class RoundSummary:
    """One side's round, which `Side.figures` holds as a dict.

    The last three are None unless it was itemised.
    """

    points: int
    went_out: bool
    books: int | None
    clean_books: int | None
    red_threes_caught: int | None


def game_state(engine_game: rules.Game, scoreboard: rules.Scoreboard) -> Game.State:
    if engine_game.status == "abandoned":
        return Game.State.ABANDONED
    return Game.State.FINISHED if scoreboard.finished else Game.State.PLAYING


def side_cache(engine_game: rules.Game, scoreboard: rules.Scoreboard, side: int) -> dict[str, Any]:
    """Returns the values of a side's cached fields.

    `figures` has a place for each round of a finished game: None unless wholly entered.
    """
    rounds = scoreboard.rounds if scoreboard.finished else ()
    return {
        "total": scoreboard.totals[side],
        "won": side in scoreboard.winners,
        "contends": side in scoreboard.contenders,
        "figures": [_round_summary(engine_game.profile, each, side) for each in rounds],
    }


def _round_summary(profile: rules.Profile, round_: rules.Round, side: int) -> dict[str, Any] | None:
    tally, score = round_.tallies[side], round_.scores[side]
    if tally is None or score is None or tally.partial or tally == SAT_OUT:
        return None
    if tally.kind != "itemised":
        return vars(RoundSummary(score.total, tally.went_out, None, None, None))
    clean = sum(tally.books.get(book.key, 0) for book in profile.books if book.made_of == "clean")
    # Rules that don't count them say nothing of how many there were.
    penalty = profile.bonus_for("red_threes_caught")
    caught = tally.bonuses.get(penalty.key, 0) if penalty else None
    return vars(RoundSummary(score.total, tally.went_out, tally.book_count, clean, caught))
