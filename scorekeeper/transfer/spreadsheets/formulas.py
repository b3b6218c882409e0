"""Sums in a workbook that was saved without their values, as programs other than Excel do."""

import re
from collections.abc import Iterator
from contextlib import suppress

from openpyxl.utils import column_index_from_string

from rules.text.sums import read_sum
from scorekeeper.transfer.cells import figure_in
from scorekeeper.transfer.limits import MAX_CELLS_SAVED

_CELL = r"([A-Z]{1,2})(\d{1,7})"
_TERM = re.compile(rf"([-+]?)(?:SUM\(([^()]*)\)|({_CELL}|[\d*]+))")


def work_out(rows: list[list[str]]) -> list[list[str]]:
    """Works out sums and differences, top to bottom. Any other formula stays as it was typed."""
    sheet = _Sheet(rows)
    for cells in rows:
        for column, cell in enumerate(cells):
            if cell.startswith("="):
                with suppress(ValueError):
                    cells[column] = sheet.value(cell)
    return rows


class _Sheet:
    def __init__(self, rows: list[list[str]]) -> None:
        self.rows = rows
        self.budget = MAX_CELLS_SAVED

    def value(self, formula: str) -> str:
        text = re.sub(r"[=$\s]", "", formula.upper())
        if re.fullmatch(_CELL, text):
            return next(self._cells(text), "")
        if len(text) > 400 or _TERM.sub("", text):
            raise ValueError(formula)
        total = 0
        for sign, summed, single, *_ in _TERM.findall(text):
            parts = re.split("[,;]", summed or single)
            total += sum(self._points(part) for part in parts) * (-1 if sign == "-" else 1)
        return str(total)

    def _points(self, part: str) -> int:
        if not part[:1].isalpha():
            return read_sum(part)
        cells = list(self._cells(part))
        if any(cell.startswith("=") for cell in cells):
            raise ValueError(part)
        return sum(figure_in(cell) or 0 for cell in cells)

    def _cells(self, span: str) -> Iterator[str]:
        corners = re.fullmatch(rf"{_CELL}(?::{_CELL})?", span)
        if not corners:
            raise ValueError(span)
        left, right = (column_index_from_string(c) for c in (corners[1], corners[3] or corners[1]))
        for index in range(int(corners[2]) - 1, min(int(corners[4] or corners[2]), len(self.rows))):
            self.budget -= right - left + 1
            if self.budget < 0 or right < left:
                raise ValueError(span)
            yield from self.rows[index][left - 1 : right]
