"""What a draw is asked for, and what it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum


class DrawError(ValueError):
    """A draw that can't be made, with a sentence for the organiser."""


class Format(StrEnum):
    ROTATING = "rotating"
    PAIRS = "pairs"
    MOVE_UP = "move_up"
    SINGLES = "singles"


@dataclass(frozen=True)
class Seating:
    """How a club seats its players."""

    format: Format = Format.ROTATING
    table_size: int = 4
    # At a table of six: three sides of two, or two sides of three.
    side_size: int = 2
    # Otherwise those left over make a table of three, five or six.
    sit_out: bool = True
    pairs: Sequence[tuple[int, int]] = ()
    # The number of the table that each of these players stays at.
    keep: Mapping[int, int] = field(default_factory=dict)
    # Each two are kept from sharing a table.
    apart: Sequence[tuple[int, int]] = ()

    @property
    def keeps_pairs(self) -> bool:
        return self.format == Format.PAIRS or (self.format == Format.MOVE_UP and bool(self.pairs))


@dataclass(frozen=True)
class Table:
    number: int
    sides: tuple[tuple[int, ...], ...]
    # Each side's points, which decide who moves up.
    totals: tuple[int, ...] | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(player for side in self.sides for player in side)


@dataclass(frozen=True)
class Sitting:
    """One game at every table, and who sits it out."""

    tables: tuple[Table, ...]
    out: tuple[int, ...] = ()
    # Those whom an organiser put where they are.
    by_hand: frozenset[int] = frozenset()

    @property
    def players(self) -> tuple[int, ...]:
        return (*(player for table in self.tables for player in table.players), *self.out)

    def renamed(self, names: Mapping[int, int]) -> "Sitting":
        """Returns the same game with other players in some places."""

        def rename(players: Sequence[int]) -> tuple[int, ...]:
            return tuple(names.get(player, player) for player in players)

        tables = (Table(table.number, tuple(map(rename, table.sides))) for table in self.tables)
        return Sitting(tuple(tables), rename(self.out), self.by_hand)
