"""A workbook's cells as the text that they show. It runs in a worker, which has no Django.

openpyxl builds each row whole before any limit can be checked, so a small file could take
gigabytes. Only a process of its own can be stopped from that.
"""

import datetime
import io
import re
import sys
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.formula import ArrayFormula, DataTableFormula

from scorekeeper.transfer.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_SIZE,
    MAX_WORKBOOK_MEMORY,
    MAX_WORKBOOK_SECONDS,
    MAX_WORKBOOK_TEXT,
    MB,
    TooBig,
    Unreadable,
    check_count,
)
from scorekeeper.workers.budget import Budget

# Each cell that holds something earns this much more time, so that a big, real file comes in.
_SECONDS_FOR_A_VALUE = 50e-6
_CELL_TAG = re.compile(rb"<(?:\w{1,9}:)?c[ >/]")


@dataclass
class Sheet:
    name: str
    # From row 1, with the empty ones. A formula that was saved with no value stands as typed.
    rows: list[list[str]] = field(default_factory=list)
    has_unsaved_formulas: bool = False


def read_workbook(content: bytes) -> list[Sheet]:
    """Reads every sheet, or raises Unreadable, or ends this process if the file is swollen."""
    budget = Budget(memory=MAX_WORKBOOK_MEMORY, seconds=MAX_WORKBOOK_SECONDS)
    try:
        # openpyxl warns of each feature that it leaves out, such as a drop-down list.
        with budget.enforced(), warnings.catch_warnings(action="ignore"):
            _check_zip(content)
            return _Reader(content, budget).sheets()
    except Unreadable:
        raise
    except Exception as error:
        # A damaged file gets whatever the zip and XML parsers, or a cell's value, happen to raise.
        raise Unreadable("This spreadsheet is damaged. Open it and save it again.") from error


def _check_zip(content: bytes) -> None:
    """Refuses what can be seen to be too big without parsing it."""
    pack = zipfile.ZipFile(io.BytesIO(content))
    parts = pack.infolist()
    if not any(part.filename.lower().startswith("xl/") for part in parts):
        raise Unreadable("This is not an Excel file. Save it as .xlsx or CSV.")
    # zipfile never unpacks more than the size that a part declares.
    if sum(part.file_size for part in parts) > MAX_UNPACKED_SIZE:
        raise TooBig(f"Unpacked, this is too big: the most is {MAX_UNPACKED_SIZE // MB} MB.")
    cells = 0
    for part in parts:
        with pack.open(part) as opened:
            while piece := opened.read(MB):
                cells += len(_CELL_TAG.findall(piece))
                check_count(cells, MAX_CELLS, "cells")


class _Reader:
    """Reads a workbook as it was typed, and again for the saved values of any formulas."""

    def __init__(self, content: bytes, budget: Budget) -> None:
        self.content, self.budget = content, budget
        self.cells = self.characters = 0

    def sheets(self) -> list[Sheet]:
        typed = self._open(values=False)
        check_count(len(typed), MAX_SHEETS, "sheets")
        saved: list[Any] = []
        sheets = []
        for index, tab in enumerate(typed):
            sheet = Sheet(" ".join(_text(tab.title)[:100].split()))
            sheet.rows = [
                self._texts(row) if row else [] for row in self._rows(tab, values_only=True)
            ]
            if any(cell.startswith("=") for cells in sheet.rows for cell in cells):
                saved = saved or self._open(values=True)
                self._put_values(sheet, saved[index])
            sheets.append(sheet)
        return sheets

    def _open(self, *, values: bool) -> list[Any]:
        file = io.BytesIO(self.content)
        return load_workbook(file, read_only=True, data_only=values, keep_links=False).worksheets

    def _rows(self, tab: Any, *, values_only: bool) -> Iterator[Any]:
        # Many programs save a wrong size, and openpyxl would stop there.
        tab.reset_dimensions()
        for number, row in enumerate(tab.iter_rows(values_only=values_only), start=1):
            check_count(number, 2 * MAX_ROWS, "rows")
            yield row

    def _texts(self, row: tuple[object, ...]) -> list[str]:
        cells = ["" if value is None else _text(value) for value in row]
        while cells and not cells[-1]:
            cells.pop()
        self.cells += len(cells)
        self.characters += sum(map(len, cells))
        check_count(len(cells), MAX_COLUMNS, "columns")
        check_count(self.cells, MAX_CELLS, "cells")
        check_count(self.characters, MAX_WORKBOOK_TEXT, "characters")
        self.budget.seconds += (len(cells) - cells.count("")) * _SECONDS_FOR_A_VALUE
        return cells

    def _put_values(self, sheet: Sheet, tab: Any) -> None:
        for cells, saved in zip(sheet.rows, self._rows(tab, values_only=False), strict=True):
            for column, cell in enumerate(saved[: len(cells)]):
                if not cells[column].startswith("="):
                    continue
                # "str" with no value is a formula that came to empty text.
                if cell.value is None and cell.data_type != "str":
                    sheet.has_unsaved_formulas = True
                else:
                    cells[column] = "" if cell.value is None else _text(cell.value)
                    self.characters += len(cells[column])
            check_count(self.characters, MAX_WORKBOOK_TEXT, "characters")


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
