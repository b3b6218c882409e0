"""A year in review, for its page and its yearbook."""

import calendar
import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.utils.formats import date_format

from rules.text.words import counted, listed
from scorekeeper.models import Family, Game
from scorekeeper.pictures.charts import ColumnChart, column_chart
from scorekeeper.stats.awards import Award, awards_for
from scorekeeper.stats.careers import Career
from scorekeeper.stats.family_stats import MAX_GAMES_WITHOUT_A_WORKER, family_stats, stats_pool
from scorekeeper.stats.outings import Outing
from scorekeeper.stats.pairs import best_by_rate
from scorekeeper.stats.records import CLOSEST_FINISH, GameRecords, Record, RecordValue, RoundRecords
from scorekeeper.stats.results import Result, read_results
from scorekeeper.stats.rule_groups import UNKNOWN, RuleNames
from scorekeeper.stats.scope import WHERE, Scope
from scorekeeper.stats.summary import FamilyStats, RecordGroup
from scorekeeper.workers.site_pool import workers_in_use

_CLOSEST_GAMES = 4
# With more than this many level, the story names none of them.
_MOST_LEVEL = 3


class YearsGames:
    """What a review takes from the games themselves, and the stats don't keep. It must pickle."""

    def __init__(self, results: Sequence[Result]) -> None:
        outings = [Outing(result, side) for result in results for side in result.sides]
        self.awards: list[Award] = awards_for(outings, len(results))
        self.points_records = _points_records(results)
        self.books = sum(outing.books for outing in outings)
        self.is_itemised = all(outing.is_itemised for outing in outings)
        self.points = sum(outing.side.total for outing in outings)
        # One winner stands for each game. As with any record, some games and sides don't count.
        winners = {
            outing.result.game_id: outing
            for outing in outings
            if outing.side.won and outing.side.regulars and not outing.result.with_computer
        }
        contests = (each for each in winners.values() if each.has_rivals)
        self.closest = heapq.nsmallest(_CLOSEST_GAMES, contests, key=lambda outing: outing.margin)


@dataclass(frozen=True)
class YearInReview:
    scope: Scope
    stats: FamilyStats
    games: YearsGames

    @property
    def year(self) -> int | None:
        return self.scope.year

    @property
    def query(self) -> str:
        """A query string that keeps to the same kind of games, for a link that has its year."""
        return Scope(where=self.scope.where).query

    @property
    def played(self) -> str:
        """Says so if online games are left out, or are all that is counted."""
        return WHERE.get(self.scope.where, "")

    @property
    def days(self) -> int:
        return len(self.stats.games_by_day)

    @property
    def winners(self) -> list[Career]:
        """Those at the top of the standings, unless they won nothing."""
        return [career for career in self.stats.places.get(1, []) if career.wins.sum]

    @property
    def records(self) -> list[Record]:
        group = self.games.points_records
        points = [r for r in group.records if r.kind != CLOSEST_FINISH] if group else []
        closest = [_as_record(winner) for winner in self.games.closest[:1]]
        records = points + closest + self.stats.streak.records
        return [record for record in records if record.kind.is_an_honour]

    @property
    def records_note(self) -> str:
        group = self.games.points_records
        if group is None or group.games == self.stats.games:
            return ""
        games = counted(group.games, "game")
        return f"Scores and comebacks are from {games} by the same rules: {group.rules}."

    @property
    def chart(self) -> ColumnChart:
        months = [(name, self._games_by_month[name]) for name in calendar.month_name[1:]]
        spoken = ", ".join(f"{name} {count}" for name, count in months if count)
        return column_chart([(name[0], n) for name, n in months], f"Games by month: {spoken}")

    @property
    def story(self) -> Iterator[str]:
        """Tells the year in a few sentences."""
        stats, games = self.stats, self.games
        first, last = (date_format(end(stats.games_by_day), "F j") for end in (min, max))
        if first == last:
            yield f"The cards came out on {first}, for {counted(stats.games, 'game')}."
        else:
            yield f"The first game was dealt on {first}, and the latest on {last}."
        if games.points > 0:
            at_least = "" if games.is_itemised else "at least "
            books = f" and made {at_least}{counted(games.books, 'book')}" if games.books else ""
            yield f"Between us we scored {counted(games.points, 'point')}{books}."
        yield from _commonest(self._games_by_month, "busiest month")
        yield from _commonest(stats.games_by_place, "favorite table")
        pairs = best_by_rate(stats.all_pairs, lambda pair: pair.together)
        if 0 < len(pairs) <= _MOST_LEVEL and (together := pairs[0].together).sum > 1:
            others = "".join(f", as did {pair.name}" for pair in pairs[1:])
            yield f"As partners, {pairs[0].name} won {together.of_games}{others}."

    @cached_property
    def _games_by_month(self) -> Counter[str]:
        months = Counter(day.month for day in self.stats.games_by_day.elements())
        return Counter({calendar.month_name[month]: games for month, games in months.items()})


def year_in_review(family: Family, scope: Scope) -> YearInReview | None:
    """Returns the review of a scope that has a year, or None if it has no games."""
    stats = family_stats(family, scope)
    if not stats.games:
        return None
    is_long = stats.games > MAX_GAMES_WITHOUT_A_WORKER
    return YearInReview(scope, stats, _years_games(family.pk, family.stats_stamp, scope, is_long))


def results_in(family_id: int, scope: Scope) -> Iterator[Result]:
    return read_results(scope.narrow(Game.objects.filter(family_id=family_id)))


@lru_cache(maxsize=8)
def _years_games(family_id: int, stats_stamp: str, scope: Scope, is_long: bool) -> YearsGames:
    if is_long and workers_in_use():
        return stats_pool.call(_years_games, family_id, stats_stamp, scope, False)
    return YearsGames(list(results_in(family_id, scope)))


def _points_records(results: Sequence[Result]) -> RecordGroup | None:
    """Finds the records of the rules that were played most. Unknown rules compare with none."""
    known = [each for each in results if each.rules.game != UNKNOWN and not each.with_computer]
    if not known:
        return None
    [(usual, games)] = Counter(result.rules.game for result in known).most_common(1)
    names, of_rounds, of_games = RuleNames(), RoundRecords(), GameRecords()
    for result in known:
        names.add(result.rules, result.date)
        if result.rules.game == usual:
            of_rounds.add(result)
            of_games.add(result)
    return RecordGroup(names.of_games()[usual], games, of_rounds.records + of_games.records)


def _as_record(winner: Outing) -> Record:
    """Makes a record of the closest game under any rules, to agree with the list of them."""
    result = winner.result
    holders = "; ".join(side.name for side in result.sides if side.won and side.regulars)
    mark = RecordValue(winner.margin, holders, result.game_id, result.date)
    return Record(CLOSEST_FINISH, mark, beaten=None)


def _commonest(games: Counter[str], what: str) -> Iterator[str]:
    """Says which had the most games, and names all that are level, if any had fewer."""
    most = max(games.values(), default=0)
    level = [name for name, count in games.items() if count == most]
    if len(level) == 1 < len(games):
        yield f"The {what} was {level[0]}, with {counted(most, 'game')}."
    elif len(level) < len(games) and len(level) <= _MOST_LEVEL:
        yield f"The {what}s were {listed(level)}, with {counted(most, 'game')} each."
