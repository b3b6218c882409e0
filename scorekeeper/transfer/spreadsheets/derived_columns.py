"""Columns of figures that stand among the sides' own, and are nobody's scores."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap

from rules.text.words import quoted
from scorekeeper.transfer.cells import figure_in, read_names
from scorekeeper.transfer.labels import FIGURES
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.columns import Column
from scorekeeper.transfer.spreadsheets.headings import read_heading
from scorekeeper.transfer.spreadsheets.tables import Table

_SAMPLE = 50
_MAX_SIDES_COMPARED = 30
# A column's figure in one row, and the other sides' figures beside it.
Beside = tuple[int, list[int]]
_WORKED_OUT: dict[str, Callable[[int, list[int]], bool]] = {
    "the sum of the scores": lambda own, scores: own == sum(scores),
    "the gap between the scores": lambda own, scores: abs(own) == max(scores) - min(scores),
    "the highest score": lambda own, scores: own == max(scores),
    "the lowest score": lambda own, scores: own == min(scores),
}


def leave_out_derived_columns(columns: Sequence[Column], table: Table, reading: Reading) -> None:
    """Leaves out columns that are nobody's scores, in a table with its sides in its headings."""
    sides = [column for column in columns if column.use == "score" and column.label]
    if not 2 < len({side.side for side in sides}) == len(sides) <= _MAX_SIDES_COMPARED:
        return
    teams = [side for side in sides if len(read_names(side.label)) > 1]
    # Partners joined by & are surely a side. A column that is worked out tends to come last.
    for column in reversed([side for side in sides if not side.chosen and side not in teams]):
        if column.side in reading.known_names:
            continue
        others = [side for side in sides if side is not column and side.use == "score"]
        rows = list(_rows(column, teams if len(teams) > 1 else others, table))
        if what := _what_else(column, rows):
            column.use = "ignore"
            message = f"{quoted(column.text)} is taken for {what}, and no player."
            reading.remark(table.where(column.index), message)


def ask_about_lone_names(columns: Sequence[Column], table: Table, reading: Reading) -> None:
    """Asks about one name's figures beside two pairs': they may be a fifth player's, or a pot."""
    sides = [column for column in columns if column.use in FIGURES and column.label]
    teams = {side.side: side for side in sides if len(read_names(side.label)) > 1}
    for column in sides if 1 < len(teams) <= _MAX_SIDES_COMPARED else ():
        bare = column.label == column.text and not (column.chosen or column.side in teams)
        if bare and any(_rows(column, list(teams.values()), table)):
            question = f"Is {quoted(column.text)}, and any like it, a player with no partner?"
            is_known = column.side in reading.known_names
            place = table.where(column.index)
            answer = reading.answer("alone") if is_known else reading.ask("alone", place, question)
            column.use = "ignore" if answer == "ignore" else column.use
            column.is_doubted = True


def _what_else(column: Column, rows: list[Beside]) -> str:
    """Says what a column is, if its figures show that it is no side's."""
    # Partners who have a column each repeat each other.
    paired = all(min(Counter([own, *beside]).values()) > 1 for own, beside in rows)
    # One row, or figures in round hundreds, could fit by chance, unless the heading hints at it.
    varied = len({tuple(each) for _, each in rows}) > 1 and any(f % 50 for _, b in rows for f in b)
    copied = all(own in beside for own, beside in rows)
    if paired or not ((varied and not copied) or read_heading(column.text).use):
        return ""
    first, *rest = (own for own, _ in rows)
    if first and set(rest) == {first} and (len(rest) > 1 or first % 500 == 0):
        return "a figure that is the same in every row"
    return next((what for what, fits in _WORKED_OUT.items() if all(starmap(fits, rows))), "")


def _rows(column: Column, others: Sequence[Column], table: Table) -> Iterator[Beside]:
    for row in table.body[:_SAMPLE]:
        beside = [f for other in others if (f := figure_in(row.at(other.index))) is not None]
        if (own := figure_in(row.at(column.index))) is not None and len(beside) > 1:
            yield own, beside
