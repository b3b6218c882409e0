"""A sheet as rows of tidy text, whichever kind of file it came from."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.transfer.limits import (
    MAX_CELLS,
    MAX_CELLS_SAVED,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_ROWS_SAVED,
    check_count,
)
from scorekeeper.transfer.spreadsheets.headings import plain

# Colour codes from a terminal, controls, and marks that can't be seen.
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\ufeff]")
_OUR_HEADINGS = {"game", "round", "player 1", "score", "status", "game id"}
_UID_LENGTH = 36
_BOLD = re.compile(r"^\*\*(.+)\*\*$")


class Row(NamedTuple):
    number: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Grid:
    """One sheet's rows. Empty ones are left out: a jump in the numbers shows where they were."""

    name: str = ""
    rows: list[Row] = field(default_factory=list)
    # Set if the rows are one table that we made, with its headings first.
    title: str = ""
    # The headings, if this is our own export.
    own_header: Row | None = None
    # How many rows and cells count toward the limits, and how many cells with the empty ones.
    length: int = 0
    cells: int = 0
    cells_saved: int = 0

    def add(self, number: int, cells: Iterable[str]) -> None:
        # Names and scores repeat, so sharing their texts saves most of a big sheet's memory.
        row = [sys.intern(cell if cell.isalnum() or not cell else tidy(cell)) for cell in cells]
        saved = len(row)
        while row and not row[-1]:
            row.pop()
        if row:
            self.rows.append(Row(number, row))
            check_count(len(row), MAX_COLUMNS, "columns")
        if len(self.rows) <= 10 and _OUR_HEADINGS.issubset(map(plain, row)):
            self.own_header = self.rows[-1]
        # Our own export may be of any size. Each of its rows has its game's id.
        if not (self.own_header and _UID_LENGTH in map(len, row)):
            self.length += bool(row)
            self.cells += len(row)
            self.cells_saved += saved
            check_count(self.length, MAX_ROWS, "rows")
            check_count(number - len(self.rows), MAX_ROWS_SAVED, "rows")
            check_count(self.cells, MAX_CELLS, "cells")
            check_count(self.cells_saved, MAX_CELLS_SAVED, "cells")


def where(sheet: str, row: int, column: int | None = None) -> str:
    place = f"Sheet {sheet}, row {row}" if sheet else f"Row {row}"
    return place if column is None else f"{place}, column {letter(column)}"


def letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def tidy(cell: str) -> str:
    return _BOLD.sub(r"\1", " ".join(_UNSEEN.sub("", cell).split()))
