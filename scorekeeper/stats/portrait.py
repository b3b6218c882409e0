"""What a player's page says of them."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.formats import date_format

from rules.words import counted, figure
from scorekeeper.charts import LineChart, line_chart
from scorekeeper.stats.averages import RoundAverages
from scorekeeper.stats.careers import Career
from scorekeeper.stats.family_stats import FamilyStats
from scorekeeper.stats.pairs import Pair, surest
from scorekeeper.stats.ratings import NEWCOMER


@dataclass(frozen=True)
class Portrait:
    stats: FamilyStats
    career: Career

    @property
    def place(self) -> int | None:
        """In the standings, where equal ratings share a place."""
        ranked = self.stats.ranked
        if self.career not in ranked:
            return None
        return 1 + sum(other.rating > self.career.rating for other in ranked)

    @cached_property
    def pairs(self) -> list[Pair]:
        return self.stats.pairs.of(self.career.player)

    @property
    def best_partners(self) -> list[Pair]:
        return surest(self.pairs, lambda pair: pair.together)

    @property
    def hardest_rivals(self) -> list[Pair]:
        return surest(self.pairs, lambda pair: pair.beaten)

    @cached_property
    def averages(self) -> list[tuple[str, RoundAverages]]:
        return self.stats.averages(self.career)

    @property
    def chart(self) -> LineChart:
        career, history = self.career, self.career.rating_history
        ratings = [NEWCOMER, *(outing.rating for outing in history)]
        labels = [date_format(outing.date, "M Y") if outing.date else "" for outing in history]
        description = (
            f"Rating over {counted(career.games, 'game')}: from {figure(NEWCOMER)} to "
            f"{figure(career.rating)}, and at its highest {figure(career.highest_rating)}"
        )
        return line_chart([("Rating", ratings)], [labels[0], *labels], description)
