"""Columns of figures that stand among the sides' own, and are nobody's scores."""

from collections import Counter
from collections.abc import Callable, Sequence

from rules.text.words import quoted
from scorekeeper.transfer.cells import figure_in, read_names
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.columns import Column
from scorekeeper.transfer.spreadsheets.grid import where
from scorekeeper.transfer.spreadsheets.tables import Table

_SAMPLE = 50
_MAX_SIDES_COMPARED = 30
# A column's figure in one row, and the other sides' figures beside it.
Beside = tuple[int, list[int]]
_WORKED_OUT: dict[str, Callable[[list[int]], int]] = {
    "the sum of the scores": sum,
    "the gap between the scores": lambda scores: max(scores) - min(scores),
}


def leave_out_derived_columns(columns: Sequence[Column], table: Table, reading: Reading) -> None:
    """Leaves out columns that are nobody's scores, in a table with its sides in its headings."""
    sides = [column for column in columns if column.use == "score" and column.label]
    if not 2 < len({side.side for side in sides}) == len(sides) <= _MAX_SIDES_COMPARED:
        return
    # Partners joined by & are surely a side. A column that is worked out tends to come last.
    for column in reversed([s for s in sides if not s.chosen and len(read_names(s.label)) < 2]):
        others = [side for side in sides if side is not column and side.use == "score"]
        teams = [side for side in others if len(read_names(side.label)) > 1]
        place = where(table.sheet, table.header.number, column.index)
        if has_a_partner(column, others, table):
            continue
        if what := _what_else(column, teams if len(teams) > 1 else others, table):
            column.use = "ignore"
            reading.remark(place, f"{quoted(column.text)} is not used, as it is {what}.")
        elif len(teams) > 1 and column.figures:
            reading.remark(place, f"{quoted(column.text)} is taken for a player with no partner.")


def has_a_partner(column: Column, others: Sequence[Column], table: Table) -> bool:
    """True if another column repeats this one's figures, as where partners have a column each."""
    rows = _rows(column, others, table)
    counts = [Counter([own, *beside]) for own, beside in rows]
    return any(len(each) > 1 for each in counts) and all(min(c.values()) > 1 for c in counts)


def _what_else(column: Column, others: Sequence[Column], table: Table) -> str:
    """Says what a column is, if its figures show that it is no side's."""
    rows = _rows(column, others, table)
    # One row, or figures in round hundreds, could fit by chance.
    if len({tuple(beside) for _, beside in rows}) < 2 or not any(
        figure % 50 for _, beside in rows for figure in beside
    ):
        return ""
    first, *rest = (own for own, _ in rows)
    if first and set(rest) == {first} and (len(rest) > 1 or first % 500 == 0):
        return "the same in every row"
    for what, work_out in _WORKED_OUT.items():
        if all(abs(own) == abs(work_out(beside)) for own, beside in rows):
            return what
    return ""


def _rows(column: Column, others: Sequence[Column], table: Table) -> list[Beside]:
    rows = []
    for row in table.body[:_SAMPLE]:
        beside = [f for other in others if (f := figure_in(row.at(other.index))) is not None]
        if (own := figure_in(row.at(column.index))) is not None and len(beside) > 1:
            rows.append((own, beside))
    return rows
