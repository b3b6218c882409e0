"""A sheet as rows of tidy text, whichever kind of file it came from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.transfer.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, check_count

# Colour codes from a terminal, controls, and marks that can't be seen.
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\ufeff]")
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
    size: int = 0

    def add(self, number: int, cells: Iterable[str]) -> None:
        tidy = [cell if cell.isalnum() or not cell else _tidy(cell) for cell in cells]
        self.size += len(tidy)
        check_count(self.size, MAX_CELLS, "cells")
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            self.rows.append(Row(number, tidy))
            check_count(len(tidy), MAX_COLUMNS, "columns")
            check_count(len(self.rows), MAX_ROWS, "rows")


def where(sheet: str, row: int, column: int | None = None) -> str:
    place = f"Sheet {sheet}, row {row}" if sheet else f"Row {row}"
    return place if column is None else f"{place}, column {letter(column)}"


def letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def _tidy(cell: str) -> str:
    return _BOLD.sub(r"\1", " ".join(_UNSEEN.sub("", cell).split()))
