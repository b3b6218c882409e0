"""Reads nights' results from the totals cached on sides, so that corrections follow."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from itertools import groupby
from operator import itemgetter

from rules.ranking import NightResults, SideResult, SittingResults
from scorekeeper.models import Game, Night, Place, Seat
from scorekeeper.store.cache import NEVER_PLAYED


def read_results(night_ids: Collection[int]) -> dict[int, NightResults]:
    """Returns the results of each of those nights that has any, in two queries."""
    out = defaultdict(list)
    sitting_out = Place.objects.filter(sitting__night__in=night_ids, table=None)
    for sitting, player in sitting_out.values_list("sitting", "player"):
        out[sitting].append(player)

    games = Game.objects.finished().filter(
        sitting__night__in=night_ids, sitting__night__deleted_at=None
    )
    played = Seat.objects.filter(game__in=games).exclude(NEVER_PLAYED).order_by()
    seats = played.values_list(
        "game__sitting__night",
        "game__sitting",
        "game",
        "side",
        "side__total",
        "side__won",
        "player",
    )
    nights: dict[int, list[SittingResults]] = defaultdict(list)
    for (night, sitting), in_sitting in groupby(sorted(seats), itemgetter(0, 1)):
        tables = [
            [
                SideResult(tuple([seat[-1] for seat in on_side]), total, won)
                for (_, total, won), on_side in groupby(at_table, itemgetter(3, 4, 5))
            ]
            for _, at_table in groupby(in_sitting, itemgetter(2))
        ]
        nights[night].append(SittingResults(tables, out[sitting]))
    return dict(nights)


def has_fixed_pairs(draw: str, partners: Mapping[int, int | None], results: NightResults) -> bool:
    """True for a night of fixed pairs.

    Where winners move up, a fixed pair must have come, and some side must have stayed together.
    """
    if draw != Night.Format.MOVE_UP:
        return draw == Night.Format.PAIRS
    has_a_pair = any(partners.get(other) == one for one, other in partners.items() if other)
    sides = {frozenset(side.players) for each in results for table in each.tables for side in table}
    sides_of = Counter(player for side in sides for player in side)
    return has_a_pair and any(all(sides_of[player] == 1 for player in side) for side in sides)
