"""All of a family's stats, from one pass over its finished games."""

import datetime
import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from operator import attrgetter

from scorekeeper.stats.averages import Averages, RoundAverages
from scorekeeper.stats.careers import Career
from scorekeeper.stats.pairs import Pair, Pairs
from scorekeeper.stats.ratings import Ratings
from scorekeeper.stats.records import GameRecords, Record, RoundRecords, StreakRecord
from scorekeeper.stats.results import Result
from scorekeeper.stats.rule_groups import RuleNames
from scorekeeper.store.names import alphabetical, name_key

_GAMES_TO_RANK = 5


@dataclass(frozen=True)
class RecordGroup:
    """Records as pages list them: under the rules that they were set by."""

    rules: str
    games: int
    records: list[Record]


class FamilyStats:
    """A family's careers, pairs, averages and records.

    Add no game once a figure has been read, since figures are cached and requests share them.
    It must pickle.
    """

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self.games = 0
        self.computer_games = 0
        self.games_by_day: Counter[datetime.date] = Counter()
        self.careers: dict[int, Career] = {}
        self.pairs = Pairs()
        self.ratings = Ratings()
        self.streak = StreakRecord()
        self._games_by_spelling: Counter[str] = Counter()
        self._averages = Averages()
        self._names = RuleNames()
        self._of_rounds: dict[str, RoundRecords] = defaultdict(RoundRecords)
        # By scoring, then by game fingerprint.
        self._of_games: dict[str, dict[str, GameRecords]] = defaultdict(
            partial(defaultdict, GameRecords)
        )
        self.add(results)

    def add(self, results: Iterable[Result]) -> None:
        """Adds games that come after all the others, oldest first."""
        for result in results:
            self._count(result)
            self.pairs.add(result)
            self._averages.add(result)
            careers = self._add_to_careers(result)
            if not result.with_computer:
                self.streak.add(result, careers)
                self._of_rounds[result.rules.scoring].add(result)
                self._of_games[result.rules.scoring][result.rules.game].add(result)

    @cached_property
    def games_by_place(self) -> Counter[str]:
        """Counts games at each place, matched as names are, under its commonest spelling."""
        usual: dict[str, str] = {}
        places: Counter[str] = Counter()
        for spelling, games in self._games_by_spelling.most_common():
            places[usual.setdefault(name_key(spelling), spelling)] += games
        return places

    @cached_property
    def since(self) -> datetime.date | None:
        return min(self.games_by_day, default=None)

    @property
    def undated(self) -> int:
        return self.games - self.games_by_day.total()

    @cached_property
    def games_to_rank(self) -> int:
        """How many rated games it takes to be ranked.

        Fewer while the family has played few, but one is enough only if nobody has two.
        """
        most = max((career.rated_games for career in self._regulars), default=0)
        return min(_GAMES_TO_RANK, max(2, math.ceil(most / 2)), max(1, most))

    @property
    def ranked(self) -> list[Career]:
        return [career for career in self._regulars if career.rated_games >= self.games_to_rank]

    @cached_property
    def places(self) -> dict[int, list[Career]]:
        """The ranked players at each place. Level players share one, and the next is skipped."""
        places, ahead = {}, 0
        for _, level in groupby(self.ranked, attrgetter("standing")):
            places[ahead + 1] = list(level)
            ahead += len(places[ahead + 1])
        return places

    @property
    def podium(self) -> dict[int, list[Career]]:
        """The first three places, unless nobody is ahead or too many are level to draw."""
        top = {place: level for place, level in self.places.items() if place <= 3}
        return top if len(top) > 1 and all(len(level) <= 3 for level in top.values()) else {}

    @property
    def unranked(self) -> list[Career]:
        return [career for career in self._regulars if career.rated_games < self.games_to_rank]

    @property
    def standings(self) -> list[Career]:
        return self.ranked + self.unranked

    @property
    def by_rating(self) -> list[Career]:
        return sorted(self.ranked, key=lambda career: -career.rating)

    @cached_property
    def all_pairs(self) -> list[Pair]:
        return self.pairs.all()

    @cached_property
    def best_partners(self) -> list[Pair]:
        """The pairs who have won together, the most certainly good first."""
        winners = (pair for pair in self.all_pairs if pair.together.sum)
        return sorted(winners, key=lambda pair: -pair.together.at_least)

    @property
    def all_records(self) -> list[RecordGroup]:
        return self._points_records + self._streak_records

    @property
    def main_records(self) -> list[RecordGroup]:
        """The records of the rules that were played most, and those that hold under any."""
        return self._points_records[:1] + self._streak_records

    def broken_by(self, game_id: int) -> list[Record]:
        """Lists the honours that a game took from an earlier one, and still holds."""
        records = (r for group in self.all_records for r in group.records if r.kind.is_an_honour)
        return [record for record in records if record.beaten and record.mark.game_id == game_id]

    def averages(self, career: Career) -> list[tuple[str, RoundAverages]]:
        """Lists a player's averages under each scoring, the most played first."""
        played = sorted(
            self._averages.of(career.player).items(), key=lambda item: -item[1].points.of
        )
        return [(self._names.of_scoring(scoring), averages) for scoring, averages in played]

    @property
    def _streak_records(self) -> list[RecordGroup]:
        records = self.streak.records
        return [RecordGroup("Any rules", self.streak.games, records)] if records else []

    @cached_property
    def _points_records(self) -> list[RecordGroup]:
        """Groups the points records by rules, the most played first.

        Endings that share a scoring share their rounds' records.
        """
        groups = []
        names = self._names.of_games()
        for scoring, of_rounds in sorted(self._of_rounds.items(), key=lambda item: -item[1].games):
            endings = self._of_games[scoring]
            name = self._names.of_scoring(scoring)
            if len(endings) == 1:
                [of_games] = endings.values()
                records = of_rounds.records + of_games.records
                groups.append(RecordGroup(name, of_rounds.games, records))
                continue
            groups.append(RecordGroup(name, of_rounds.games, of_rounds.records))
            for key, of_games in sorted(endings.items(), key=lambda item: -item[1].games):
                groups.append(RecordGroup(names[key], of_games.games, of_games.records))
        return [group for group in groups if group.records]

    @cached_property
    def _regulars(self) -> list[Career]:
        regulars = (career for career in self.careers.values() if not career.player.is_occasional)
        return sorted(regulars, key=lambda c: (c.standing, alphabetical(c.player.name)))

    def _count(self, result: Result) -> None:
        self.games += 1
        self.computer_games += result.with_computer
        if result.date:
            self.games_by_day[result.date] += 1
        if result.place:
            self._games_by_spelling[result.place] += 1
        self._names.add(result.rules, result.date)

    def _add_to_careers(self, result: Result) -> list[Career]:
        """Rates a game, adds it to its people's careers, and returns those."""
        if not result.with_computer:
            self.ratings.add(result.sides)
        careers = []
        for side in result.sides:
            for player in side.players:
                if player.is_computer:
                    continue
                if (career := self.careers.get(player.id)) is None:
                    career = self.careers[player.id] = Career(player)
                career.add(result, side, self.ratings.of(player.id))
                careers.append(career)
        return careers
