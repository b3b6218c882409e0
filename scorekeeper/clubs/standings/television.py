"""Deals standings into columns and screenfuls for a television."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from scorekeeper.clubs.standings.report import Row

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
