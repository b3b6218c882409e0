"""Ranks a club's players, or its fixed pairs, over one night or a season."""

from rules.ranking.measures import Measure, Method, Totals
from rules.ranking.nights import (
    Entrant,
    NightResults,
    NightTotals,
    SideResult,
    SittingResults,
    night_totals,
    totals_of_fixed_pairs,
)
from rules.ranking.places import Ranked, rank_night, rank_season
from rules.ranking.prizes import read_prizes, share_prizes

__all__ = [
    "Entrant",
    "Measure",
    "Method",
    "NightResults",
    "NightTotals",
    "Ranked",
    "SideResult",
    "SittingResults",
    "Totals",
    "night_totals",
    "rank_night",
    "rank_season",
    "read_prizes",
    "share_prizes",
    "totals_of_fixed_pairs",
]
