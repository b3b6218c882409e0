"""How each two players have done together, and against each other."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from scorekeeper.stats.ratios import Ratio
from scorekeeper.stats.results import Person, Result


class BestGame(NamedTuple):
    total: int
    game_id: int
    date: datetime.date | None


@dataclass(slots=True)
class Pair:
    one: Person
    other: Person
    together: Ratio = field(default_factory=Ratio)
    # On different sides: the games in which `one` finished ahead of `other`, behind, and level.
    ahead: int = 0
    behind: int = 0
    level: int = 0
    # Their highest total as partners, under any rules.
    best_game: BestGame | None = None

    @property
    def name(self) -> str:
        return f"{self.one.name} & {self.other.name}"

    @property
    def against(self) -> int:
        return self.ahead + self.behind + self.level

    @property
    def beaten(self) -> Ratio:
        return Ratio(self.behind, self.against)

    @property
    def games(self) -> int:
        return self.together.of + self.against

    def seen_by(self, player: Person) -> "Pair":
        if player == self.one:
            return self
        return Pair(
            self.other, self.one, self.together, self.behind, self.ahead, self.level, self.best_game
        )


class Pairs:
    """Every pair of players who have met, leaving out occasional players."""

    def __init__(self) -> None:
        self._pairs: dict[tuple[int, int], Pair] = {}

    def add(self, result: Result) -> None:
        seats = [(player, side) for side in result.sides for player in side.regulars]
        seats.sort(key=lambda seat: seat[0].name.casefold())
        for (one, ones_side), (other, others_side) in combinations(seats, 2):
            if (pair := self._pairs.get((one.id, other.id))) is None:
                pair = self._pairs[one.id, other.id] = Pair(one, other)
            if ones_side is others_side:
                pair.together.add(ones_side.won)
                if not pair.best_game or ones_side.total > pair.best_game.total:
                    pair.best_game = BestGame(ones_side.total, result.game_id, result.date)
            elif ones_side.finish > others_side.finish:
                pair.ahead += 1
            elif ones_side.finish < others_side.finish:
                pair.behind += 1
            else:
                pair.level += 1

    def between(self, one: Person, other: Person) -> Pair | None:
        """Returns their pair as `one` sees it, if they have met."""
        pair = self._pairs.get((one.id, other.id)) or self._pairs.get((other.id, one.id))
        return pair and pair.seen_by(one)

    def all(self) -> list[Pair]:
        return _most_played_first(self._pairs.values())

    def of(self, player: Person) -> list[Pair]:
        """Lists a player's pairs, each with `player` as its `one`."""
        own = (pair for both, pair in self._pairs.items() if player.id in both)
        return _most_played_first(pair.seen_by(player) for pair in own)


def best_by_rate(pairs: Iterable[Pair], rate: Callable[[Pair], Ratio]) -> list[Pair]:
    """Lists the pairs that share the best `rate`, if that is above zero."""
    rated = [(rate(pair).at_least, pair) for pair in pairs if rate(pair).sum]
    best = max((at_least for at_least, _ in rated), default=0)
    return [pair for at_least, pair in rated if at_least == best]


def _most_played_first(pairs: Iterable[Pair]) -> list[Pair]:
    return sorted(pairs, key=lambda pair: (-pair.games, pair.name.casefold()))
