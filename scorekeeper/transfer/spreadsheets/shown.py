"""What the user is shown of a sheet: its tables with their labels, and whatever is left out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from rules.text.words import format_number, listed, quoted
from scorekeeper.transfer.cells import figure_in, is_blank
from scorekeeper.transfer.labels import ShownCell, ShownTable
from scorekeeper.transfer.spreadsheets.grid import Grid, Row, letter, where
from scorekeeper.transfer.spreadsheets.tables import Table

_CELLS_NAMED = 4
_ROWS_SHOWN = 60
_TABLES_SHOWN = 20


def shown_tables(tables: Sequence[Table], *, mark_unused: bool) -> Iterator[ShownTable]:
    """Yields the top of each table that has a label which those above it lack."""
    seen: set[str] = set()
    shown = 0
    for table in tables:
        labels = [*table.labels.values(), *table.row_labels.values()]
        if shown == _TABLES_SHOWN or seen.issuperset(label.key for label in labels):
            continue
        seen.update(label.key for label in labels)
        shown += 1
        labelled = {row for row, _ in table.row_labels}
        body = [
            row for at, row in enumerate(table.body) if at < _ROWS_SHOWN or row.number in labelled
        ]
        titles = (table.sheet, *(max(row.cells) for row in table.above[-3:][:1]))
        yield ShownTable(
            ": ".join(filter(None, titles)),
            [(letter(at), label) for at, label in sorted(table.labels.items())],
            [(row.number, _cells(row, table, mark_unused)) for row in body],
            len(table.body) - len(body),
        )


def _cells(row: Row, table: Table, mark_unused: bool) -> list[ShownCell]:
    used = table.used[row.number]
    return [
        ShownCell(
            row.at(at),
            label.use == "ignore" or (mark_unused and _is_unused_figure(row, at, used)),
            table.row_labels.get((row.number, at)),
        )
        for at, label in sorted(table.labels.items())
    ]


def _is_unused_figure(row: Row, column: int, used: int) -> bool:
    return not used >> column & 1 and figure_in(row.at(column)) is not None


def left_out(grid: Grid, tables: Sequence[Table]) -> Iterator[str]:
    """Lists each column that is not used, and then any other figure, by its row's words."""
    seen: dict[int, int] = defaultdict(int)
    for table in tables:
        ever = reduce(or_, table.used.values(), 0)
        unused = 0
        for at, label in table.labels.items() if ever else ():
            if label.use in ("ignore", "other-names") or not ever >> at & 1:
                rows = [row for row in table.body if not is_blank(row.at(at))]
                is_words = label.use not in ("ignore", "other-names")
                if rows and not (is_words and all(figure_in(r.at(at)) is None for r in rows)):
                    unused |= 1 << at
                    what = "is not used" if label.use != "other-names" else "has no side's players"
                    cells = _some([row.at(at) for row in rows])
                    place = where(grid.name, rows[0].number, at)
                    yield f"{place}: {quoted(label.heading)} {what}: {cells}."
        seen[table.header.number] |= sum(1 << at for at, c in enumerate(table.header.cells) if c)
        for row in table.body:
            seen[row.number] |= table.used[row.number] | unused
    groups: dict[str, tuple[str, list[str]]] = {}
    for row in grid.rows:
        used = seen[row.number]
        for at, cell in enumerate(row.cells) if used + 1 != 1 << len(row.cells) else ():
            if _is_unused_figure(row, at, used):
                words = (c for c in reversed(row.cells[:at]) if c and figure_in(c) is None)
                name = next((f"Figures beside {quoted(word)}" for word in words), "Stray figures")
                groups.setdefault(name, (where(grid.name, row.number, at), []))[1].append(cell)
    for name, (place, figures) in groups.items():
        yield f"{place}: {name} are not used: {_some(figures)}."


def _some(cells: list[str]) -> str:
    more = [f"{format_number(len(cells) - _CELLS_NAMED)} more"] * (len(cells) > _CELLS_NAMED)
    return listed([cell[:40] for cell in cells[:_CELLS_NAMED]] + more)
