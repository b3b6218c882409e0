"""What a player's page says of them."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.formats import date_format

from rules.text.words import counted, format_number
from scorekeeper.pictures.charts import LineChart, line_chart
from scorekeeper.stats.averages import RoundAverages
from scorekeeper.stats.careers import Career
from scorekeeper.stats.pairs import Pair, best_by_rate
from scorekeeper.stats.ratings import NEWCOMER
from scorekeeper.stats.summary import FamilyStats


@dataclass(frozen=True)
class PlayerStats:
    stats: FamilyStats
    career: Career

    @property
    def place(self) -> int | None:
        places = self.stats.places.items()
        return next((place for place, level in places if self.career in level), None)

    @cached_property
    def pairs(self) -> list[Pair]:
        return self.stats.pairs.of(self.career.player)

    @property
    def best_partners(self) -> list[Pair]:
        return best_by_rate(self.pairs, lambda pair: pair.together)

    @property
    def hardest_rivals(self) -> list[Pair]:
        return best_by_rate(self.pairs, lambda pair: pair.beaten)

    @cached_property
    def averages(self) -> list[tuple[str, RoundAverages]]:
        return self.stats.averages(self.career)

    @property
    def chart(self) -> LineChart:
        career, history = self.career, self.career.rating_history
        ratings = [NEWCOMER, *(appearance.rating for appearance in history)]
        labels = [
            date_format(appearance.date, "M Y") if appearance.date else "" for appearance in history
        ]
        description = (
            f"Rating over {counted(career.games, 'game')}: from {format_number(NEWCOMER)} to "
            f"{format_number(career.rating)}, "
            f"and at its highest {format_number(career.highest_rating)}"
        )
        return line_chart([("Rating", ratings)], [labels[0], *labels], description)
