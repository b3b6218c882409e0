"""Accounting for every figure on a sheet: what no game took or checked is listed as left out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from rules.text.words import counted, listed, quoted
from scorekeeper.transfer.cells import figure_in
from scorekeeper.transfer.spreadsheets.grid import Grid, Row, letter, where
from scorekeeper.transfer.spreadsheets.tables import Table

_SHOWN = 4


def figures_left_out(grid: Grid, tables: Sequence[Table]) -> Iterator[str]:
    """Lists the figures under the heading of their column, or else the first words of their row."""
    seen: dict[int, int] = defaultdict(int)
    unused_columns: dict[int, dict[int, str]] = defaultdict(dict)
    for table in tables:
        used = reduce(or_, table.used.values(), 0)
        width = max(len(row.cells) for row in (table.header, *table.body))
        headings = {at: table.header.at(at) for at in range(width) if not used >> at & 1}
        seen[table.header.number] |= sum(1 << at for at, c in enumerate(table.header.cells) if c)
        for row in table.body:
            seen[row.number] |= table.used[row.number]
            if headings and used:
                earlier = unused_columns.get(row.number)
                unused_columns[row.number] = earlier | headings if earlier else headings
    groups: dict[str, tuple[str, list[str]]] = {}
    for row in grid.rows:
        used = seen[row.number]
        for at, cell in enumerate(row.cells) if used + 1 != 1 << len(row.cells) else ():
            if not used >> at & 1 and figure_in(cell) is not None:
                name = _name(row, at, unused_columns.get(row.number, {}).get(at))
                if name not in groups:
                    groups[name] = (where(grid.name, row.number, at), [])
                groups[name][1].append(cell)
    for name, (place, cells) in groups.items():
        more = [counted(len(cells) - _SHOWN, "more figure")] * (len(cells) > _SHOWN)
        yield f"{place}: {name} not used: {listed(cells[:_SHOWN] + more)}."


def _name(row: Row, column: int, heading: str | None) -> str:
    if heading is not None:
        return f"{quoted(heading)} is" if heading else f"Column {letter(column)} is"
    words = (cell for cell in reversed(row.cells[:column]) if cell and figure_in(cell) is None)
    return next((f"Figures beside {quoted(word)} are" for word in words), "Stray figures are")
