"""XLSX files."""

from collections.abc import Callable

from scorekeeper.transfer.limits import MAX_UNPACKED_SIZE, Unreadable
from scorekeeper.transfer.spreadsheets.grid import Grid
from scorekeeper.transfer.xlsx.package import Package


def workbook_grids(content: bytes, progress: Callable[[str], None]) -> list[Grid]:
    # Imported here because openpyxl is big, and the server seldom needs it.
    from scorekeeper.transfer.spreadsheets.formulas import work_out
    from scorekeeper.transfer.xlsx.sheets import Workbook

    grids: list[Grid] = []
    try:
        for sheet in Workbook(Package(content, MAX_UNPACKED_SIZE)).sheets(progress):
            grids.append(Grid(sheet.name, size=grids[-1].size if grids else 0))
            rows = work_out(sheet.rows) if sheet.has_unsaved_formulas else sheet.rows
            for number, cells in enumerate(rows, start=1):
                if cells:
                    grids[-1].add(number, cells)
    except (Unreadable, MemoryError):
        raise
    except Exception as error:
        # A damaged file gets whatever the zip and XML parsers, or a cell's value, happen to raise.
        raise Unreadable("This spreadsheet is damaged. Open it and save it again.") from error
    return grids
