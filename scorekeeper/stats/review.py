"""A year in review, for the screen and for one sheet of paper."""

import calendar
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.text.words import counted, format_number, listed
from scorekeeper.pictures.charts import ColumnChart, column_chart
from scorekeeper.stats.careers import Career
from scorekeeper.stats.pairs import best_by_rate
from scorekeeper.stats.scope import WHERE, Scope
from scorekeeper.stats.summary import FamilyStats


class Award(NamedTuple):
    title: str
    holder: str
    detail: str


@dataclass(frozen=True)
class YearInReview:
    year: int
    stats: FamilyStats
    # As in a Scope.
    where: str = ""

    @property
    def scope(self) -> Scope:
        return Scope(self.year, where=self.where)

    @property
    def played(self) -> str:
        """Says so if online games are left out, or are all that is counted."""
        return WHERE.get(self.where, "")

    @property
    def days(self) -> int:
        return len(self.stats.games_by_day)

    @property
    def awards(self) -> list[Award]:
        return [award for award in self._every_award() if award.holder]

    @property
    def chart(self) -> ColumnChart:
        games = Counter(day.month for day in self.stats.games_by_day.elements())
        months = [(calendar.month_name[month], games[month]) for month in range(1, 13)]
        spoken = ", ".join(f"{name} {count}" for name, count in months if count)
        return column_chart([(name[0], n) for name, n in months], f"Games by month: {spoken}")

    def _every_award(self) -> Iterator[Award]:
        stats = self.stats
        names, rating = _leaders(stats.ranked, lambda career: career.rating)
        yield Award("Top of the table", names, f"rated {format_number(rating)}")
        names, wins = _leaders(stats.standings, lambda career: career.wins.sum)
        yield Award("Most wins", names, counted(wins, "win"))
        names, games = _leaders(stats.standings, lambda career: career.games)
        yield Award("Most games", names, counted(games, "game"))
        if pairs := best_by_rate(stats.all_pairs, lambda pair: pair.together):
            together = pairs[0].together
            won = f"won {format_number(together.sum)} of {format_number(together.of)}"
            yield Award("Best partners", "; ".join(pair.name for pair in pairs), won)
        games = max(stats.games_by_place.values(), default=0)
        places = (place for place, played in stats.games_by_place.items() if played == games)
        yield Award("Favorite table", "; ".join(places), counted(games, "game"))


def _leaders(careers: Sequence[Career], by: Callable[[Career], int]) -> tuple[str, int]:
    """Lists everyone who shares the highest value, unless that is nothing."""
    most = max(map(by, careers), default=0)
    return listed(career.player.name for career in careers if most and by(career) == most), most
