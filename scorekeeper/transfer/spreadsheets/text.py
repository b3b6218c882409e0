"""CSV, TSV and pasted cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from rules.text.dates import find_date
from rules.text.words import quoted
from scorekeeper.transfer.cells import figure_in
from scorekeeper.transfer.limits import MAX_ROWS_SAVED, Unreadable, check_count
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.grid import Grid, where
from scorekeeper.transfer.spreadsheets.headings import read_heading

# Two spaces stand for columns lined up by hand.
_SEPARATORS = ("\t", ";", "|", ",", "  ")
_TOLD = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_SAMPLE = 20_000
# Every row of our own export, which has no limit on rows, is longer than this.
_SHORTER_THAN_OURS = 36


def text_grid(text: str) -> Grid:
    if not text.strip():
        raise Unreadable("The file is empty.")
    if len(re.findall(r"[\x00-\x08\x0e-\x1a]", text[:_SAMPLE])) > 3 + len(text[:_SAMPLE]) // 25:
        raise Unreadable("This is not text, a spreadsheet (.xlsx) or JSON.")
    if len(text) < text.count("\n") * _SHORTER_THAN_OURS:
        check_count(text.count("\n"), MAX_ROWS_SAVED, "rows")
    if told := _TOLD.match(text):
        separator, text = told[1], text[told.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(text.lstrip()[:_SAMPLE], each))
    grid, widths = Grid(), list[int]()
    try:
        for number, cells in enumerate(_split(f"{text}\n", separator), start=1):
            if any("\n" in cell and _swallowed_rows(cell, separator) for cell in cells):
                raise csv.Error
            grid.add(number, cells)
            widths.append(len(cells))
    except (csv.Error, ValueError, TypeError):
        message = "A quotation mark here is never closed, or a cell is far too long."
        raise Unreadable(f"{where('', len(widths) + 1)}: {message}") from None
    if separator == ",":
        _check_commas(grid, widths)
    return grid


def check_spaces(text: str, reading: Reading) -> None:
    """Names the cause, where a file gave no games because only spaces part its cells."""
    sample = text[:_SAMPLE]
    if _fit(sample, " ") > max(_fit(sample, each) for each in _SEPARATORS):
        for number, line in enumerate(sample.split("\n"), start=1):
            if re.search(r"\S [-−(]?\d[\d,.]{2}", line) and not find_date(line):
                reading.problems[:] = [
                    f"{where('', number)}: The cells in {quoted(line)} are parted by single "
                    "spaces. Use commas or tabs, under a row of headings that names the sides."
                ]
                return


def _swallowed_rows(cell: str, separator: str) -> bool:
    """True if what looks like a long note is really the rows after a stray quotation mark."""
    # A quote that is never closed may have swallowed only the rest of its own row.
    rows = (line.split(separator) for line in cell.split("\n")[0 if cell[-1] == "\n" else 1 :])
    return any(
        len(cells) > 1
        and sum(figure_in(c.strip()) is not None for c in cells) >= min(2, len(cells) - 1)
        for cells in rows
    )


def _split(text: str, separator: str) -> Iterator[list[str]]:
    if separator == "  ":
        # An indent is an empty cell, as over a column of round numbers.
        return (re.split(r"\s{2,}|^\s", line.rstrip()) for line in io.StringIO(text))
    if separator == "|":
        text = re.sub(r"(?m)^[-:| +]{3,}$", "", text)
    # A pasted ditto mark is a quotation mark alone in its cell, which would open a quoted one.
    end = re.escape(separator) + r"\n"
    quoted_cell = rf'"[^{end}](?:[^"]++|"")*+"|"(?:[^"]++|"")*+(?<![{end}])"(?![^{end}])'
    pattern = rf'(?<![^{end}]) ?(?:(""(?![^{end}])|{quoted_cell})|"(?![^{end}]))'
    text = re.sub(pattern, lambda found: found[1] or "〃", text) if '"' in text else text
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")


def _fit(sample: str, separator: str) -> int:
    """Counts the cells that make sense with a separator.

    In 1,295;2,300 only the semicolon gives cells that are all numbers. `csv.Sniffer` knows nothing
    of scores, and no library finds columns that are lined up with spaces.
    """
    fit = 0
    with suppress(csv.Error):
        for cells in islice(_split(sample, separator), 100):
            for cell in cells if len(cells) > 1 else ():
                if re.search(r"\d\s*[;\t|]|[;\t|]\s*\d|\d  +\d", cell.strip()):
                    fit -= 2
                elif figure_in(cell.strip()) is not None or read_heading(cell.strip()).use:
                    fit += 1
    return fit


def _check_commas(grid: Grid, widths: list[int]) -> None:
    """Refuses a bare 1,295 among commas, which makes two cells and moves later scores along."""
    numbered = [any(cell.isdigit() for cell in row.cells) for row in grid.rows]
    both = list(zip(grid.rows, numbered, strict=True))
    headings = max((widths[row.number - 1] for row, figures in both if not figures), default=0)
    lengths = {widths[row.number - 1] for row, figures in both if figures}
    for row in grid.rows if headings > 1 and len(lengths) > 1 else ():
        for before, after in pairwise(row.cells) if widths[row.number - 1] > headings else ():
            if re.fullmatch(r"-?[1-9]\d?", before) and re.fullmatch(r"\d{3}", after):
                raise Unreadable(
                    f"{where('', row.number)}: There are more cells than headings. If a number "
                    "has a comma, as in 1,295, take that out or put the number in quotation marks."
                )
