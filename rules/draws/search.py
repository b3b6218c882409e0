"""A local search that improves a draw by swapping seats.

It takes a player who has a repeat, and tries other seats in that game. A swap that does no harm is
made, and now and then one that does, which lets the search leave a dead end.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import comb, log
from random import Random

from rules.draws.layout import Layout
from rules.draws.problem import Pair, Problem, Row

# What each fault costs. Any one outweighs all those after it.
KEPT_APART = 10**18
SAME_PARTNER = 10**14
SAME_TABLE = 10**9
LAST_PARTNER = 1
# What a long night adds to a third or later meeting, as a multiple of SAME_TABLE.
LONG_NIGHT = 12

# How much harm a swap may do on average, as a share of the cost of the fault being worked on.
TEMPERATURE = 0.27
SEATS_TRIED = 12
# Weighing a swap counts as one step, and making it as this many.
STEPS_TO_SWAP = 6


def meeting_cost(earlier: int, *, is_long: bool) -> int:
    """Makes each meeting of two players cost more than their last, so that repeats are spread.

    In a long night a third costs much more than a second. So everyone meets twice, as partners and
    as opponents, before that.
    """
    return SAME_TABLE * (comb(earlier + 1, 2) + (LONG_NIGHT if is_long and earlier > 1 else 0))


def partner_cost(earlier: int) -> int:
    return SAME_PARTNER * max(earlier, 0)


class PairCounts:
    """How often each two players are together, and what one time more or less would cost."""

    def __init__(self, size: int, cost: Callable[[int], int], before: Counter[Pair]) -> None:
        self.cost = cost
        self.times = [[0] * size for _ in range(size)]
        self.to_add = [[0] * size for _ in range(size)]
        self.to_remove = [[0] * size for _ in range(size)]
        for (a, b), times in before.items():
            for _ in range(times):
                self.add(a, b)

    def surcharge(self, a: int, b: int, amount: int) -> None:
        """Makes every time that these two are together cost more."""
        for costs in (self.to_add, self.to_remove):
            costs[a][b] = costs[b][a] = costs[a][b] + amount

    def add(self, a: int, b: int) -> int:
        """Counts one more time, and returns its cost."""
        times, paid = self.times[a][b], self.to_add[a][b]
        self.times[a][b] = self.times[b][a] = times + 1
        self.to_remove[a][b] = self.to_remove[b][a] = paid
        self.to_add[a][b] = self.to_add[b][a] = paid + self.cost(times + 1) - self.cost(times)
        return paid

    def remove(self, a: int, b: int) -> int:
        """Counts one time less, and returns what that saves."""
        times, saved = self.times[a][b] - 1, self.to_remove[a][b]
        self.times[a][b] = self.times[b][a] = times
        self.to_add[a][b] = self.to_add[b][a] = saved
        self.to_remove[a][b] = self.to_remove[b][a] = (
            saved - self.cost(times) + self.cost(times - 1)
        )
        return saved

    def least_cost(self, earlier: Counter[int], more: int) -> int:
        """Returns the cost of `more` times spread evenly over pairs, counted by `earlier` times."""
        total = times = pairs = 0
        while more and earlier.total():
            pairs += earlier[times]
            total += min(pairs, more) * self.cost(times)
            more -= min(pairs, more)
            times += 1
        return total


@dataclass(frozen=True)
class Game:
    """Who sits where, and for each seat the other seats at its table and on its side."""

    layout: Layout
    row: Row
    mates: list[list[int]]
    partners: list[list[int]]

    @classmethod
    def of(cls, problem: Problem, layout: Layout, row: Row) -> "Game":
        mates, partners = [], []
        for table, sides in zip(layout.tables, layout.sides, strict=True):
            extra = [] if len(table) == problem.table_size else [layout.seats]
            mates += [[other for other in table if other != seat] + extra for seat in table]
            partners += [[other for other in s if other != seat] for s in sides for seat in s]
        return cls(layout, [*row, problem.odd_table], mates, partners)

    def pairs(self, others: list[list[int]]) -> Iterator[Pair]:
        """Yields each two players once, by `mates` or by `partners`."""
        row = self.row
        return ((row[s], row[o]) for s, seats in enumerate(others) for o in seats if s < o)


class Search:
    """One draw, with its cost kept up to date as seats are swapped."""

    def __init__(self, problem: Problem, rows: Sequence[Row]) -> None:
        self.problem = problem
        self.games = [Game.of(problem, *game) for game in zip(problem.layouts, rows, strict=True)]
        cost = cache(partial(meeting_cost, is_long=problem.is_long))
        self.met = PairCounts(problem.players + 1, cost, problem.met)
        self.partnered = PairCounts(problem.players + 1, partner_cost, problem.partnered)
        for a, b in problem.last_partners:
            self.partnered.surcharge(a, b, LAST_PARTNER)
        for a, b in problem.apart:
            # Where they must share a table, they can still be on different sides.
            self.met.surcharge(a, b, KEPT_APART)
            self.partnered.surcharge(a, b, KEPT_APART)
        meetings = [pair for game in self.games for pair in game.pairs(game.mates)]
        partners = [pair for game in self.games for pair in game.pairs(game.partners)]
        self.cost = sum(self.met.add(*pair) for pair in meetings)
        self.cost += sum(self.partnered.add(*pair) for pair in partners)
        self.least = self._least_cost(meetings, len(partners))

    @property
    def rows(self) -> list[Row]:
        return [game.row[:-1] for game in self.games]

    def has(self, fault: int) -> bool:
        """True unless faults of this cost and above are known to be as few as can be."""
        return self.cost // fault > self.least // fault

    def reduce(self, fault: int, steps: int, chance: Random) -> None:
        """Swaps seats to remove faults of this cost and above, and ends on the best draw seen."""
        seats = [(game, seat) for game in self.games for seat in range(game.layout.seats)]
        best = self.cost
        since_best: list[tuple[Game, int, int]] = []
        while steps > 0 and self.has(fault):
            game, seat = seats[int(chance.random() * len(seats))]
            steps -= 1
            if self._saving(game, seat) < fault:
                continue
            allowed = -TEMPERATURE * fault * log(1 - chance.random())
            swaps, spent = self._move(game, seat, allowed, chance)
            steps -= spent
            since_best += swaps
            if self.cost <= best:
                best = self.cost
                since_best.clear()
        for swap in reversed(since_best):
            self._swap(*swap)

    def _move(
        self, game: Game, seat: int, allowed: float, chance: Random
    ) -> tuple[list[tuple[Game, int, int]], int]:
        """Moves a player if that adds no more cost than is allowed.

        Returns the swaps made and the steps spent.
        """
        seats = game.layout.seats
        first, tries = int(chance.random() * seats), min(SEATS_TRIED, seats)
        for step in range(tries):
            other = (first + step) % seats
            if self._may_swap(game, seat, other) and self._change(game, seat, other) <= allowed:
                self._swap(game, seat, other)
                return [(game, seat, other)], step + STEPS_TO_SWAP
        # Where most partners are used up, a player can only move with their partner.
        ours, theirs = [seat, *game.partners[seat]], [first, *game.partners[first]]
        swaps = [(game, a, b) for a, b in zip(ours, theirs, strict=False)]
        if not (
            self.problem.is_long
            and len(ours) == len(theirs) > 1
            and all(self._may_swap(*swap) for swap in swaps)
        ):
            return [], tries
        before = self.cost
        for swap in swaps:
            self._swap(*swap)
        if self.cost - before > allowed:
            while swaps:
                self._swap(*swaps.pop())
        return swaps, tries + 4 * STEPS_TO_SWAP

    def _may_swap(self, game: Game, seat: int, other: int) -> bool:
        layout = game.layout
        if layout.table_of[seat] == layout.table_of[other]:
            return seat != other and other not in game.partners[seat]
        return game.row[seat] not in layout.keep and game.row[other] not in layout.keep

    def _saving(self, game: Game, seat: int) -> int:
        """Returns what it would save to take this player from the table."""
        row = game.row
        met, partnered = self.met.to_remove[row[seat]], self.partnered.to_remove[row[seat]]
        saving = 0
        for other in game.mates[seat]:
            saving += met[row[other]]
        for other in game.partners[seat]:
            saving += partnered[row[other]]
        return saving

    def _change(self, game: Game, seat: int, other: int) -> int:
        """Returns what a swap would add to the cost."""
        row = game.row
        a, b = row[seat], row[other]
        change = 0
        for counts, near in self._affected(game, seat, other):
            add, remove = counts.to_add, counts.to_remove
            for mate in near[seat]:
                change += add[b][row[mate]] - remove[a][row[mate]]
            for mate in near[other]:
                change += add[a][row[mate]] - remove[b][row[mate]]
        return change

    def _swap(self, game: Game, seat: int, other: int) -> None:
        row = game.row
        a, b = row[seat], row[other]
        for counts, near in self._affected(game, seat, other):
            for mate in near[seat]:
                self.cost += counts.add(b, row[mate]) - counts.remove(a, row[mate])
            for mate in near[other]:
                self.cost += counts.add(a, row[mate]) - counts.remove(b, row[mate])
        row[seat], row[other] = b, a

    def _affected(
        self, game: Game, seat: int, other: int
    ) -> tuple[tuple[PairCounts, list[list[int]]], ...]:
        if other in game.mates[seat]:
            return ((self.partnered, game.partners),)
        return (self.partnered, game.partners), (self.met, game.mates)

    def _least_cost(self, meetings: Sequence[Pair], partners: int) -> int:
        """Returns a cost that no draw can beat, which is when to stop."""
        problem = self.problem
        everyone = range(problem.players)
        odd = sum(problem.odd_table in pair for pair in meetings)
        at_odd_table = Counter(problem.met[p, problem.odd_table] for p in everyone)

        def by_times(before: Counter[Pair]) -> Counter[int]:
            pairs = Counter(n for pair, n in before.items() if problem.odd_table not in pair)
            pairs[0] += comb(problem.players, 2) - pairs.total()
            return pairs

        return (
            self.met.least_cost(by_times(problem.met), len(meetings) - odd)
            + self.met.least_cost(at_odd_table, odd)
            + self.partnered.least_cost(by_times(problem.partnered), partners)
        )
