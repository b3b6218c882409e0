"""Tables of rows by rounds, blank or filled in, and how they share a page."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from scorekeeper.printing.measures import PAGE_HEIGHTS, PAGE_WIDTH, text_height
from scorekeeper.printing.rows import SHORT_ROWS, Footer, Row

T = TypeVar("T")

# A score sheet is laid out alike on either paper.
_UNDER_HEADING = min(PAGE_HEIGHTS.values()) - 17
_PEN_ROW, _TALL_ROW, _ROUND_HEADS, _BANDS, _GAP = 8.3, 10.5, 10, 11, 3
_LABEL_WIDTH, _NARROW_LABEL_WIDTH = 51, 39
_SHORT_NAMES, _SHORT_NAME_WIDTH = 12, 21


@dataclass(frozen=True)
class Cell:
    points: int | str = ""
    how_many: int | None = None


@dataclass(frozen=True)
class Column:
    """One side's round. `cells` go by the key of their row."""

    number: int
    # None where the rules aren't known; blank while it hangs on totals still to come.
    opening: int | str | None
    cells: Mapping[str, Cell] = field(default_factory=dict)


@dataclass(frozen=True)
class SideColumns:
    name: str
    columns: Sequence[Column]

    @property
    def name_size(self) -> int:
        """The size of the side's name, in points. Each is a class in print/score_sheet.css."""
        return _name_size(self.name)


@dataclass(frozen=True)
class Grid:
    sides: Sequence[SideColumns]
    rows: Sequence[Row]

    @property
    def lines(self) -> list[tuple[Row, list[list[Cell | None]]]]:
        return [
            (row, [[column.cells.get(row.key) for column in side.columns] for side in self.sides])
            for row in self.rows
        ]


@dataclass(frozen=True)
class Layout:
    """How grids share a page. `name` is a class in print/score_sheet.css."""

    name: str
    sides_across: int
    rounds_across: int
    blocks_down: int = 1
    folded: bool = False

    def blocks(self, sides: Sequence[SideColumns], rows: Sequence[Row]) -> list[list[Grid]]:
        """Divides the grids into blocks.

        Each stays on one page, and holds every row of its rounds.
        """
        half = math.ceil(len(rows) / 2)
        parts = [rows[:half], rows[half:]] if self.folded else [rows]
        return [
            [Grid(together, part) for part in parts]
            for stretch in round_ranges(sides, self.rounds_across)
            for together in in_batches(stretch, self.sides_across)
        ]


STACKED = Layout("stacked", sides_across=1, rounds_across=6, blocks_down=2)
NEIGHBOURS = Layout("neighbours", sides_across=2, rounds_across=4)
TALL_NEIGHBOURS = Layout("neighbours tall", sides_across=2, rounds_across=4)
# For more rows than a page is high: the lower half stands beside the upper.
FOLDED = Layout("folded", sides_across=1, rounds_across=2, folded=True)


def layout_for(
    rows: Sequence[Row], names: Iterable[str], openings: Iterable[object], footer: Footer
) -> Layout:
    """Picks the roomiest layout that puts two sides on a page."""
    room = _room_above(footer)
    name = max((text_height(name, _LABEL_WIDTH, _name_size(name)) for name in names), default=0)
    opening = max((text_height(str(opening), 15, 7.5) for opening in openings), default=0)
    heads = max(_ROUND_HEADS, opening + 7)
    labels = [f"{row.label} {row.value}" for row in rows]

    def body(row_height: float, label_width: float, points: float = 9.5) -> float:
        return sum(
            max(row_height, text_height(label, label_width, points) + 0.5) for label in labels
        )

    if 2 * (max(heads, name + 1) + body(_PEN_ROW, _LABEL_WIDTH, 10.5) + _GAP) <= room:
        return STACKED
    heads += max(_PEN_ROW, name) + _GAP
    if heads + body(_TALL_ROW, _NARROW_LABEL_WIDTH) <= room:
        return TALL_NEIGHBOURS
    return NEIGHBOURS if heads + body(_PEN_ROW, _NARROW_LABEL_WIDTH) <= room else FOLDED


def short_rounds_down(names: Iterable[str], footer: Footer) -> int:
    """Returns how many rounds of the short form a page holds."""
    heights = (text_height(name, _SHORT_NAME_WIDTH, _short_name_size(name)) for name in names)
    room = _room_above(footer) - max(_SHORT_NAMES, *heights) - _GAP
    return max(1, int(room / (len(SHORT_ROWS) * _PEN_ROW)))


def _room_above(footer: Footer) -> float:
    notes = sum(text_height(str(note), PAGE_WIDTH, 8.5) + 0.6 for note in footer.notes)
    return _UNDER_HEADING - notes - (_BANDS if footer.bands else 0)


def _short_name_size(name: str) -> int:
    return 10 if len(name) <= 30 else 7


def _name_size(name: str) -> int:
    return 12 if len(name) <= 30 else 9 if len(name) <= 90 else 7


def round_ranges(sides: Sequence[SideColumns], most: int) -> list[list[SideColumns]]:
    """Yields all the sides, for `most` rounds at a time."""
    each = [[SideColumns(s.name, some) for some in split_evenly(s.columns, most)] for s in sides]
    return [list(stretch) for stretch in zip(*each, strict=True)]


def split_evenly(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Splits items as evenly as can be: eight, at most six together, are four and four."""
    batches = math.ceil(len(items) / most)
    return in_batches(items, math.ceil(len(items) / batches))


def in_batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
