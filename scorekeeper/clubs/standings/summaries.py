"""Each night of a season added up and stored, so that a result reads only its own night."""

import pickle
from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, Max, Sum

from rules.ranking import NightResults, NightTotals, SideResult, night_totals, totals_of_fixed_pairs
from scorekeeper.clubs.standings.results import has_fixed_pairs, read_results
from scorekeeper.models import Attendance, Game, Night, Season, StatsCheckpoint
from scorekeeper.stats import stored


class NightSummary(NamedTuple):
    totals: NightTotals
    best_sides: list[SideResult]


def summaries_of(season: Season) -> dict[int, NightSummary]:
    """Returns the summary of each night that has a result, by its id. One thread at a time."""
    # Keys come first, so that results which change while being read are read again next time.
    keys = _keys(season)
    scope = f"season {season.pk}"
    kept = stored_summaries(season.family_id, scope)
    found = {night: kept[key] for night, key in keys.items() if key in kept}
    nights = read_results(keys.keys() - found.keys())
    of_pairs = _totals_of_fixed_pairs(nights) if season.by_pair else {}
    for night, results in nights.items():
        totals = of_pairs.get(night) or night_totals(results, by_pair=season.by_pair)
        found[night] = NightSummary(totals, best_sides(results))
    # The night in play changes with every result, and is not worth a write each time.
    if len(nights) > 1:
        kept.clear()
        kept.update((keys[night], summary) for night, summary in found.items())
        stored.store(season.family_id, scope, pickle.dumps(kept))
    return dict(sorted(found.items()))


@lru_cache(maxsize=16)
def stored_summaries(family_id: int, scope: str) -> dict[Hashable, NightSummary]:
    """Loads a season's summaries, once in a process. An outdated one matches no night's key."""
    checkpoint = StatsCheckpoint.objects.filter(family=family_id, scope=scope).first()
    return (stored.load(checkpoint) if checkpoint else None) or {}


def _totals_of_fixed_pairs(nights: Mapping[int, NightResults]) -> dict[int, NightTotals]:
    """Adds up those of the nights that had fixed pairs, with substitutes playing for them."""
    partners: dict[int, dict[int, int | None]] = defaultdict(dict)
    came = Attendance.objects.filter(night__in=nights, night__format__in=Night.WITH_PAIRS)
    draws = {}
    for night, draw, player, partner in came.values_list(
        "night", "night__format", "player", "partner"
    ):
        draws[night], partners[night][player] = draw, partner
    return {
        night: totals_of_fixed_pairs(nights[night], partners[night])
        for night, draw in draws.items()
        if has_fixed_pairs(draw, partners[night], nights[night])
    }


def best_sides(night: NightResults) -> list[SideResult]:
    """Returns the sides with the night's highest score in one game."""
    sides = [side for sitting in night for table in sitting.tables for side in table]
    best = max((side.points for side in sides), default=0)
    return [side for side in sides if side.points == best]


def _keys(season: Season) -> dict[int, Hashable]:
    """Returns, for each night with a result, a value that changes whenever its results may have."""
    games = Game.objects.finished().filter(sitting__night__season=season).order_by()
    nights = games.values_list("sitting__night", "sitting__night__version")
    versions = nights.annotate(Count("pk"), Sum("version"), Max("updated_at"))
    return {row[0]: (season.by_pair, *row) for row in versions}
