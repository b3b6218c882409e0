"""A workbook's sheets, with each cell as the text that it shows."""

import datetime
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from openpyxl.formula.translate import Translator
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

from scorekeeper.transfer.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNSAVED_FORMULAS,
    MAX_WORKBOOK_TEXT,
    check_count,
)
from scorekeeper.transfer.xlsx.package import Attributes, Package, PartReader

_EXCELS_COLUMNS = 16_384
_MAX_NUMBER_FORMATS = 5000
# A cell's own elements, such as c, f and v, with its row's.
_ELEMENTS_OF_A_VALUE = 4


@dataclass
class Sheet:
    name: str
    # From row 1, with the empty ones. A formula that was saved with no value stands as typed.
    rows: list[list[str]] = field(default_factory=list)
    has_unsaved_formulas: bool = False


class Workbook:
    def __init__(self, package: Package) -> None:
        self.package = package
        main = dict(package.links("").values())["officeDocument"]
        links = package.links(main)
        listed = package.elements(main, "workbookPr", "sheet")
        from_1904 = any(each.get("date1904") in ("1", "true") for _, each in listed)
        self.epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        tabs = [(each["name"], *links[_link_id(each)]) for name, each in listed if name == "sheet"]
        check_count(len(tabs), MAX_SHEETS, "sheets")
        self._tabs = [(name[:100], path) for name, kind, path in tabs if kind == "worksheet"]
        paths = [path for _, path in self._tabs]
        package.will_read(paths)
        check_count(sum(package.count(path, b"c") for path in paths), MAX_CELLS, "cells")
        check_count(sum(package.count(path, b"row") for path in paths), 2 * MAX_ROWS, "rows")
        parts = {kind: path for kind, path in links.values() if package.has(path)}
        self.date_styles = _date_styles(package, parts["styles"]) if "styles" in parts else {}
        self.strings = _strings(package, parts["sharedStrings"]) if "sharedStrings" in parts else []
        # What its sheets have held so far.
        self.cells = self.characters = self.formula_characters = 0

    def sheets(self, progress: Callable[[str], None]) -> Iterator[Sheet]:
        for name, path in self._tabs:
            sheet = Sheet(" ".join(name.split()))
            self.package.parse(path, _SheetReader(self, sheet, progress))
            yield sheet

    def text_of(self, value: str, kind: str, style: str) -> str:
        """Returns what a cell shows, from its saved value and its `t` and `s` attributes."""
        if kind == "n":
            return self._number(value, style)
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return str(bool(int(value)))
        return _text(from_ISO8601(value)) if kind == "d" else value

    def _number(self, value: str, style: str) -> str:
        number = int(value) if value.isdigit() else float(value)
        if style not in self.date_styles:
            return _text(number)
        try:
            return _text(from_excel(number, self.epoch, timedelta=self.date_styles[style]))
        except (OverflowError, ValueError):
            return "#VALUE!"


class _TextReader(PartReader):
    """Gathers the runs of one text in `runs`, without the guides to their pronunciation."""

    def __init__(self) -> None:
        self.runs: list[str] = []
        self._before_guide = 0

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "rPh":
            self._before_guide = len(self.runs)

    def end(self, name: str, text: str) -> None:
        if name == "t":
            self.runs.append(text)
        elif name == "rPh":
            del self.runs[self._before_guide :]


class _StringsReader(_TextReader):
    def __init__(self, package: Package) -> None:
        super().__init__()
        self.package = package
        self.strings: list[str] = []
        self.characters = 0

    def end(self, name: str, text: str) -> None:
        self.characters += len(text)
        check_count(self.characters, MAX_WORKBOOK_TEXT, "characters")
        super().end(name, text)
        if name == "si":
            self.strings.append("".join(self.runs).replace("x005F_", ""))
            self.package.padding -= 2 if any(self.runs) else 0
            self.runs.clear()


class _SheetReader(_TextReader):
    def __init__(self, book: Workbook, sheet: Sheet, progress: Callable[[str], None]) -> None:
        super().__init__()
        self.book, self.sheet, self.progress = book, sheet, progress
        self.row_number = self.column_number = 0
        self.cell: Attributes = {}
        self.value: str | None = None
        self.formula: str | None = None
        self.shared_as = ""
        # The first cell of each shared formula: its text and its place.
        self.shared: dict[str, tuple[str, str]] = {}

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "c":
            self.cell, self.value, self.formula = attributes, None, None
            self.runs.clear()
            letters = attributes.get("r", "").rstrip("0123456789")
            self.column_number = (
                column_index_from_string(letters) if letters else self.column_number + 1
            )
            if self.column_number > _EXCELS_COLUMNS:
                check_count(self.column_number, MAX_COLUMNS, "columns")
        elif name == "row":
            self._start_row(int(float(attributes.get("r", self.row_number + 1))))
        elif name == "f":
            self.shared_as = attributes.get("si", "")
        elif name != "v":
            super().start(name, attributes)

    def end(self, name: str, text: str) -> None:
        if name == "v":
            self.value = text
        elif name == "c":
            self._end_cell()
        elif name == "f":
            self.formula = text
            if text and self.shared_as:
                self._count_text(text)
                self.shared[self.shared_as] = f"={text}", self._place()
        elif text or name == "rPh":
            self._count_text(text)
            super().end(name, text)

    def _start_row(self, number: int) -> None:
        check_count(number, 2 * MAX_ROWS, "rows")
        if number < 1:
            raise ValueError(number)
        self.row_number, self.column_number = number, 0
        if number % 20_000 == 0:
            self.progress(f"Read {number:,} rows of {self.sheet.name}")

    def _end_cell(self) -> None:
        kind = self.cell.get("t", "n")
        if self.value:
            text = self.book.text_of(self.value, kind, self.cell.get("s", "0"))
            self._count_text(text)
        elif self.formula is not None and not self.runs and (kind, self.value) != ("str", ""):
            text = self._unsaved_formula()
        else:
            text = "".join(self.runs)
        if text or self.formula:
            self.book.package.padding -= _ELEMENTS_OF_A_VALUE
        if text:
            self._put(text)

    def _unsaved_formula(self) -> str:
        shared = None if self.formula else self.shared.get(self.shared_as)
        typed = shared[0] if shared else f"={self.formula}"
        self.sheet.has_unsaved_formulas = True
        # Moving a shared formula to its cell is several times the work of reading one.
        self.book.formula_characters += len(typed) * (10 if shared else 1)
        check_count(self.book.formula_characters, MAX_UNSAVED_FORMULAS, "characters of formulas")
        return str(Translator(*shared).translate_formula(self._place())) if shared else typed

    def _put(self, text: str) -> None:
        check_count(self.column_number, MAX_COLUMNS, "columns")
        rows = self.sheet.rows
        if (skipped := self.row_number - len(rows)) > 0:
            self._count_cells(skipped - 1)
            # The empty rows share a list, which is replaced before anything is put in it.
            rows += [[]] * skipped
        cells = rows[self.row_number - 1] = rows[self.row_number - 1] or []
        if (missing := self.column_number - len(cells)) > 0:
            self._count_cells(missing)
            cells += [""] * missing
        cells[self.column_number - 1] = text

    def _count_cells(self, cells: int) -> None:
        self.book.cells += cells
        check_count(self.book.cells, MAX_CELLS, "cells")

    def _count_text(self, text: str) -> None:
        self.book.characters += len(text)
        check_count(self.book.characters, MAX_WORKBOOK_TEXT, "characters")

    def _place(self) -> str:
        return f"{get_column_letter(self.column_number)}{self.row_number}"


def _link_id(sheet: Attributes) -> str:
    return next(value for name, value in sheet.items() if name.endswith(":id"))


def _strings(package: Package, path: str) -> list[str]:
    package.will_read([path])
    check_count(package.count(path, b"si"), MAX_ROWS, "different texts")
    package.parse(path, reader := _StringsReader(package))
    return reader.strings


def _date_styles(package: Package, path: str) -> dict[str, bool]:
    """Finds the styles that show a number as a date or time, and whether each is a duration."""
    own: dict[str, str] = {}
    format_ids, section = [], ""
    sections = ("numFmts", "cellStyleXfs", "cellXfs", "dxfs")
    for name, attributes in package.elements(path, "numFmt", "xf", *sections):
        if name in sections:
            section = name
        elif (section, name) == ("numFmts", "numFmt"):
            own[attributes["numFmtId"]] = attributes.get("formatCode", "")[:255]
        elif (section, name) == ("cellXfs", "xf"):
            format_ids.append(attributes.get("numFmtId", "0"))
    check_count(len(own), _MAX_NUMBER_FORMATS, "number formats")
    codes = {str(number): code for number, code in BUILTIN_FORMATS.items()} | own
    dates = {key: is_timedelta_format(code) for key, code in codes.items() if is_date_format(code)}
    return {str(style): dates[key] for style, key in enumerate(format_ids) if key in dates}


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and abs(value) < 1e15 and abs(value - round(value)) < 1e-9:
        return str(round(value))
    if isinstance(value, float) and round(value, 3) == value:
        # A fourth place, or 1.295 would be read as a thousand and more.
        return f"{value:.4f}"
    return str(value)
