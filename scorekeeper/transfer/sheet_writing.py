"""Writing rows as CSV or XLSX, in which users' text stays text."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scorekeeper.transfer.cells import escape_formula

Cell = str | int | float | datetime.date | None
# Tells Excel that a CSV file is UTF-8.
UTF8_MARK = "\ufeff"
_USUAL_WIDTH = 13
_RISKY = re.compile(r"^['=#+@-]|[\x00-\x1f\ufffe\uffff]|_x")


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [escape_formula(v) if isinstance(v, str) else v for v in row] for row in rows
    )
    return text.getvalue()


# openpyxl is imported where it is used: it is big, and the server seldom needs it.
def new_workbook() -> Any:
    from openpyxl import Workbook

    return Workbook(write_only=True)


def add_sheet(book: Any, title: str, headings: Sequence[Cell], widths: Mapping[str, int]) -> Any:
    """Adds a sheet whose headings stay in view. `widths` has the wide columns, by heading."""
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    cells = [_text_cell(sheet, str(heading)) for heading in headings]
    for column, cell in enumerate(cells, start=1):
        cell.font = Font(bold=True)
        width = widths.get(cell.value, _USUAL_WIDTH)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.append(cells)
    return sheet


def append_row(sheet: Any, row: Sequence[Cell]) -> None:
    # Any other text is safe as it is, and a plain value is much quicker to write.
    sheet.append(
        [_text_cell(sheet, v) if isinstance(v, str) and _RISKY.search(v) else v for v in row]
    )


def _text_cell(sheet: Any, text: str) -> Any:
    from openpyxl.cell import WriteOnlyCell

    # The cell's type keeps it text; only a name's own apostrophe needs guarding.
    text = escape_formula(text) if text.startswith("'") else text
    # Spreadsheets read _x0041_ as A.
    text = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)
    cell = WriteOnlyCell(sheet, re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", "", text))
    cell.data_type, cell.quotePrefix = "s", escape_formula(text) != text
    return cell
