"""Each night of a season added up, and kept, so that a result means reading only its own night."""

from collections import OrderedDict, defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from django.db.models import Count, Max, Sum

from rules.ranking import NightResults, NightTotals, SideResult, night_totals, totals_of_fixed_pairs
from scorekeeper.clubs.standings.results import has_fixed_pairs, read_results
from scorekeeper.models import Attendance, Game, Night, Season

# In nights, of all clubs. The one that was used longest ago goes first.
MOST_KEPT = 600


class NightSummary(NamedTuple):
    totals: NightTotals
    best_sides: list[SideResult]


_kept: OrderedDict[Hashable, NightSummary] = OrderedDict()


def summaries_of(season: Season) -> dict[int, NightSummary]:
    """Returns the summary of each night that has a result, by its id. One thread at a time."""
    # First, so that a change while the results are read leaves them under an outdated key.
    keys = _keys(season)
    found = {night: _kept.pop(key) for night, key in keys.items() if key in _kept}
    if changed := keys.keys() - found.keys():
        nights = read_results(changed)
        of_pairs = _totals_of_fixed_pairs(nights) if season.by_pair else {}
        for night, results in nights.items():
            totals = of_pairs.get(night) or night_totals(results, by_pair=season.by_pair)
            found[night] = NightSummary(totals, best_sides(results))
    _kept.update((keys[night], summary) for night, summary in found.items())
    while len(_kept) > MOST_KEPT:
        _kept.popitem(last=False)
    return dict(sorted(found.items()))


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
