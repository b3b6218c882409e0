"""An XLSX file as a zip of XML parts, each parsed a piece at a time."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.parsers import expat

from rules.game_file import MAX_NESTING
from scorekeeper.transfer.limits import MAX_PADDING, MB, TooBig, Unreadable

Attributes = dict[str, str]
_PIECE_SIZE = 256 * 1024
# Excel's longest cell has 32,767 characters, and the whole format has some hundreds of names.
_MAX_TAG_OR_TEXT = MB
_MAX_XML_NAMES = 5000
# Real sheets have millions of cells that hold only a style. The next cell must say where it is.
_STYLED_BLANKS = re.compile(rb'(?:<c r="\w{2,10}"(?: s="\d+")?(?: t="n")? ?/>)+(?=<c r=|</row>)')
_ADVICE = "Copy its scores into a new spreadsheet, or save it as CSV."


class PartReader:
    """Takes a part's elements as they are parsed, named without their prefixes."""

    def start(self, name: str, attributes: Attributes) -> None:
        pass

    def end(self, name: str, text: str) -> None:
        pass


class Package:
    def __init__(self, content: bytes, max_size: int) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._parts = {part.filename.lower(): part for part in self._zip.infolist()}
        self._max_size, self._size = max_size, 0
        # Elements so far, less those that a reader has found a use for.
        self.padding = 0
        if not any(name.startswith("xl/") for name in self._parts):
            raise Unreadable("This is not an Excel file. Save it as .xlsx or CSV.")
        self._check_size(sum(part.file_size for part in self._parts.values()))

    def count(self, path: str, name: bytes) -> int:
        """Counts a part's elements of one name. It is many times quicker than parsing them."""
        tags = [b"<" + name + after for after in (b" ", b">", b"/")]
        return sum(piece.count(tag) for piece in self._pieces(path) for tag in tags)

    def will_read(self, paths: list[str]) -> None:
        """Refuses parts that are too big together. Many sheets may name the same part."""
        self._size += sum(self._parts[path.lower()].file_size for path in paths)
        self._check_size(self._size)

    def elements(self, path: str, *names: str) -> list[tuple[str, Attributes]]:
        """Lists the elements of some names in a small part, in order."""
        self.will_read([path])
        collector = _Collector(names)
        self.parse(path, collector)
        return collector.found

    def links(self, path: str) -> dict[str, tuple[str, str]]:
        """Returns the kind and path of each part that a part refers to, by id. "" is the root."""
        folder, name = posixpath.split(path)
        listed = self.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        return {
            link["Id"]: (
                link["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for _, link in listed
        }

    def has(self, path: str) -> bool:
        return path.lower() in self._parts

    def parse(self, path: str, reader: PartReader) -> None:
        text: list[str] = []
        depth = 0

        def start(name: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > MAX_NESTING:
                raise TooBig(f"This spreadsheet is nested over {MAX_NESTING} deep. {_ADVICE}")
            self.padding += 1
            text.clear()
            reader.start(name.rpartition(":")[2], attributes)

        def end(name: str) -> None:
            nonlocal depth
            depth -= 1
            reader.end(name.rpartition(":")[2], "".join(text))
            text.clear()

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text.append
        parser.StartDoctypeDeclHandler = _refuse_doctype
        fed = 0
        for piece in self._pieces(path):
            piece = _STYLED_BLANKS.sub(b"", piece)
            parser.Parse(piece)
            fed += len(piece)
            if (
                self.padding > MAX_PADDING
                or max(fed - parser.CurrentByteIndex, sum(map(len, text))) > _MAX_TAG_OR_TEXT
                or len(parser.intern) > _MAX_XML_NAMES
            ):
                raise TooBig(
                    f"This spreadsheet is swollen with things that aren't cells. {_ADVICE}"
                )
        parser.Parse(b"", True)

    def _check_size(self, size: int) -> None:
        # zipfile never unpacks more than the size that a part declares.
        if size > self._max_size:
            raise TooBig(f"Unpacked, this is too big: the most is {self._max_size // MB} MB.")

    def _pieces(self, path: str) -> Iterator[bytes]:
        part = self._parts[path.lower()]
        # zipfile would unpack any other kind in one go, whatever its size.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(
                f"This spreadsheet is packed in a way that Excel never uses. {_ADVICE}"
            )
        with self._zip.open(part) as opened:
            while piece := opened.read(_PIECE_SIZE):
                yield piece


class _Collector(PartReader):
    _MAX_FOUND = 100_000

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.found: list[tuple[str, Attributes]] = []

    def start(self, name: str, attributes: Attributes) -> None:
        if name in self.names:
            self.found.append((name, attributes))
            if len(self.found) > self._MAX_FOUND:
                raise TooBig(f"This spreadsheet is swollen with styles or parts. {_ADVICE}")


def _refuse_doctype(*_: object) -> None:
    raise Unreadable(f"This spreadsheet defines XML entities, which Excel never does. {_ADVICE}")
