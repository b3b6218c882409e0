"""Fits a draw that people have already seen to who is here now, and moves as few as it can.

In each game, a substitute takes a leaver's place. Then the tables with an empty seat are seated
again, with those who have no table and, if that is fairer, one more table.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, count, islice
from random import Random

from rules.draws.layout import shape_of, table_size, table_sizes
from rules.draws.night import Entrant, fixed_pairs
from rules.draws.problem import Pair
from rules.draws.seating import Seating, Sitting, Table

# What each fault costs. Any one outweighs all those after it.
BROKEN_WISH = 10**15  # A swap by hand, a kept table, or two who are kept apart.
ODD_TABLE = 10**12
SITTING_OUT = 10**9
NEW_TABLE = 10**6
SAME_PARTNER = 10**4
NEW_PARTNER = 10**2
SAME_TABLE = 1

TABLES_TRIED = 5
# For all of a night's games together.
SWAPS_TRIED = 24_000


def mend(
    standing: Sequence[Sitting],
    players: Collection[int],
    seating: Seating,
    *,
    played: Sequence[Sitting] = (),
) -> list[Sitting]:
    """Returns the same games for the players who are here now.

    Each leaver or latecomer changes at most two tables of a game, and who sits it out. Too few
    players get a game with no tables.
    """
    games, chance = list(standing), Random(0)
    if seating.keeps_pairs:
        entrants = fixed_pairs(sorted(players), seating, [*played, *games], (), chance)
    else:
        entrants = [(player,) for player in sorted(players)]
        games = [_with_substitutes(game, players, seating) for game in games]
    history = _History(late=set().union(*(set(players).difference(g.players) for g in played)))
    for game in (*played, *games):
        history.count(game, 1)
    for index, game in enumerate(games):
        history.count(game, -1)
        games[index] = _Mender(game, entrants, seating, history).best(SWAPS_TRIED // len(games))
        history.count(games[index], 1)
    return games


def _with_substitutes(game: Sitting, players: Collection[int], seating: Seating) -> Sitting:
    """Gives each leaver's place to a newcomer who can sit anywhere."""
    gone = sorted(set(game.players).difference(players))
    free = sorted(set(players).difference(game.players, seating.keep, *seating.apart))
    return game.renamed(dict(zip(gone, free, strict=False)))


@dataclass
class _History:
    """Who meets, partners and sits out in the night's other games."""

    met: Counter[Pair] = field(default_factory=Counter)
    partnered: Counter[Pair] = field(default_factory=Counter)
    sat_out: Counter[int] = field(default_factory=Counter)
    # Those who missed a game that has been played.
    late: set[int] = field(default_factory=set)

    def count(self, game: Sitting, times: int) -> None:
        for player in game.out:
            self.sat_out[player] += times
        for table in game.tables:
            for pair in _pairs(table.players):
                self.met[pair] += times
            for pair in chain(*map(_pairs, table.sides)):
                self.partnered[pair] += times


@dataclass
class _Group:
    """A table that is being seated again or, with no number, one entrant who sits out."""

    number: int | None
    seated: list[Entrant]


class _Mender:
    """Mends one game."""

    def __init__(
        self, game: Sitting, entrants: Sequence[Entrant], seating: Seating, history: _History
    ) -> None:
        self.game, self.seating, self.history = game, seating, history
        self.was_at: Mapping[int, int | None] = dict.fromkeys(game.out) | {
            player: table.number for table in game.tables for player in table.players
        }
        sides = [side for table in game.tables for side in table.sides]
        self.was_with = {player: set(side) for side in sides for player in side}
        here = set(chain(*entrants))
        self.changes = max(len(here.symmetric_difference(game.players)), 1)
        if seating.keeps_pairs:
            by_hand = [s for s in sides if len(s) == 2 and not game.by_hand.isdisjoint(s)]
            entrants = _first_claims([*by_hand, *entrants, *zip(sorted(here))], here)
        self.entrants = entrants
        self.entrant_of = {player: entrant for entrant in entrants for player in entrant}

    def best(self, swaps: int) -> Sitting:
        broken = [table for table in self.game.tables if not self._is_whole(table)]
        if not broken and self.entrant_of.keys() == self.was_at.keys():
            return self.game
        others = [table for table in self.game.tables if table not in broken]
        tried = sorted(others, key=self._promise)[:TABLES_TRIED] if len(broken) <= 2 else []
        options = []
        for more in ([], *([table] for table in tried)):
            groups = self._seat([*broken, *more])
            touched = {t.number for t in (*broken, *more)} | {g.number for g in groups if g.number}
            if not more or len(touched) <= 2 * self.changes:
                self._improve(groups, swaps // (1 + len(tried)))
                before = sum(self._cost(_Group(t.number, self._still_at(t))) for t in more)
                options.append((sum(map(self._cost, groups)) - before, more, groups))
        _, more, groups = min(options, key=lambda option: option[0])
        tables = [table for table in others if table not in more]
        tables += (Table(g.number, self._sides(g.seated)) for g in groups if g.number)
        out = (player for group in groups if not group.number for player in group.seated[0])
        tables.sort(key=lambda table: table.number)
        return Sitting(tuple(tables), tuple(sorted(out)), self.game.by_hand)

    def _is_whole(self, table: Table) -> bool:
        if self.seating.keeps_pairs:
            return all(set(self.entrant_of.get(side[0], ())) == set(side) for side in table.sides)
        return all(player in self.entrant_of for player in table.players)

    def _promise(self, table: Table) -> tuple[int, ...]:
        """Sorts first the tables that are likeliest to help."""
        wanted = (number for p, number in self.seating.keep.items() if not self.was_at.get(p))
        return (
            table.number not in wanted,
            len(self._still_at(table)) == table_size(self.seating),
            sum(self.history.sat_out[p] + (p in self.game.by_hand) for p in table.players),
        )

    def _still_at(self, table: Table) -> list[Entrant]:
        found = (self.entrant_of[player] for player in table.players if player in self.entrant_of)
        return list(dict.fromkeys(found))

    def _seat(self, opened: Sequence[Table]) -> list[_Group]:
        """Seats those tables' players and all who have no table, with few moves."""
        closed = {table.number for table in self.game.tables} - {table.number for table in opened}
        free = [entrant for entrant in self.entrants if self.was_at.get(entrant[0]) not in closed]
        sizes = sorted(table_sizes(len(free), self.seating), reverse=True)
        wishes = self.game.by_hand.union(self.seating.keep)

        def claim(table: Table) -> tuple[int, int]:
            staying = self._still_at(table)
            return len(wishes.intersection(chain(*staying))), len(staying)

        kept = sorted(opened, key=claim, reverse=True)[: len(sizes)]
        kept.sort(key=lambda table: -len(self._still_at(table)))
        groups = []
        for table, size in zip(kept, sizes, strict=False):
            staying = [entrant for entrant in self._still_at(table) if entrant in free][:size]
            groups.append(_Group(table.number, staying))
            free = [entrant for entrant in free if entrant not in staying]
        taken = closed.union(table.number for table in kept)
        unused = (number for number in count(1) if number not in taken)
        groups += (_Group(number, []) for number in islice(unused, len(sizes) - len(kept)))
        waiting = iter(sorted(free, key=lambda entrant: -self._cost(_Group(None, [entrant]))))
        for group, size in zip(groups, sizes, strict=True):
            group.seated += islice(waiting, size - len(group.seated))
        return [*groups, *(_Group(None, [entrant]) for entrant in waiting)]

    def _improve(self, groups: Sequence[_Group], swaps: int) -> None:
        """Makes any swap that lowers the cost, until none does or that many have been tried."""
        costs = [self._cost(group) for group in groups]
        seats = [(n, seat) for n, group in enumerate(groups) for seat in range(len(group.seated))]
        # Within a table first, which puts back the partners that an empty seat has shifted.
        within = [(one, other) for one, other in combinations(seats, 2) if one[0] == other[0]]
        improved = True
        while improved and swaps > 0:
            improved = False
            for (a, i), (b, j) in islice(chain(within, combinations(seats[::-1], 2)), swaps):
                one, other = groups[a].seated, groups[b].seated
                one[i], other[j] = other[j], one[i]
                after = {n: self._cost(groups[n]) for n in {a, b}}
                if sum(after.values()) < sum(costs[n] for n in after):
                    costs[a], costs[b], improved = after[a], after[b], True
                else:
                    one[i], other[j] = other[j], one[i]
                swaps -= 1

    def _sides(self, seated: Sequence[Entrant]) -> tuple[tuple[int, ...], ...]:
        queue = iter(seated)
        shape = shape_of(len(seated), self.seating)
        return tuple(tuple(chain(*islice(queue, size))) for size in shape)

    def _cost(self, group: _Group) -> int:
        players, seating, history = list(chain(*group.seated)), self.seating, self.history
        moved = [p for p in players if self.was_at.get(p, group.number) != group.number]
        cost = NEW_TABLE * len(moved) + BROKEN_WISH * len(self.game.by_hand.intersection(moved))
        if group.number is None:
            # A latecomer sits out last, and in a night where all play, nobody should.
            late = any(p in history.late or p not in self.was_at for p in players)
            turns = 2 * max(history.sat_out[p] for p in players) + late
            return cost + (SITTING_OUT * turns if seating.sit_out else 10 * ODD_TABLE)
        if len(group.seated) != table_size(seating):
            cost += ODD_TABLE * (3 if len(players) == 2 else 1)
        cost += BROKEN_WISH * sum(
            seating.keep.get(p, group.number) != group.number for p in players
        )
        cost += BROKEN_WISH * sum(a in players and b in players for a, b in seating.apart)
        cost += SAME_TABLE * sum(history.met[pair] for pair in _pairs(players))
        for side in self._sides(group.seated):
            cost += SAME_PARTNER * sum(history.partnered[pair] for pair in _pairs(side))
            for player in side:
                partners = self.was_with.get(player, ())
                if any(p in players and p not in side for p in partners):
                    cost += BROKEN_WISH if player in self.game.by_hand else NEW_PARTNER
        return cost


def _first_claims(entrants: Iterable[Entrant], here: Collection[int]) -> list[Entrant]:
    """Keeps each entrant whose players are all here, and in none before it."""
    free, kept = set(here), []
    for entrant in entrants:
        if free.issuperset(entrant):
            free.difference_update(entrant)
            kept.append(entrant)
    return kept


def _pairs(players: Iterable[int]) -> Iterator[Pair]:
    return combinations(sorted(players), 2)
