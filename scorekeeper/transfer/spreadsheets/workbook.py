"""XLSX files."""

import re
from collections.abc import Callable, Iterator

from scorekeeper.transfer.limits import MAX_UNPACKED_SIZE, Unreadable
from scorekeeper.transfer.spreadsheets.formulas import work_out
from scorekeeper.transfer.spreadsheets.grid import Grid
from scorekeeper.transfer.xlsx.package import Package


def workbook_grids(content: bytes, progress: Callable[[str], None]) -> list[Grid]:
    try:
        return list(_grids(content, progress))
    except (Unreadable, MemoryError):
        raise
    except Exception as error:
        # A damaged file gets whatever the zip and XML parsers, or a cell's value, happen to raise.
        raise Unreadable("This spreadsheet is damaged. Open it and save it again.") from error


def _grids(content: bytes, progress: Callable[[str], None]) -> Iterator[Grid]:
    # Imported here because openpyxl is big, and the server seldom needs it.
    from scorekeeper.transfer.xlsx.sheets import Workbook

    size = 0
    for sheet in Workbook(Package(content, MAX_UNPACKED_SIZE)).sheets(progress):
        grid = Grid(sheet.name, size=size)
        rows = work_out(sheet.rows) if sheet.has_unsaved_formulas else sheet.rows
        for number, cells in enumerate(rows, start=1):
            if cells:
                grid.add(number, cells)
        _fill_merged_dates(grid, sheet.merged_down)
        size = grid.size
        yield grid


def _fill_merged_dates(grid: Grid, merged: list[tuple[int, int, int]]) -> None:
    """Copies a date that is merged down over several games to each of them."""
    rows = {row.number: row for row in grid.rows} if merged else {}
    budget = len(rows)
    for column, first, last in sorted(merged):
        top = rows.get(first)
        if top and re.search(r"\d[-/.]\d+[-/.]\d|, \d{4}$", date := top.at(column)[:100]):
            for number in range(first + 1, min(last, first + budget) + 1):
                budget -= 1
                if number in rows and column < len(rows[number].cells):
                    rows[number].cells[column] = date
