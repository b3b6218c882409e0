"""A workbook's cells as the text that they show. It runs in a worker, which has no Django.

openpyxl builds each row whole before any limit can be checked, so a small file could take
gigabytes. Only a process of its own can be stopped from that.
"""

import datetime
import sys
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.formula import ArrayFormula, DataTableFormula

from scorekeeper.transfer.limits import (
    MAX_CELLS_SAVED,
    MAX_COLUMNS,
    MAX_ROWS_SAVED,
    MAX_SHEETS,
    MAX_WORKBOOK_MEMORY,
    MAX_WORKBOOK_SECONDS,
    MAX_WORKBOOK_TEXT,
    Unreadable,
    check_count,
)
from scorekeeper.transfer.xlsx_values import DAMAGED, ValuesCopy
from scorekeeper.workers.budget import Budget

# Each cell that holds something earns this much more time, so that a big, real file comes in.
_SECONDS_FOR_A_VALUE = 50e-6


@dataclass
class Sheet:
    name: str
    # From row 1, with the empty ones. A formula that was saved with no value stands as typed.
    rows: list[list[str]]
    may_have_formulas: bool


def read_workbook(content: bytes) -> list[Sheet]:
    """Reads every sheet, or raises Unreadable, or ends this process if the file is swollen."""
    budget = Budget(memory=MAX_WORKBOOK_MEMORY, seconds=MAX_WORKBOOK_SECONDS)

    def earn_time(values: int) -> None:
        budget.seconds += values * _SECONDS_FOR_A_VALUE

    try:
        # openpyxl warns of each feature that it leaves out, and prints some faults.
        with budget.enforced(), warnings.catch_warnings(action="ignore"), redirect_stdout(None):
            return list(_sheets(ValuesCopy(content, earn_time)))
    except Unreadable:
        raise
    except Exception as error:
        # A damaged file gets whatever the zip and XML parsers, or a cell's value, happen to raise.
        raise Unreadable(DAMAGED) from error


def _sheets(copy: ValuesCopy) -> Iterator[Sheet]:
    tabs: list[Any] = load_workbook(copy.file, read_only=True, keep_links=False).worksheets
    check_count(len(tabs), MAX_SHEETS, "sheets")
    # openpyxl skips a sheet that it can't find.
    if len(tabs) < copy.sheets:
        raise Unreadable(DAMAGED)
    size = characters = 0
    for tab in tabs:
        rows: list[list[str]] = []
        for row in tab.iter_rows(values_only=True):
            rows.append(cells := _texts(row) if row else [])
            check_count(len(rows), MAX_ROWS_SAVED, "rows")
            if cells:
                size, characters = size + len(cells), characters + sum(map(len, cells))
                check_count(len(cells), MAX_COLUMNS, "columns")
                check_count(size, MAX_CELLS_SAVED, "cells")
                check_count(characters, MAX_WORKBOOK_TEXT, "characters")
        yield Sheet(" ".join(_text(tab.title)[:100].split()), rows, copy.has_formulas)


def _texts(row: tuple[object, ...]) -> list[str]:
    cells = ["" if value is None else _text(value) for value in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _text(value: object) -> str:
    if isinstance(value, str) and "_x" in value:
        # Excel writes a control character as _x000D_, and may write an emoji as two such halves.
        value = unescape(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    elif isinstance(value, datetime.datetime):
        value = value.date()
    elif isinstance(value, float) and abs(value) < 1e15 and abs(value - round(value)) < 1e-9:
        value = round(value)
    elif isinstance(value, float) and round(value, 3) == value:
        # A fourth place, or 1.295 would be read as a thousand and more.
        value = f"{value:.4f}"
    elif isinstance(value, ArrayFormula | DataTableFormula):
        value = getattr(value, "text", None) or "="
    # Scores repeat, so sharing their texts saves most of a big sheet's memory.
    return sys.intern(str(value))
