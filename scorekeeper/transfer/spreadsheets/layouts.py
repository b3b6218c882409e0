"""How a table is laid out: its labelled columns, and any games that stand side by side."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.text.dates import find_date
from rules.text.words import quoted
from scorekeeper.transfer.labels import FIGURES, PARTS, USES, Label
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.column_roles import read_columns
from scorekeeper.transfer.spreadsheets.columns import Column, SideColumns
from scorekeeper.transfer.spreadsheets.grid import Row, where
from scorekeeper.transfer.spreadsheets.headings import plain, read_heading
from scorekeeper.transfer.spreadsheets.sides import sides_of
from scorekeeper.transfer.spreadsheets.tables import SCORE_SIZED, Table

_RUNNING = re.compile(r"\b(running (total|score|tall|sum)|cumulative|totals? so far|^running$)")
_TWO_SCORES = re.compile(r"\d\d?[,.]?\d{3} ?(?:[-–—−/:]|to) ?\d\d?[,.]?\d{3}")
_EACH_ROUND = re.compile(r"\b(round|hand) (scores?|points)|(per|each|this) (round|hand)\b")


@dataclass
class Layout:
    table: Table
    columns: list[Column]
    sides: list[SideColumns]
    # What is written over it, the nearest last.
    captions: list[str]

    def where(self, row: int, column: int | None = None) -> str:
        return where(self.table.sheet, row, column)

    @cached_property
    def by_use(self) -> dict[str, list[Column]]:
        found = defaultdict(list)
        for column in self.columns:
            found[column.use].append(column)
        return found

    @cached_property
    def has_round_columns(self) -> bool:
        return any(column.round for side in self.sides for column in side.figures)

    @property
    def leaves_open(self) -> list[str]:
        """The questions that its columns don't answer."""
        numbered = bool(self.by_use["round"])
        rows, sides = not (numbered or self.has_round_columns), not numbered and len(self.sides) < 2
        return ["rows"] * rows + ["sides"] * sides + ["scores"] * (not self.by_use["running"])

    @cached_property
    def odd_game(self) -> str:
        """Names a word among the games' numbers, which may have cut a game in two."""
        for column in (c for c in self.by_use["game"] if c.mostly(str.isdigit)):
            for row in self.table.body:
                text = row.at(column.index)
                if text and not text.isdigit() and read_heading(text).use != "total":
                    place = self.where(row.number, column.index)
                    return f" {place} has {quoted(text)}, where a game's number should be."
        return ""

    @cached_property
    def words(self) -> list[str]:
        """What its titles say, to tell running totals from final scores."""
        return [plain(text) for text in (self.table.sheet, self.table.title, *self.captions)]

    @cached_property
    def said_to_run(self) -> bool:
        return not self.by_use["running"] and any(map(_RUNNING.search, self.words))

    @cached_property
    def says_which(self) -> bool:
        """True if its titles or headings say whether the figures are running totals."""
        headings = [plain(column.text) for column in self.by_use["score"]]
        return self.said_to_run or any(map(_EACH_ROUND.search, [*self.words, *headings]))


def layouts_of(table: Table, reading: Reading) -> list[Layout]:
    """Finds a table's layout, or several where games stand side by side under one heading row."""
    columns = read_columns(table, reading)
    layouts = list(_layouts(table, columns, reading))
    named = any(column.use == "name" for column in columns)
    for column in columns:
        use = column.use if column.use in USES else "ignore"
        if use == "score" and column.label == column.text and not named:
            use = "side"
        elif use in ("name", *FIGURES) and column.side_number:
            use = f"{use}-{column.side_number}"
        label = Label(column.handle, column.title, column.chosen or use, bool(column.chosen))
        table.labels[column.index] = label
        reading.labels.setdefault(label.key, label)
    return layouts


def _layouts(table: Table, columns: list[Column], reading: Reading) -> Iterator[Layout]:
    place = table.where()
    uses = {column.use for column in columns}
    has_games = uses & {"date", "game", "round"} or any(
        c.round or c.caption == c.text != "" for c in columns
    )
    if {"summary", "name"} <= uses and not has_games and not any(c.chosen for c in columns):
        # Standings, which sum up games and hold none.
        return
    for row, column, message in _misleading_cells(columns, table):
        reading.refuse(where(table.sheet, row.number, column.index), message)
        return
    _ignore_parts_beside_books(columns, place, reading)
    _mark_running_copies(columns)
    parts = _side_by_side(columns)
    for index, (own, shared) in enumerate(parts):
        part = [*shared, *own]
        try:
            sides = sides_of(part, table, reading)
        except ValueError as error:
            scored = any(column.size >= SCORE_SIZED or column.chosen for column in own)
            (reading.refuse if scored else reading.remark)(place, str(error))
            continue
        start = own[0].index if index else 0
        end = parts[index + 1][0][0].index if index + 1 < len(parts) else None
        captions = [" ".join(filter(None, row.cells[start:end])) for row in table.above[-20:]]
        captions += [column.caption for column in part]
        yield Layout(table, part, sides, list(filter(None, captions)))


def _misleading_cells(columns: list[Column], table: Table) -> Iterator[tuple[Row, Column, str]]:
    """Finds 9150-8725, which would pass for a subtraction, and rows that would pass for games."""
    for column in (column for column in columns if column.use in ("score", "total", "running")):
        for row in table.body:
            if _TWO_SCORES.fullmatch(text := row.at(column.index)):
                yield (
                    row,
                    column,
                    f"{quoted(text)} looks like two scores. Give each side's score a column of "
                    "its own. If it is a subtraction, type the result.",
                )
    if not any(column.round for column in columns):
        return
    for column in (c for c in columns if c.use not in (*FIGURES, "note") and not c.chosen):
        headings = {value: read_heading(value) for value in column.values}
        parts = [v for v, h in headings.items() if h.use in (*PARTS, "books") and not h.label]
        if len(parts) > 1:
            yield (
                next(row for row in table.body if row.at(column.index) == parts[0]),
                column,
                f"Rows such as {quoted(parts[0])} can't be read with the rounds across the top. "
                "Keep only each side's round totals, or put the rounds down the side.",
            )


def _ignore_parts_beside_books(columns: list[Column], place: str, reading: Reading) -> None:
    """Ignores a round's parts where a column counts books, or refuses if no column has the points.

    Numbers of books are not points, so the other parts of such a round don't add up to it.
    """
    books = next((column for column in columns if column.use == "books"), None)
    parts = [column for column in columns if column.use in PARTS]
    if books is None or {"base", "count"} <= {column.use for column in parts}:
        return
    if not any(column.use in ("score", "total", "running") for column in columns):
        reading.refuse(place, f"{quoted(books.text)} counts books, and no column has the points.")
        return
    for column in parts:
        column.use = column.use if column.chosen else "ignore"


def _mark_running_copies(columns: list[Column]) -> None:
    """Marks as running totals a name's second column, where its figures start as the first's do."""
    first: dict[str, Column] = {}
    for column in columns:
        if column.use == "score" and column.label and not column.round and column.values:
            earlier = column if column.chosen else first.setdefault(column.side, column)
            scores, totals = earlier.figures[:2], column.figures[:2]
            if earlier is not column and len(scores) == 2 and totals == [scores[0], sum(scores)]:
                column.use = "running"


def _side_by_side(columns: list[Column]) -> list[tuple[list[Column], list[Column]]]:
    """Splits columns into each game's own, with those at the far left that all of them share."""
    named = any(column.use == "name" for column in columns)
    parts: list[list[Column]] = [[]]
    for column in columns:
        if _begins_another(column, parts[-1], named):
            parts.append([])
        parts[-1].append(column)
    if len(parts) > 1 and not any(column.use in FIGURES for column in parts[-1]):
        parts[-2:] = [parts[-2] + parts[-1]]
    sharing = ["round", "name", "label"]
    if len(parts) > 1 and any(c.use == "score" and c.caption == c.text for c in columns):
        # There is a column for each game, so a total beside them is the season's.
        parts = [[column for column in part if column.use != "total"] for part in parts]
        sharing.append("date")
    shared = [column for column in parts[0] if column.use in sharing]
    return [
        (part, [column for column in shared if all(column.use != own.use for own in part)])
        for part in parts
    ]


def _begins_another(column: Column, part: list[Column], named: bool) -> bool:
    figures = [other for other in part if other.use in FIGURES]
    if not figures or column.use not in FIGURES:
        return bool(figures) and column.use in {"round", "date"} & {other.use for other in part}
    captions = {column.caption, figures[-1].caption}
    if len(captions) == 2 and all(captions) and len({not find_date(c) for c in captions}) == 1:
        return True
    if named:
        return column.caption == column.text == figures[-1].text != ""
    return bool(column.label) and any(
        (other.use, other.round, other.side) == (column.use, column.round, column.side)
        and (other.key == column.key or column.use not in PARTS)
        for other in figures
    )
