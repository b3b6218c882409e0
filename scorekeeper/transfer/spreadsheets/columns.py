"""A table's columns, as their headings describe them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from statistics import median

from rules.text.dates import find_date
from scorekeeper.store.names import name_key
from scorekeeper.transfer.cells import figure_in, is_blank, is_error
from scorekeeper.transfer.labels import FIGURES
from scorekeeper.transfer.limits import MAX_CELLS_SAVED, check_count
from scorekeeper.transfer.spreadsheets.grid import Row, letter
from scorekeeper.transfer.spreadsheets.headings import Heading, read_heading, round_number
from scorekeeper.transfer.spreadsheets.tables import SCORE_SIZED, Table, is_round_title

_SAMPLE = 200
_side_key = lru_cache(maxsize=2048)(name_key)
_NUMBERING = re.compile(r"(?i)#|no\.?|nr\.?|num|number|r|h|g")


@dataclass(eq=False)
class Column:
    index: int
    # All of its headings, top to bottom.
    text: str
    # One of labels.USES, or blank while it is not known.
    use: str
    round: int | None
    label: str
    values: list[str]
    # Set where a heading is about one game: "Game 2", or a date.
    caption: str = ""
    # The label that the user has given it, if any.
    chosen: str = ""
    # The name in the heading above, where both headings may be names.
    over: str = ""
    # Its `key`, with its letter too if another column has the same heading.
    handle: str = ""
    # Which side it belongs to, where the user has said or the players are named in cells.
    side_number: int | None = None
    # Whether the user has said that its heading is a player, and whether to ask about its names.
    is_a_player: bool = False
    is_doubted: bool = False

    @property
    def title(self) -> str:
        return self.text or f"Column {letter(self.index)}"

    @property
    def key(self) -> str:
        return name_key(self.text) or letter(self.index).lower()

    @property
    def side(self) -> str:
        return _side_key(self.label)

    @cached_property
    def figures(self) -> list[int]:
        return [figure for value in self.values if (figure := figure_in(value)) is not None]

    @property
    def is_numeric(self) -> bool:
        errors = sum(map(is_error, self.values)) if len(self.figures) < len(self.values) else 0
        return bool(self.values) and (len(self.figures) + errors) * 3 >= len(self.values)

    @property
    def size(self) -> float:
        return median(map(abs, self.figures or [0]))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(value)) for value in self.values) * 2 > len(self.values)


@dataclass
class SideColumns:
    """One side's columns. Its players are named in its heading or, row by row, in cells."""

    figures: list[Column]
    names: tuple[str, ...] = ()
    name_columns: Sequence[Column] = ()


def headed_columns(table: Table) -> Iterator[Column]:
    rows = [table.header, *table.body]
    width = max(len(row.cells) for row in rows)
    check_count(width * len(rows), MAX_CELLS_SAVED, "cells")
    values: dict[int, list[str]] = defaultdict(list)
    for row in table.body:
        # A round's title may have a row to itself.
        if any(figure_in(cell) is not None for cell in row.cells) or is_round_title(row):
            for index, cell in enumerate(row.cells):
                if len(values[index]) < _SAMPLE and not is_blank(cell):
                    values[index].append(cell)
    uppers = [_spread(row, table.header, width) for row in _upper_rows(table)]
    # Alone, "I" or "Vi" is somebody. Beside "II" it is a round.
    spelled_out = any(cell.lower() in ("two", "ii") for cell in table.header.cells)
    for index in range(width):
        text = table.header.at(index)
        earlier = table.earlier.at(index) if table.earlier else ""
        if not text and read_heading(earlier).use not in ("", *FIGURES) and values[index]:
            text = earlier
        column = _column(index, text, values[index])
        if spelled_out and not column.use and (number := round_number(text)):
            column.round, column.label = number, ""
        for upper in uppers:
            _add_upper_heading(column, upper[index])
        if column.text or column.values:
            yield column


def _column(index: int, text: str, values: list[str]) -> Column:
    heading = read_heading(text)
    if find_date(text) or (heading.use == "game" and heading.label):
        return Column(index, text, "", None, "", values, caption=text)
    could_be_a_round = text[:1].isdigit() or (len(text) > 3 and not heading.round)
    if could_be_a_round and not heading.use and (number := round_number(text)):
        heading = Heading("", number)
    elif _NUMBERING.fullmatch(text) and all((figure_in(v) or 0) < SCORE_SIZED for v in values[:3]):
        heading = Heading()
    return Column(index, text, heading.use, heading.round, heading.label, values)


def _upper_rows(table: Table) -> Iterator[Row]:
    """Lists the heading rows over the last, nearest first. A lone cell at the left is a title."""
    left = next((at for at, cell in enumerate(table.header.cells) if cell), 0)
    for distance, row in enumerate(reversed(table.above[-2:]), start=1):
        written = [at for at, cell in enumerate(row.cells) if cell]
        is_title = max(written) <= (left + 1 if len(written) == 1 else left)
        if is_title or row.number != table.header.number - distance:
            return
        yield row


def _spread(upper: Row, header: Row, width: int) -> list[str]:
    """Repeats a heading that spans several columns, which is written over the first of them."""
    spread = [upper.at(0)]
    for index in range(1, width):
        spread.append(upper.at(index) or (spread[-1] if header.at(index) else ""))
    return spread


def _add_upper_heading(column: Column, text: str) -> None:
    if not text:
        return
    upper = _column(column.index, text, column.values)
    if not column.text:
        vars(column).update(vars(upper))
    elif column.use in ("", "books", "opening", "went-out", "ignore", "summary", *FIGURES):
        before = (column.use, column.round, column.label)
        if upper.use in (*FIGURES, "summary") and not column.use:
            column.use = upper.use
        elif upper.use == "running" and column.use in ("score", "total"):
            column.use = "running"
        column.caption = column.caption or upper.caption
        column.round = column.round or upper.round
        column.over = column.over or (upper.label if column.label else "")
        column.label = column.label or upper.label
        if before != (column.use, column.round, column.label):
            column.text = f"{text} {column.text}"
