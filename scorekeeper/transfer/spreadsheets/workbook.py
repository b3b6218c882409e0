"""XLSX files."""

from scorekeeper.transfer.limits import MAX_CELLS, TooBig, check_count
from scorekeeper.transfer.spreadsheets.grid import Grid
from scorekeeper.workers.pool import Busy, NotDone, WorkerPool

_SWOLLEN = (
    "This spreadsheet is swollen: it takes too much time or memory for what it holds. "
    "Copy its scores into a new spreadsheet, or save it as CSV."
)
# The reader stops itself long before this timeout, unless the file is full of scores.
workbook_pool = WorkerPool(max_jobs=2, max_wait=60, timeout=15 * 60, max_idle=60)


def workbook_grids(content: bytes) -> list[Grid]:
    # Imported here because openpyxl is big, and the server seldom needs it.
    from scorekeeper.transfer.spreadsheets.formulas import work_out
    from scorekeeper.transfer.xlsx import read_workbook

    try:
        sheets = workbook_pool.call(read_workbook, content)
    except Busy:
        raise
    except NotDone:
        raise TooBig(_SWOLLEN) from None
    grids: list[Grid] = []
    for sheet in sheets:
        grids.append(Grid(sheet.name))
        rows = work_out(sheet.rows) if sheet.may_have_formulas else sheet.rows
        for number, cells in enumerate(rows, start=1):
            if cells:
                grids[-1].add(number, cells)
    if not any(grid.own_header for grid in grids):
        check_count(sum(grid.cells for grid in grids), MAX_CELLS, "cells")
    return grids
