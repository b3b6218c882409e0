"""The games to seat, with players counted from 0, and a first way to seat them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TypeVar

from rules.draws.layout import Layout

T = TypeVar("T")
Pair = tuple[int, int]
# The player in each seat of one game.
Row = list[int]
# The players at each table of one game.
Groups = list[list[int]]


@dataclass(frozen=True)
class Problem:
    """The games to seat, and what has gone before. A pair has its lower player first."""

    players: int
    table_size: int
    layouts: Sequence[Layout]
    met: Counter[Pair] = field(default_factory=Counter)
    partnered: Counter[Pair] = field(default_factory=Counter)
    sat_out: Counter[int] = field(default_factory=Counter)
    played: Counter[int] = field(default_factory=Counter)
    last_partners: Collection[Pair] = ()
    apart: Collection[Pair] = ()

    @property
    def odd_table(self) -> int:
        """An extra player, met by all at a table of unusual size, so that they take turns there."""
        return self.players

    @cached_property
    def is_long(self) -> bool:
        """True if the night uses up more than half of a player's possible partners."""
        return 2 * (len(self.layouts) + max(self.played.values(), default=0)) > self.players

    def groups(self, rows: Sequence[Row]) -> list[Groups]:
        return [
            [[row[seat] for seat in table] for table in layout.tables]
            for row, layout in zip(rows, self.layouts, strict=True)
        ]


def seat_everyone(problem: Problem, wishes: Sequence[Groups], chance: Random) -> list[Row]:
    """Seats each game as near to its wished tables as sitting out and kept tables allow.

    Games with no wish are seated at random.
    """
    sat_out, played = problem.sat_out.copy(), problem.played.copy()
    rows = []
    out: list[int] = []
    for game, layout in enumerate(problem.layouts):
        wish = wishes[game] if game < len(wishes) else []
        wished, just_out = {player for group in wish for player in group}, set(out)
        queue = shuffled(layout.players, chance)
        queue.sort(key=lambda p: (sat_out[p], p in wished, -played[p], p in just_out))
        spare = len(queue) - layout.seats
        out, playing = queue[:spare], queue[spare:]
        sat_out.update(out)
        played.update(playing)
        tables = _fill(layout, shuffled(wish, chance), shuffled(playing, chance))
        _return_to_kept_tables(layout, tables)
        rows.append([player for table in tables for player in table])
    return rows


def shuffled(items: Collection[T], chance: Random) -> list[T]:
    return chance.sample(list(items), len(items))


def _fill(layout: Layout, wish: Groups, playing: Sequence[int]) -> Groups:
    """Gives the largest groups the largest tables, and the empty seats to whoever is left."""
    here = set(playing)
    wish = sorted(wish, key=lambda group: -len(here.intersection(group)))
    largest_first = sorted(range(len(layout.tables)), key=lambda t: -len(layout.tables[t]))
    seated: dict[int, int] = {}
    for index, group in zip(largest_first, wish, strict=False):
        seats = layout.tables[index]
        if len(group) > len(seats):
            group = [player for player in group if player in here]
        seated |= {seat: p for seat, p in zip(seats, group, strict=False) if p in here}
    placed = set(seated.values())
    rest = (player for player in playing if player not in placed)
    return [[seated[s] if s in seated else next(rest) for s in table] for table in layout.tables]


def _return_to_kept_tables(layout: Layout, tables: Groups) -> None:
    """Moves each player who keeps a table to it, with their table-mates if that can be."""
    settled: set[int] = set()
    for player, home in layout.keep.items():
        now = next((index for index, table in enumerate(tables) if player in table), home)
        here, there = tables[now], tables[home]
        if len(here) == len(there) and settled.isdisjoint(here + there):
            tables[now], tables[home] = there, here
        elif now != home:
            seat = next(seat for seat, other in enumerate(there) if layout.keep.get(other) != home)
            here[here.index(player)], there[seat] = there[seat], player
        settled.add(player)
