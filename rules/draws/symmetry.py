"""Finds games in which no two players meet twice, by searching for just one of them.

Most players stand in rings, each a copy of a finite field, and the rest stand still. Adding the
same element to everyone in a ring turns one game into the next. No two meet twice if, in the first
game, no two pairs are the same distance apart in the same rings. To shrink the search again, that
game must also look the same after multiplying by a root of 1 and changing rings round, so that
each table found gives several.
"""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from rules.draws.fields import Field, finite_field
from rules.draws.problem import Groups, shuffled

STEPS = 250_000
STEPS_FOR_EACH = 4_000
# The order of a root of 1, and how many rings change places with it. The last is no symmetry,
# which is enough when there is room to spare.
SYMMETRIES = (
    *((3, 3), (3, 1), (8, 3), (6, 3), (4, 3), (2, 3)),
    *((5, 5), (5, 1), (1, 3), (4, 1), (2, 2), (2, 1), (1, 1)),
)


def turning_games(tables: int, size: int, games: int, to_beat: int) -> list[Groups]:
    """Returns more games than `to_beat`, and as near to `games` as it finds, or else none."""
    players, chance, steps = tables * size, Random(0), STEPS
    most = (players - 1) // (size - 1)
    lengths = [n for n in range(to_beat + 1, most + 1) if n % 2]
    lengths.sort(key=lambda n: (n < games, abs(n - games)))
    for field in filter(None, map(finite_field, lengths)):
        rings, still = divmod(players, field.order)
        if still > tables:
            continue
        turns = _turns(field, rings, players)
        distances = _distances(turns, players)
        steps -= players**2 // 8
        for image in _multiplications(field, rings, still):
            search = FirstGame(distances, image, size, chance)
            if found := search.complete(list(reversed(range(players))), frozenset()):
                return [[[turn[p] for p in group] for group in found] for turn in turns]
            steps -= STEPS_FOR_EACH - search.steps
            if steps <= 0:
                return []
    return []


def _turns(field: Field, rings: int, players: int) -> list[list[int]]:
    """Returns, for each game, who takes the seat that each player had in the first."""
    order = field.order
    sums = [[field.add(a, b) for a in range(order)] for b in range(order)]
    still = list(range(rings * order, players))
    return [[ring * order + a for ring in range(rings) for a in row] + still for row in sums]


def _distances(turns: list[list[int]], players: int) -> list[list[int]]:
    """Numbers the pairs, alike if one turns into the other. A pair that stands still gets 0."""
    distances = [[0] * players for _ in range(players)]
    for number, (a, b) in enumerate(combinations(range(players), 2), start=1):
        if not distances[a][b] and turns[1][a] != a:
            for turn in turns:
                distances[turn[a]][turn[b]] = distances[turn[b]][turn[a]] = number
    return distances


def _multiplications(field: Field, rings: int, still: int) -> Iterator[list[int]]:
    """Yields each player's image under a root of 1, which may also cycle rings and the rest."""
    order = field.order
    for root_order, length in SYMMETRIES:
        if (order - 1) % root_order:
            continue
        root = field.powers[(order - 1) // root_order % (order - 1)]
        products = [field.multiply(root, a) for a in range(order)]
        still_cycles = _cycles(still, length if length > 1 else root_order)
        for ring_images, still_images in product(_cycles(rings, length), still_cycles):
            image = [ring * order + a for ring in ring_images for a in products]
            yield image + [rings * order + player for player in still_images]


def _cycles(count: int, length: int) -> list[list[int]]:
    """Returns two ways to move that many things: in as many cycles as fit, and in one fewer."""
    most = count // length * length
    moved = [most, most - length] if most and length > 1 else [most]
    return [
        [n - n % length + (n + 1) % length if n < m else n for n in range(count)] for m in moved
    ]


class FirstGame:
    """A depth-first search for tables that use no distance twice."""

    def __init__(
        self, distances: list[list[int]], image: list[int], size: int, chance: Random
    ) -> None:
        self.distances, self.image, self.size, self.chance = distances, image, size, chance
        self.steps = STEPS_FOR_EACH

    def complete(self, standing: list[int], used: frozenset[int]) -> Groups | None:
        """Seats those still standing, or returns None."""
        if not standing:
            return []
        for table in self._tables(standing[:1], shuffled(standing[1:], self.chance), used | {0}):
            self.steps -= 3
            tables = self._with_images(table)
            seated = {player for group in tables for player in group}
            if len(seated) < self.size * len(tables):
                continue
            more = [self.distances[a][b] for group in tables for a, b in combinations(group, 2)]
            if len(now_used := used.union(more)) < len(used) + len(more):
                continue
            rest = self.complete([player for player in standing if player not in seated], now_used)
            if rest is not None:
                return tables + rest
        return None

    def _tables(
        self, table: list[int], others: list[int], used: frozenset[int]
    ) -> Iterator[list[int]]:
        """Yields the ways to fill a table from the others."""
        if len(table) == self.size:
            yield table
            return
        self.steps -= len(others) // 16
        from_newest = self.distances[table[-1]]
        others = [player for player in others if from_newest[player] not in used]
        for index, player in enumerate(others):
            self.steps -= 1
            if self.steps <= 0:
                return
            more = {self.distances[player][seated] for seated in table}
            if len(more) == len(table) and used.isdisjoint(more):
                yield from self._tables([*table, player], others[index + 1 :], used | more)

    def _with_images(self, table: list[int]) -> Groups:
        tables = [sorted(table)]
        while (image := sorted(self.image[player] for player in tables[-1])) != tables[0]:
            tables.append(image)
        return tables
