"""What each column of a table holds, by its headings and by what is under them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from statistics import median

from rules.dates import find_date, written_date
from rules.words import quoted
from scorekeeper.names import name_key
from scorekeeper.transfer.bounds import MOST_CELLS, check_count
from scorekeeper.transfer.cells import figure_in, is_blank
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.sheets.grid import Row, letter, where
from scorekeeper.transfer.sheets.headings import (
    ALSO_NAMES,
    FIGURES,
    Heading,
    plain,
    read_heading,
    round_number,
)
from scorekeeper.transfer.sheets.tables import SCORE_SIZED, Table

_SAMPLE = 200
_side_key = lru_cache(maxsize=2048)(name_key)
_NUMBERING = re.compile(r"(?i)#|no\.?|nr\.?|num|number|r|h|g")


@dataclass
class Column:
    index: int
    # All of its headings, top to bottom.
    text: str
    # One of headings.USES; or "label" for words about each row; or blank while it is not known.
    use: str
    round: int | None
    label: str
    values: list[str]
    # Set where a heading is about one game: "Game 2", or a date.
    caption: str = ""
    chosen: bool = False

    @property
    def key(self) -> str:
        return name_key(self.text) or letter(self.index).lower()

    @property
    def side(self) -> str:
        return _side_key(self.label)

    @cached_property
    def figures(self) -> list[int]:
        return [figure for value in self.values if (figure := figure_in(value)) is not None]

    @property
    def is_numeric(self) -> bool:
        return bool(self.values) and len(self.figures) * 3 >= len(self.values)

    @property
    def size(self) -> float:
        return median(map(abs, self.figures or [0]))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(value)) for value in self.values) * 2 > len(self.values)


def read_columns(table: Table, reading: Reading) -> list[Column]:
    columns = list(_headed(table))
    for column in columns:
        choices = reading.choices.columns
        if use := choices.get(column.key) or choices.get(letter(column.index).lower()):
            column.chosen = True
            column.use, column.label = (
                ("score", column.text) if use == "side" else (use, column.label)
            )
    usual = max((column.size for column in columns if column.use != "date"), default=0)
    named = any(column.use == "name" and not column.is_numeric for column in columns)
    for column in columns:
        if not column.chosen:
            column.use = _settled(column, columns, usual, named)
    _find_rounds(columns)
    _number_the_openings(columns)
    _find_names(columns)
    for column in columns:
        if not column.use:
            _give_up_on(column, columns, table, reading)
    return columns


def _headed(table: Table) -> Iterator[Column]:
    rows = [table.header, *table.body]
    width = max(len(row.cells) for row in rows)
    check_count(width * len(rows), MOST_CELLS, "cells")
    values: dict[int, list[str]] = defaultdict(list)
    for row in table.body:
        if any(figure_in(cell) is not None for cell in row.cells):
            for index, cell in enumerate(row.cells):
                if len(values[index]) < _SAMPLE and not is_blank(cell):
                    values[index].append(cell)
    uppers = [_spread(row, table.header, width) for row in _upper_rows(table)]
    for index in range(width):
        text = table.header.at(index)
        earlier = table.earlier.at(index) if table.earlier else ""
        if not text and read_heading(earlier).use not in ("", *FIGURES) and values[index]:
            text = earlier
        column = _column(index, text, values[index])
        for upper in uppers:
            _add_upper_heading(column, upper[index])
        if column.text or column.values:
            yield column


def _column(index: int, text: str, values: list[str]) -> Column:
    heading = read_heading(text)
    if find_date(text) or (heading.use == "game" and heading.label):
        return Column(index, text, "", None, "", values, caption=text)
    if text[:1].isdigit() and (number := round_number(text)):
        heading = heading if heading.use else Heading("", number)
    elif not heading.use and not heading.round and len(text) > 3 and round_number(text):
        heading = Heading("", round_number(text))
    elif _NUMBERING.fullmatch(text) and all((figure_in(v) or 0) < SCORE_SIZED for v in values[:3]):
        heading = Heading()
    return Column(index, text, heading.use, heading.round, heading.label, values)


def _upper_rows(table: Table) -> Iterator[Row]:
    """The nearest first. A lone cell at the left is a title, and no heading."""
    left = next(at for at, cell in enumerate(table.header.cells) if cell)
    for distance, row in enumerate(reversed(table.above[-2:]), start=1):
        written = [at for at, cell in enumerate(row.cells) if cell]
        if row.number != table.header.number - distance or max(written) <= left + (
            len(written) < 2
        ):
            return
        yield row


def _spread(upper: Row, header: Row, width: int) -> list[str]:
    """A heading that spans several columns is written over the first of them."""
    spread = [upper.at(0)]
    for index in range(1, width):
        spread.append(upper.at(index) or (spread[-1] if header.at(index) else ""))
    return spread


def _add_upper_heading(column: Column, text: str) -> None:
    if not text:
        return
    upper = _column(column.index, text, column.values)
    if not column.text:
        vars(column).update(vars(upper))
    elif column.use in ("", "books", "opening", "went-out", "ignore", "summary", *FIGURES):
        before = (column.use, column.round, column.label)
        if upper.use in (*FIGURES, "summary") and not column.use:
            column.use = upper.use
        elif upper.use == "running" and column.use in ("score", "total"):
            column.use = "running"
        column.caption = column.caption or upper.caption
        column.round = column.round or upper.round
        column.label = column.label or upper.label
        if before != (column.use, column.round, column.label):
            column.text = f"{text} {column.text}"


def _settled(column: Column, columns: Sequence[Column], usual: float, named: bool) -> str:
    """The use that a column's values bear out. `usual` is the size of the table's scores."""
    use, small = column.use, column.size < min(SCORE_SIZED / 2, usual / 10)
    if plain(column.text) in ALSO_NAMES and not named and _is_a_players(column, columns, usual):
        column.label = column.text
        return "score"
    if use == "name" and column.is_numeric:
        column.label = column.text
        return "ignore" if small or named else "score"
    if use in ("winner", "loser") and any(other.use == "loser" for other in columns):
        return "ignore" if column.is_numeric else "name"
    if use == "winner" and _has_own_score(column, columns):
        return "name"
    if use == "opening" and not _are_openings(column.figures):
        return "count" if column.is_numeric and not small else "ignore"
    if (
        use == "date"
        and column.values
        and not any(map(re.compile(r"\d{2}|\d\W\d").search, column.values))
    ):
        return "ignore"
    if use == "place" and column.mostly(round_number):
        return "ignore"
    if use == "went-out" and column.size >= SCORE_SIZED / 2:
        return "bonus"
    if use in ("books", "base") and column.figures and max(map(abs, column.figures)) < 30:
        return "books"
    if use == "books":
        return "bonus" if column.figures else "ignore"
    if use in FIGURES and column.values and not any(re.search(r"\d", v) for v in column.values):
        return "ignore"
    if use == "count" and small and column.figures and len(columns) > 3 and column.key == "table":
        return "ignore"
    if use:
        return use
    if column.values and column.mostly(find_date):
        return "date"
    if column.round or (column.caption and named):
        return "score"
    if column.label and not named and not _counts_rounds(column) and _may_be_a_side(column, usual):
        return "score"
    return ""


def _is_a_players(column: Column, columns: Sequence[Column], usual: float) -> bool:
    """Whether Max is somebody, and not the highest of the others' scores."""
    others = {figure for other in columns if other is not column for figure in other.figures}
    is_a_copy = {*column.figures} <= others
    return usual / 10 < column.size < 20_000 and not is_a_copy and column.use != "round"


def _has_own_score(column: Column, columns: Sequence[Column]) -> bool:
    return any(c.use in FIGURES and c.label.lower().startswith("win") for c in columns) and any(
        c.use == "name" or c.label.lower().startswith("los") for c in columns if c is not column
    )


def _may_be_a_side(column: Column, usual: float) -> bool:
    if not column.values:
        return True
    figures = column.figures
    if not figures:
        # A lone score that can't be read is still a score, and is refused in its place.
        return len(column.values) == 1 and bool(re.search(r"\d{3}", column.values[0]))
    steady = len(figures) > 2 and {b - a for a, b in pairwise(figures)} <= {0, 1} and any(figures)
    # Every card is worth a multiple of five; minutes, years and table numbers seldom all are.
    odd = any(figure % 5 for figure in figures)
    tiny = max(map(abs, figures)) < usual / 10 and (odd or len(figures) > 3) and any(figures)
    return column.is_numeric and not tiny and not (steady and odd)


def _are_openings(figures: list[int]) -> bool:
    return len(set(figures)) <= 6 and all(15 <= f <= 300 and f % 5 == 0 for f in figures)


def _counts_rounds(column: Column) -> bool:
    """Whether it goes 1, 2, 3, and perhaps starts again."""
    numbers = [number for value in column.values if (number := round_number(value))]
    labels = sum(read_heading(value).use in FIGURES for value in column.values)
    steps = all(b in (1, a, a + 1) for a, b in pairwise(numbers))
    enough = (len(numbers) + labels) * 3 >= len(column.values) * 2
    return bool(numbers) and numbers[0] == 1 and steps and enough


def _find_rounds(columns: Sequence[Column]) -> None:
    """Among columns whose heading says nothing."""
    dates = next((column.values for column in columns if column.use == "date"), [])
    for column in columns:
        if column.use or not column.values:
            continue
        has_rounds = any(c.round or (c.use == "round" and c.text) for c in columns)
        numbers = [number for value in column.values if (number := round_number(value))]
        spelled = column.mostly(lambda value: read_heading(value).round)
        if column.mostly(lambda value: read_heading(value).use == "game"):
            column.use = "game"
        elif column.mostly(lambda value: read_heading(value).use in FIGURES) and not numbers:
            column.use = "label"
        elif spelled or (_counts_rounds(column) and not has_rounds):
            # Numbers that never start again may just count the rows.
            once = numbers.count(1) == 1 and not spelled
            games = (
                len(set(dates)) > 1 or len(numbers) > 12 or any(c.use == "game" for c in columns)
            )
            column.use = "ignore" if once and games and len(numbers) > 1 else "round"
        elif not column.label and _rise_like_openings(column):
            column.use = "opening"
        elif not column.text and column.index == columns[0].index and column.size > 20_000:
            column.use = "date" if column.mostly(written_date) else ""
    if not any(column.use == "round" or column.round for column in columns):
        for column in columns:
            if column.use == "opening" and not column.label and _rise_like_openings(column):
                column.use = "round"


def _number_the_openings(columns: Sequence[Column]) -> None:
    """Where the columns of the rounds are headed 50, 90, 120 and 150."""
    openings = sorted({column.round for column in columns if column.round})
    if _are_openings(openings):
        for column in columns:
            column.round = column.round and openings.index(column.round) + 1


def _rise_like_openings(column: Column) -> bool:
    figures = column.figures
    order = sorted(set(figures))
    if len(order) < 3 or not _are_openings(figures) or figures[0] != order[0]:
        return False
    return all(order.index(b) in (0, order.index(a) + 1) for a, b in pairwise(figures)) and all(
        a != b for a, b in pairwise(figures)
    )


def _find_names(columns: Sequence[Column]) -> None:
    """With no names in the headings, they are in the first column of words."""
    if any(column.use == "name" for column in columns):
        return
    words = [c for c in columns if not c.use and c.values and not c.is_numeric]
    labels = {column.side for column in columns if column.use in FIGURES} - {""}
    if len(labels) > 1:
        # Home, Away, Home score, Away score; or Us, Our score, Them, Their score.
        scores = {c.index for c in columns if c.use in FIGURES and c.label != c.text}
        names = [c for c in words if c.side in labels or (c.label and c.index + 1 in scores)]
        if len(names) == len(labels) and all(len(c.values[0]) > 1 for c in names):
            for column in names:
                column.use = "name"
        return
    if words:
        words[0].use = "name"
        for column in columns:
            if not column.use and column.caption and column.is_numeric:
                column.use = "score"


def _give_up_on(column: Column, columns: Sequence[Column], table: Table, reading: Reading) -> None:
    place = where(table.sheet, table.header.number, column.index)
    column.use = "ignore"
    if not column.is_numeric:
        if not column.label or column is columns[0]:
            column.use = "label"
        elif any(abs(figure) >= SCORE_SIZED for figure in column.figures):
            reading.remark(place, f"{quoted(column.text)} is not used, though it has figures.")
    elif column.label:
        reading.remark(place, f"{quoted(column.text)} is not used, though it has figures.")
    elif column.size >= SCORE_SIZED and not _counts_rounds(column):
        left = next((other for other in columns if other.index == column.index - 1), None)
        if left and left.use == "score" and left.values[:1] == column.values[:1]:
            column.use, column.label, column.round = "running", left.label, left.round
        elif column.figures != sorted(column.figures) or len(column.figures) < 20:
            reading.refuse(place, "This column has figures but no heading. Say whose they are.")
