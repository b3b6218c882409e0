"""Each night of a season added up, and kept, so that a result means reading only its own night."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

from django.db.models import Count, Max, Sum

from rules.ranking import NightResults, NightTotals, SideResult, night_totals
from scorekeeper.clubs.standings.results import read_results
from scorekeeper.models import Game, Season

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
        for night, results in read_results(changed).items():
            totals = night_totals(results, by_pair=season.by_pair)
            found[night] = NightSummary(totals, best_sides(results))
    _kept.update((keys[night], summary) for night, summary in found.items())
    while len(_kept) > MOST_KEPT:
        _kept.popitem(last=False)
    return dict(sorted(found.items()))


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
