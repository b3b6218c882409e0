"""What a player's page says of them."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.formats import date_format

from rules.text.words import counted, format_number
from scorekeeper.pictures.charts import LineChart, line_chart
from scorekeeper.stats.averages import RoundAverages
from scorekeeper.stats.careers import Appearance, Career
from scorekeeper.stats.pair_grid import story_of
from scorekeeper.stats.pairs import Pair, best_by_rate
from scorekeeper.stats.ratings import NEWCOMER
from scorekeeper.stats.ratios import Ratio
from scorekeeper.stats.summary import FamilyStats

# Form is taken over so many games at a time: more in a long career, or the line would be all noise.
_STRETCHES = (10, 25, 50, 100, 250)
_LEAST_STRETCHES_DRAWN = 5
_DAYS_LABELLED = 120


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
    def stories(self) -> list[tuple[Pair, list[str]]]:
        return [(pair, story_of(pair)) for pair in self.pairs]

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
    def stretch(self) -> int:
        long_enough = (n for n in _STRETCHES if n * _LEAST_STRETCHES_DRAWN <= self.career.games)
        return max(long_enough, default=_STRETCHES[0])

    @property
    def form_now(self) -> Ratio:
        return self.career.form(self.career.games, self.stretch)

    @property
    def form_chart(self) -> LineChart:
        career, stretch = self.career, self.stretch
        # The first few games swing between none and all, so they are drawn only for want of more.
        first = stretch if career.games >= 2 * stretch else 1
        history = [appearance for appearance in career.history if appearance.number >= first]
        shares = [career.form(appearance.number, stretch).percent or 0 for appearance in history]
        labels = _labels(history)
        spoken = sorted({(len(history) - 1) * quarter // 4 for quarter in range(5)})
        description = "Share of recent games won: " + "; ".join(
            f"{labels[at]}, {shares[at]}%" for at in spoken
        )
        return line_chart([("", shares)], labels, description, of_percentages=True)

    @property
    def rating_chart(self) -> LineChart:
        career, history = self.career, self.career.history
        ratings = [NEWCOMER, *(appearance.rating for appearance in history)]
        labels = _labels(history)
        description = (
            f"Rating over {counted(career.games, 'game')}: from {format_number(NEWCOMER)} to "
            f"{format_number(career.rating)}, "
            f"and at its highest {format_number(career.highest_rating)}"
        )
        return line_chart([("", ratings)], [labels[0], *labels], description)


def _labels(history: list[Appearance]) -> list[str]:
    """Names games by month, or by day if they are close together, or else by number."""
    days = [appearance.date for appearance in history if appearance.date]
    form = "M j" if days and (days[-1] - days[0]).days < _DAYS_LABELLED else "M Y"
    names = {day: date_format(day, form) for day in set(days)}
    return [
        names[each.date] if each.date else f"Game {format_number(each.number)}" for each in history
    ]
