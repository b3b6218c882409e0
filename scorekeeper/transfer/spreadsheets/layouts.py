"""Which of a table's columns belong to which side."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rules.text.dates import find_date
from rules.text.words import quoted
from scorekeeper.transfer.cells import read_names
from scorekeeper.transfer.reading import ColumnUse, Reading
from scorekeeper.transfer.spreadsheets.column_roles import read_columns
from scorekeeper.transfer.spreadsheets.columns import Column
from scorekeeper.transfer.spreadsheets.grid import letter, where
from scorekeeper.transfer.spreadsheets.headings import (
    FIGURES,
    PARTS,
    USES,
    plain,
    read_heading,
    round_number,
)
from scorekeeper.transfer.spreadsheets.tables import SCORE_SIZED, Table

_RUNNING = re.compile(r"\b(running (total|score|tall|sum)|cumulative|totals? so far|^running$)")
_EACH_ROUND = re.compile(r"\b(round|hand) (scores?|points)|(per|each|this) (round|hand)\b")


@dataclass
class SideColumns:
    """One side's columns.

    Its players are named in its heading or, row by row, in `name_columns`.
    """

    figures: list[Column]
    names: tuple[str, ...] = ()
    name_columns: Sequence[Column] = ()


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


def layouts_of(table: Table, reading: Reading) -> Iterator[Layout]:
    """Finds a table's layout, or several where games stand side by side under one heading row."""
    columns = read_columns(table, reading)
    place = table.where()
    uses = {column.use for column in columns}
    has_games = uses & {"date", "game", "round"} or any(
        c.round or c.caption == c.text != "" for c in columns
    )
    if {"summary", "name"} <= uses and not has_games and not any(c.chosen for c in columns):
        # Standings, which sum up games and hold none.
        return
    if any(column.round for column in columns) and _refuse_rows_of_parts(columns, table, reading):
        return
    _ignore_parts_beside_books(columns, place, reading)
    _mark_running_copies(columns)
    parts = _side_by_side(columns)
    for index, (own, shared) in enumerate(parts):
        part = [*shared, *own]
        try:
            sides = _sides(part)
        except ValueError as error:
            scored = any(column.size >= SCORE_SIZED or column.chosen for column in own)
            (reading.refuse if scored else reading.remark)(place, str(error))
            continue
        start = own[0].index if index else 0
        end = parts[index + 1][0][0].index if index + 1 < len(parts) else None
        captions = [" ".join(filter(None, row.cells[start:end])) for row in table.above[-20:]]
        captions += [column.caption for column in part]
        yield Layout(table, part, sides, list(filter(None, captions)))
    _report(columns, reading)


def _report(columns: list[Column], reading: Reading) -> None:
    named = any(column.use == "name" for column in columns)
    for column in columns:
        use = column.use if column.use in USES else "ignore"
        if use == "score" and column.label == column.text and not named:
            use = "side"
        label, example = column.text or letter(column.index), "".join(column.values[:1])
        reading.describe(ColumnUse(column.key, label, use, example))


def _refuse_rows_of_parts(columns: list[Column], table: Table, reading: Reading) -> bool:
    """Refuses rows such as Base and Count under columns of rounds, which would pass for games."""
    for column in (c for c in columns if c.use not in (*FIGURES, "note") and not c.chosen):
        headings = {value: read_heading(value) for value in column.values}
        parts = [v for v, h in headings.items() if h.use in (*PARTS, "books") and not h.label]
        if len(parts) > 1:
            row = next(row for row in table.body if row.at(column.index) == parts[0])
            reading.refuse(
                where(table.sheet, row.number, column.index),
                f"Rows such as {quoted(parts[0])} can't be read with the rounds across the top. "
                "Keep only each side's round totals, or put the rounds down the side.",
            )
            return True
    return False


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
        return column.caption == column.text == figures[-1].text
    return bool(column.label) and any(
        (other.use, other.round, other.side) == (column.use, column.round, column.side)
        and (other.key == column.key or column.use not in PARTS)
        for other in figures
    )


def _sides(columns: list[Column]) -> list[SideColumns]:
    """Groups columns into sides, or raises ValueError, naming what is missing."""
    figures = [column for column in columns if column.use in FIGURES]
    names = [column for column in columns if column.use == "name"]
    if not figures:
        raise ValueError("No column of scores was found under these headings.")
    outs = [column for column in columns if column.use == "went-out" and column.label]
    groups: dict[str, list[Column]] = defaultdict(list)
    for column in figures + outs:
        groups[column.side].append(column)
    if any(column.values for column in names):
        return _named_in_cells(names, figures + outs, groups)
    unlabelled = groups.pop("", [])
    if len(groups) < 2:
        raise ValueError("The players' names were not found, in the headings or in a column.")
    for column in unlabelled:
        _give_to_a_side(column, groups)
    sides = [SideColumns(own, read_names(own[0].label)) for own in groups.values()]
    return [side for side in sides if side.names]


def _give_to_a_side(column: Column, groups: dict[str, list[Column]]) -> None:
    """Gives a column with no name to a side.

    In Ann, Total, Bo, Total each total is its neighbour's. A lone one adds up the sides.
    """
    lefts = [own for own in groups.values() if any(c.index == column.index - 1 for c in own)]
    first = next(iter(groups.values()))
    if lefts and (lefts[0] is first or any(c.use == column.use for c in first[1:])):
        column.label = lefts[0][0].label
        lefts[0].append(column)
    elif column.chosen:
        raise ValueError(f"It isn't clear whose figures are under {quoted(column.text)}.")
    else:
        column.use = "ignore"


def _named_in_cells(
    names: list[Column], figures: list[Column], by_label: dict[str, list[Column]]
) -> list[SideColumns]:
    labelled = [own for label, own in by_label.items() if label]
    if len(labelled) > len(names) and all(round_number(own[0].label) for own in labelled):
        # Player, Score 1, Score 2.
        for column in figures:
            column.round, column.label = column.round or round_number(column.label), ""
        labelled = []
    for left, column in pairwise(figures) if len(names) == 1 else ():
        # Round 1, Total, Round 2, Total.
        if left.round and not column.round and sum(c.key == column.key for c in figures) > 1:
            column.round = left.round
    if labelled and len(by_label) == len(names):
        # Team, Score, Opponent, Opponent's score.
        labelled = list(by_label.values())
    groups = labelled if len(labelled) > 1 else _by_repeats(figures, len(names))
    if len(names) % len(groups):
        raise ValueError("It isn't clear which scores go with which names.")
    size = len(names) // len(groups)
    partners = [names[start : start + size] for start in range(0, len(names), size)]
    # "Team 2 score" goes with "Team 2", wherever it stands.
    by_number = {_number(own[0].label): own for own in groups}
    numbers = [_number(each[0].text) for each in partners]
    if size == 1 and sorted(numbers) == sorted(by_number):
        groups = [by_number[number] for number in numbers]
    return [SideColumns(own, (), each) for own, each in zip(groups, partners, strict=True)]


def _by_repeats(figures: list[Column], most: int) -> list[list[Column]]:
    """Groups columns by repeats: in Team, Score, Team, Score, each side has its own Score."""
    groups: dict[int, list[Column]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for column in figures:
        groups[seen[column.key] if most > 1 or not column.round else 0].append(column)
        seen[column.key] += 1
    return list(groups.values())


def _number(label: str) -> str:
    """Returns what tells one side's heading from another's: 2, b, or the win of "winning"."""
    words = [word for word in plain(label).split() if word not in ("team", "side", "player")]
    return words[0][:3] if words else ""
