"""Puts players or pairs in order."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from rules.ranking.measures import Measure, Method, Totals
from rules.ranking.nights import (
    Entrant,
    NightResults,
    NightTotals,
    night_totals,
    totals_with_substitutes,
)


class Ranked(NamedTuple):
    # Those level on every measure share one, and the next is skipped. None if not qualified.
    place: int | None
    entrant: Entrant
    # Of the nights that count.
    totals: Totals
    nights_played: int


def rank_night(night: NightResults, method: Method) -> list[Ranked]:
    """Ranks one night. A place takes a game played and, by average, half of the games so far."""
    totals = (
        totals_with_substitutes(night) if method.by_pair else night_totals(night, by_pair=False)
    )
    games = sum(bool(sitting.tables) for sitting in night)

    def qualifies(entrant: Entrant) -> bool:
        there_for = totals[entrant].games + totals[entrant].sat_out
        return method.rank_by != Measure.AVERAGE or 2 * there_for >= games

    return _rank({entrant: [each] for entrant, each in totals.items()}, method, qualifies)


def rank_season(
    nights: Sequence[NightTotals], method: Method, *, unplaced: Collection[int] = ()
) -> list[Ranked]:
    """Ranks a season by each entrant's best nights. The `unplaced` players can't qualify.

    Until the season has had its least number of nights, a place takes every night so far.
    """
    held = [night for night in nights if night]
    nights_of: dict[Entrant, list[Totals]] = defaultdict(list)
    for night in held:
        for entrant, totals in night.items():
            nights_of[entrant].append(totals)

    def qualifies(entrant: Entrant) -> bool:
        enough = len(nights_of[entrant]) >= min(method.least_nights, len(held))
        return enough and not any(player in unplaced for player in entrant)

    return _rank(nights_of, method, qualifies)


def _rank(
    nights_of: Mapping[Entrant, list[Totals]], method: Method, qualifies: Callable[[Entrant], bool]
) -> list[Ranked]:
    """Lists those who qualify, best first, and then the rest in the same way."""
    # Python finds an attribute more quickly by a plain string than by an enum's.
    figures = attrgetter(*map(str, method.measures))
    rows = []
    for entrant, nights in nights_of.items():
        counted = sorted(nights, key=figures, reverse=True)[: method.best_nights]
        rows.append(Ranked(None, entrant, Totals.of(counted), len(nights)))
    rows.sort(key=lambda row: figures(row.totals), reverse=True)
    placed: list[Ranked] = []
    unplaced = {
        entrant
        for entrant, nights in nights_of.items()
        if not (any(night.games for night in nights) and qualifies(entrant))
    }
    qualified = (row for row in rows if row.entrant not in unplaced)
    for _, level in groupby(qualified, lambda row: figures(row.totals)):
        placed += [row._replace(place=len(placed) + 1) for row in level]
    return placed + [row for row in rows if row.entrant in unplaced]
