"""A copy of a workbook that holds only what gives its cells their values.

openpyxl refuses a whole file over an odd font or print range, and reads either the formulas or
their saved values. In this copy, a formula is left only where no value was saved.
"""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from typing import IO

from scorekeeper.transfer.limits import (
    MAX_CELLS_SAVED,
    MAX_UNPACKED_SIZE,
    MB,
    TooBig,
    Unreadable,
    check_count,
)

DAMAGED = "This spreadsheet is damaged. Open it and save it again."
_RESPELLED = {
    # An escaped underscore. In capitals, openpyxl would unescape it, and then we would again.
    b"_x005F_": b"_x005f_",
    # Excel's "Strict Open XML" differs, for us, only in these.
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}
_UNUSED = (
    b"fonts|fills|borders|dxfs|cellStyles|cellStyleXfs|tableStyles|colors|alignment|protection|rPr"
    b"|definedNames|bookViews|sheetPr|dimension|sheetViews|autoFilter|dataValidations"
    b"|conditionalFormatting|pageSetup|pageMargins"
)


def _pattern(text: bytes) -> re.Pattern[bytes]:
    """Compiles a pattern, in which @ stands for the prefix that a tag's name may have."""
    return re.compile(text.replace(b"@", rb"(?:\w{1,9}:)?"), re.DOTALL)


_FORMULA = rb"<@f\b[^<>]*?(?:/>|>[^<]*</@f>)\s*"
# Each is replaced by what it keeps. None looks past the next tag of its kind, so all are quick.
_TIDYING = (
    (_pattern(rb"<(@(?:%s))\b[^<>]*?(?:/>|>(?:[^<]++|<(?!/?\1\b))*+</\1>)" % _UNUSED), b""),
    (_pattern(rb'<(@xf)\b[^<>]*?( numFmtId="\d+")[^<>]*?(/?)>'), rb"<\1\2\3>"),
    (_pattern(_FORMULA + rb"(?=<@v>[^<])"), b""),
    # A formula that came to empty text.
    (_pattern(rb'( t="str"[^<>]*>\s*)%s(?=<@v ?/?>)' % _FORMULA), rb"\1"),
    # Cells with only a style, of which there may be millions, if the next cell has an address.
    (_pattern(rb'<c r="\w+"(?: s="\d+")?(?: t="n")? ?/>(?=<c r=|</row>)'), b""),
)
_CELL = _pattern(rb'<@c(?=[ >/])(?:[^<>]*? r="([A-Z]+)(\d+)")?')
_VALUE = _pattern(rb"</(?<=[^>]</)(?:@[vf]>|@t></@is>)")
_HAS_FORMULA = _pattern(rb"<@f[ >/]")
_SHEET = re.compile(rb'Type="[^"]*/worksheet"')


class ValuesCopy:
    """Makes the copy in `file`, or raises Unreadable. `found` is told how many values it meets."""

    def __init__(self, content: bytes, found: Callable[[int], None]) -> None:
        self.file, self.found = io.BytesIO(), found
        self.sheets = self.cells = 0
        self.has_formulas = False
        pack = zipfile.ZipFile(io.BytesIO(content))
        if not any(name.lower().startswith("xl/") for name in pack.namelist()):
            raise Unreadable("This is not an Excel file. Save it as .xlsx or CSV.")
        # zipfile never unpacks more than the size that a part declares.
        if sum(part.file_size for part in pack.infolist()) > MAX_UNPACKED_SIZE:
            raise TooBig(f"Unpacked, this is too big: the most is {MAX_UNPACKED_SIZE // MB} MB.")
        with zipfile.ZipFile(self.file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
            for name in pack.namelist():
                if name.endswith((".xml", ".rels")) and not re.match("docProps/|xl/chart", name):
                    with pack.open(name) as part, copy.open(name, "w") as written:
                        written.writelines(self._tidied(part))

    def _tidied(self, part: IO[bytes]) -> Iterator[bytes]:
        last: list[tuple[int, int, bytes]] = []
        for piece in _whole_rows(part):
            for old, new in _RESPELLED.items():
                piece = piece.replace(old, new)
            for pattern, kept in _TIDYING:
                piece = pattern.sub(kept, piece)
            cells = _CELL.findall(piece)
            self.found(min(len(cells), len(_VALUE.findall(piece))))
            self.cells += len(cells)
            check_count(self.cells, MAX_CELLS_SAVED, "cells")
            places = last + [(int(row), len(column), column) for column, row in cells if row]
            # openpyxl would drop a cell that is out of order, and say nothing.
            if places != sorted(places):
                raise Unreadable(DAMAGED)
            last = places[-1:]
            self.sheets += len(_SHEET.findall(piece))
            self.has_formulas |= bool(_HAS_FORMULA.search(piece))
            yield piece


def _whole_rows(part: IO[bytes]) -> Iterator[bytes]:
    """Yields a part in pieces that each end after a row or a shared text, to save memory."""
    held: list[bytes] = []
    while read := part.read(MB):
        ends = (read.rfind(tag) + len(tag) for tag in (b"</row>", b"</si>") if tag in read)
        if end := max(ends, default=0):
            yield b"".join([*held, read[:end]])
            held.clear()
        held.append(read[end:])
    yield b"".join(held)
