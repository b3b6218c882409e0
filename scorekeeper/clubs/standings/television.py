"""Deals standings and tables into columns and screenfuls for a television."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from rules.reference import ValueRow, at_a_glance
from scorekeeper.clubs.room import Room
from scorekeeper.clubs.standings.report import Row
from scorekeeper.models import Night, Player, Sitting
from scorekeeper.store.nights import Table, rules_of_game

# Columns and their lines, from the largest print down. `standings.css` has the same.
GRIDS = {"large": (1, 8), "medium": (2, 13), "small": (3, 13), "smallest": (3, 17)}
# Two names need a wide column.
PAIR_GRIDS = {size: grid for size, grid in GRIDS.items() if grid[0] < 3}


@dataclass(frozen=True)
class Screens:
    size: str
    # Screens, of columns, of rows.
    pages: list[list[Sequence[Row]]]


def screens(rows: Sequence[Row], *, by_pair: bool) -> Screens:
    """Takes the largest print that fits everyone, or else the smallest, on several screens."""
    grids = PAIR_GRIDS if by_pair else GRIDS
    fitting = (size for size, (across, down) in grids.items() if across * down >= len(rows))
    size = next(fitting, list(grids)[-1])
    across, down = grids[size]
    if len(rows) < across * down:
        down = ceil(len(rows) / across) or 1
    columns = [rows[first : first + down] for first in range(0, len(rows), down)]
    return Screens(size, [columns[n : n + across] for n in range(0, len(columns), across)])


@dataclass(frozen=True)
class RoomScreens:
    """The game being played or, once all its tables are done, the next."""

    sitting: Sitting
    pages: list[list[Table]]
    print_size: str
    out: list[Player]
    openings: Sequence[ValueRow]

    @classmethod
    def of(cls, night: Night) -> "RoomScreens | None":
        """Returns None when no game is being played or drawn."""
        room = Room(night)
        if room.current and room.all_done:
            if room.next is None:
                return None
            room = Room(night, room.next.number)
        if room.shown is None or not room.shown.tables or night.ended_at or night.deleted_at:
            return None
        sitting, tables = room.shown.sitting, room.shown.tables
        profile = tables[0].game.profile if tables[0].game else rules_of_game(night, sitting.number)
        of_four = all(len(table.players) <= 4 for table in tables)
        size = ceil(len(tables) / ceil(len(tables) / (12 if of_four else 6)))
        is_roomy = of_four and not room.shown.has_long_names
        print_size = "small" if size > 6 else "large" if is_roomy else "medium"
        pages = [tables[first : first + size] for first in range(0, len(tables), size)]
        return cls(sitting, pages, print_size, room.shown.out, at_a_glance(profile).openings)
