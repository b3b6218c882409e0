"""Tables of rows by rounds, blank or filled in, and how they share a page."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from scorekeeper.pdf.paper import Paper
from scorekeeper.printing.measures import (
    NO_BREAK,
    PAGE_HEIGHTS,
    PAGE_WIDTH,
    READABLE,
    tallest,
    text_height,
    text_width,
)
from scorekeeper.printing.rows import SHORT_ROWS, Footer, Row

T = TypeVar("T")

SHORT_SIDES_ACROSS, _MAX_SHORT_ROUNDS = 6, 6
# In millimetres, as print/score_sheet.css has them.
_PEN_ROW, _TALLEST_ROW, _GAP = 8.2, 20, 3.5
_PADDING, _NAMES_ROW, _SHORT_CORNER, _TALLEST_NAME = 2.6, 11, 39, 23
_SPARE = 1.5
# In points. Each is a class in print/base.css.
_NAME_SIZES = (14, 12, 11, 10, 9, 8, 7)
_SMALLEST_TO_STAY_WHOLE = 9


@dataclass(frozen=True)
class Cell:
    points: int | str = ""
    how_many: int | None = None


@dataclass(frozen=True)
class Column:
    """One side's round. `cells` go by the key of their row."""

    number: int
    # None where the rules aren't known; blank while it depends on totals still to come.
    opening: int | str | None
    cells: Mapping[str, Cell] = field(default_factory=dict)


@dataclass(frozen=True)
class SideColumns:
    name: str
    columns: Sequence[Column]


@dataclass(frozen=True)
class Grid:
    sides: Sequence[SideColumns]
    rows: Sequence[Row]

    @property
    def roomy(self) -> bool:
        """True if its columns are wide enough for "open with 120" on one line."""
        return sum(len(side.columns) for side in self.sides) <= 4

    @property
    def has_openings(self) -> bool:
        return any(column.opening is not None for side in self.sides for column in side.columns)

    @property
    def lines(self) -> list[tuple[Row, list[list[Cell | None]]]]:
        return [
            (row, [[column.cells.get(row.key) for column in side.columns] for side in self.sides])
            for row in self.rows
        ]


@dataclass(frozen=True)
class Spacing:
    """The size of each name over a table, in points, and the heights of the table's parts."""

    name_sizes: Mapping[str, int]
    heads: float
    # What the words in each row need.
    labels: Sequence[float]

    def height(self, row_height: float = _PEN_ROW) -> float:
        return self.heads + sum(max(row_height, label) for label in self.labels) + _GAP

    def row_classes(self, room: float) -> str:
        """Returns the classes in print/score_sheet.css for rows that make the table fill `room`.

        Pages allow no inline style.
        """
        least = round(_PEN_ROW * 10)
        heights = range(_TALLEST_ROW * 10, least, -2)
        tenths = next((n for n in heights if self.height(n / 10) <= room), least)
        return f"mm-{tenths // 10} tenths-{tenths % 10}"


@dataclass(frozen=True)
class Layout:
    """How grids share a page. `name` is a class in print/score_sheet.css."""

    name: str
    sides_across: int
    rounds_across: int
    label_width: float
    blocks_down: int = 1
    folded: bool = False

    @property
    def narrow(self) -> bool:
        """True if a column is too narrow for words: "Round" and "Open with" then head rows."""
        return self.blocks_down == 1

    def spacing(
        self, rows: Sequence[Row], names: Sequence[str], openings: Iterable[object]
    ) -> Spacing:
        width = PAGE_WIDTH / 2 if self.folded else PAGE_WIDTH
        side_width = (width - self.label_width) / self.sides_across
        name_width = (side_width if self.narrow else self.label_width) - _PADDING
        sizes, tallest_name = _fit_names(names, name_width)
        name = max(_NAMES_ROW, tallest_name + 1)
        column_width = side_width / self.rounds_across - 1
        if self.narrow:
            heads = name + 8.5 + tallest([0, *openings], column_width)
        else:
            heads = max(name, 5.5 + tallest((f"open {n}" for n in openings), column_width))
        labels = [f"{row.label} {row.value.replace(' ', NO_BREAK)}" for row in rows]
        heights = [text_height(label, self.label_width - _PADDING) + 0.5 for label in labels]
        if self.folded:
            half = math.ceil(len(rows) / 2)
            heights = max(heights[:half], heights[half:], key=sum)
        return Spacing(sizes, heads, heights)

    def blocks(self, sides: Sequence[SideColumns], rows: Sequence[Row]) -> list[list[Grid]]:
        """Divides the grids into blocks, each of which stays on one page."""
        half = math.ceil(len(rows) / 2)
        parts = [rows[:half], rows[half:]] if self.folded else [rows]
        return [
            [Grid(together, part) for part in parts]
            for stretch in round_ranges(sides, self.rounds_across)
            for together in in_batches(stretch, self.sides_across)
        ]


STACKED = Layout("stacked", sides_across=1, rounds_across=6, label_width=58, blocks_down=2)
NEIGHBOURS = Layout("neighbours", sides_across=2, rounds_across=4, label_width=46)
# For more rows than a page is high: the lower half stands beside the upper.
FOLDED = Layout("folded", sides_across=1, rounds_across=2, label_width=56, folded=True)


def layout_for(
    rows: Sequence[Row],
    names: Sequence[str],
    openings: Sequence[object],
    footer: Footer,
    title: float,
) -> tuple[Layout, Spacing]:
    """Picks the roomiest layout that puts two sides on a page of Letter, the shorter paper."""
    room = room_between(title, footer, "letter")
    for layout in (STACKED, NEIGHBOURS, FOLDED):
        spacing = layout.spacing(rows, names, openings)
        if layout.blocks_down * spacing.height() <= room:
            break
    return layout, spacing


def short_rounds_down(names: Sequence[str], footer: Footer, title: float) -> int:
    """Returns how many rounds of the short form a page holds."""
    room = room_between(title, footer, "letter")
    counts = range(_MAX_SHORT_ROUNDS, 1, -1)
    return next((n for n in counts if short_spacing(names, n).height() <= room), 1)


def short_spacing(names: Sequence[str], rounds: int) -> Spacing:
    across = len(split_evenly(names, SHORT_SIDES_ACROSS)[0])
    width = (PAGE_WIDTH - _SHORT_CORNER) / across - 0.6
    sizes, tallest_name = _fit_names(names, width)
    return Spacing(sizes, max(_NAMES_ROW, tallest_name + 1.5), [0] * len(SHORT_ROWS) * rounds)


def room_between(title: float, footer: Footer, paper: Paper) -> float:
    """Returns the height left for tables, under a title of that height."""
    return PAGE_HEIGHTS[paper] - title - _footer_height(footer) - _SPARE


def _footer_height(footer: Footer) -> float:
    # Headings and values are bold, so a line holds a little less.
    notes = sum(text_height(str(note), PAGE_WIDTH * 0.95) + 0.6 for note in footer.notes)
    if not footer.bands:
        return notes
    width = (PAGE_WIDTH - 26) / len(footer.bands) - _PADDING
    labels = tallest((band.label for band in footer.bands), width)
    return notes + labels + tallest((band.value for band in footer.bands), width, bold=True) + 4


def _fit_names(names: Sequence[str], width: float) -> tuple[dict[str, int], float]:
    """Returns a size for each name, and the height of the tallest."""
    # A line may end at a hyphen, as at a space.
    words = {name: name.replace("-", "- ") for name in names}
    sizes = {name: _name_size(words[name], width) for name in names}
    heights = (text_height(words[name], width, n, bold=n > READABLE) for name, n in sizes.items())
    return sizes, max(heights, default=0)


def _name_size(name: str, width: float) -> int:
    """Returns the largest size at which a name takes few lines and, if it can be, breaks no word.

    Only a name on one line is given more than the usual size, and is bold.
    """

    def fits(size: int) -> bool:
        most = _TALLEST_NAME if size <= READABLE else 6
        return text_height(name, width, size, bold=size > READABLE) <= most

    def stays_whole(size: int) -> bool:
        # Most fonts are a tenth narrower than the estimate, so the last chance allows for that.
        most = width * (1.1 if size == _SMALLEST_TO_STAY_WHOLE else 1)
        widths = (text_width(word, size, bold=size > READABLE) for word in name.split())
        return size >= _SMALLEST_TO_STAY_WHOLE and max(widths, default=0) <= most

    sizes = [size for size in _NAME_SIZES if fits(size)] or [_NAME_SIZES[-1]]
    return next(filter(stays_whole, sizes), sizes[0])


def round_ranges(sides: Sequence[SideColumns], most: int) -> list[list[SideColumns]]:
    """Splits every side's columns into runs of at most `most` rounds."""
    each = [[SideColumns(s.name, some) for some in split_evenly(s.columns, most)] for s in sides]
    return [list(stretch) for stretch in zip(*each, strict=True)]


def split_evenly(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Splits items as evenly as can be: eight, at most six together, are four and four."""
    batches = math.ceil(len(items) / most)
    return in_batches(items, math.ceil(len(items) / batches))


def in_batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
