"""XLSX files."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from typing import Any

from scorekeeper.transfer.limits import (
    MAX_CELLS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_SIZE,
    MB,
    Unreadable,
    check_count,
)
from scorekeeper.transfer.spreadsheets.formulas import work_out
from scorekeeper.transfer.spreadsheets.grid import Grid

# Parts other than the sheets and their text are read whole, at many times their size.
_MAX_OTHER_PART_SIZE = 10 * MB
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):\1(\d{1,7})"')


def workbook_grids(content: bytes, progress: Callable[[str], None]) -> list[Grid]:
    try:
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(io.BytesIO(content)) as pack:
            _check_parts(pack)
            return list(_grids(content, pack, progress))
    except Unreadable:
        raise
    except Exception as error:
        # openpyxl answers a damaged file with whatever its zip and XML parsers happen to raise.
        raise Unreadable("This spreadsheet is damaged. Open it and save it again.") from error


def _check_parts(pack: zipfile.ZipFile) -> None:
    parts = pack.infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise Unreadable("This is not an Excel file. Save it as .xlsx or CSV.")
    check_count(sum("worksheets/sheet" in part.filename for part in parts), MAX_SHEETS, "sheets")
    others = (p for p in parts if not re.search("worksheets/|sharedStrings|media/", p.filename))
    # zipfile never unpacks more than the size that a part declares.
    if sum(part.file_size for part in parts) > MAX_UNPACKED_SIZE or any(
        part.file_size > _MAX_OTHER_PART_SIZE for part in others
    ):
        raise Unreadable(f"Unpacked, this is too big: the most is {MAX_UNPACKED_SIZE // MB} MB.")


def _grids(
    content: bytes, pack: zipfile.ZipFile, progress: Callable[[str], None]
) -> Iterator[Grid]:
    # Imported here because it is big, and the server seldom needs it.
    from openpyxl import load_workbook

    options: dict[str, Any] = {"read_only": True, "keep_links": False}
    book = load_workbook(io.BytesIO(content), data_only=True, **options)
    check_count(len(book.worksheets), MAX_SHEETS, "sheets")
    as_typed, size = None, 0
    for index, page in enumerate(book.worksheets):
        grid = Grid(" ".join(page.title.split()), size=size)
        unsaved, merged = _scan(pack, page._worksheet_path)  # type: ignore[attr-defined]
        rows = _rows(page)
        if unsaved:
            as_typed = as_typed or load_workbook(io.BytesIO(content), **options)
            rows = _with_formulas(rows, _rows(as_typed.worksheets[index]))
        for number, cells in enumerate(rows, start=1):
            check_count(number, 2 * MAX_ROWS, "rows")
            grid.add(number, cells)
            if number % 20_000 == 0:
                progress(f"Read {number:,} rows of {grid.name}")
        _fill_merged_dates(grid, merged)
        size = grid.size
        yield grid


def _scan(pack: zipfile.ZipFile, path: str) -> tuple[bool, list[tuple[bytes, bytes, bytes]]]:
    """Finds whether a formula was saved with no value, and the cells that are merged downwards."""
    unsaved, merged, tail = False, set(), b""
    with pack.open(path) as part:
        while piece := part.read(MB):
            text = tail + piece
            unsaved |= bool(re.search(rb"(</f>|<f [^<>]*/>)\s*(<v ?/>|<v></v>|</c>)", text))
            merged.update(_MERGED_DOWN.findall(text))
            tail = text[-100:]
    return unsaved, list(merged)


def _rows(page: Any) -> Iterator[list[str]]:
    # The size that a sheet declares is often wrong.
    page.reset_dimensions()
    return ([_text(value) for value in values] for values in page.iter_rows(values_only=True))


def _with_formulas(saved: Iterator[list[str]], typed: Iterator[list[str]]) -> Iterator[list[str]]:
    rows, size = [], 0
    for values, formulas in zip(saved, typed, strict=True):
        rows.append([value or formula for value, formula in zip(values, formulas, strict=True)])
        size += len(values) + 1
        check_count(size, MAX_CELLS, "cells")
    return iter(work_out(rows))


def _fill_merged_dates(grid: Grid, merged: list[tuple[bytes, bytes, bytes]]) -> None:
    """Copies a date that is merged down over several games to each of them."""
    from openpyxl.utils import column_index_from_string

    rows = {row.number: row for row in grid.rows} if merged else {}
    budget = len(rows)
    for name, first, last in sorted(merged):
        column, top = column_index_from_string(name.decode()) - 1, rows.get(int(first))
        if top and re.search(r"\d[-/.]\d+[-/.]\d|, \d{4}$", date := top.at(column)):
            for number in range(top.number + 1, min(int(last), top.number + budget) + 1):
                budget -= 1
                if number in rows and column < len(rows[number].cells):
                    rows[number].cells[column] = date


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and abs(value) < 1e15 and abs(value - round(value)) < 1e-9:
        return str(round(value))
    if isinstance(value, float) and round(value, 3) == value:
        # A fourth place, or 1.295 would be read as a thousand and more.
        return f"{value:.4f}"
    return "" if value is None else str(value)
