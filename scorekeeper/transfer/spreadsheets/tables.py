"""Finding the tables on a sheet: one under another, or side by side."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from rules.fingerprints import digest
from rules.text.dates import find_date
from scorekeeper.transfer.cells import figure_in, is_blank
from scorekeeper.transfer.labels import FIGURES, Label
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.grid import Grid, Row, where
from scorekeeper.transfer.spreadsheets.headings import (
    ALSO_NAMES,
    Heading,
    plain,
    read_heading,
    round_number,
)

# Round numbers, ranks and counts of books stay under this; most scores don't.
SCORE_SIZED = 100
_DITTO = {'"', "''", "〃", "”", "“", "″", "’’", "same", "Same", "same day", "ditto", "Ditto"}
# As in "Game | 2".
_CAPTIONS = (Heading("game"), Heading("date"))
_ABOUT_THE_ROW = ("ignore", "winner", "went-out", "opening", "note", "place", "summary")


@dataclass
class Table:
    sheet: str
    # The rows of words over the headings: titles, or the upper rows of the headings.
    above: list[Row]
    header: Row
    body: list[Row] = field(default_factory=list)
    # What the sheet says of itself before its first table.
    title: str = ""
    # The headings of the table above, for when only the names are written again.
    earlier: Row | None = None
    # The cells that a game took or checked: for each row's number, a bit for each column.
    used: dict[int, int] = field(default_factory=lambda: defaultdict(int))
    # By column; and for a paper sheet's rows, by the row's number and the column of its name.
    labels: dict[int, Label] = field(default_factory=dict)
    row_labels: dict[tuple[int, int], Label] = field(default_factory=dict)

    @property
    def headings(self) -> str:
        """A digest of its headings, under which its labels are remembered."""
        return digest([plain(cell) for cell in self.header.cells])

    def where(self, column: int | None = None) -> str:
        return where(self.sheet, max(self.header.number, 1), column)

    def use(self, row: int, column: int) -> None:
        self.used[row] |= 1 << column if column >= 0 else 0


def find_tables(grid: Grid, reading: Reading) -> Iterator[Table]:
    if grid.title:
        yield Table(grid.name, [], grid.rows[0], grid.rows[1:], grid.title)
        return
    for rows in _strips(list(_without_dittos(grid.rows))):
        yield from _stacked(grid.name, rows, reading)


def _without_dittos(rows: list[Row]) -> Iterator[Row]:
    above: dict[int, str] = {}
    for row in rows:
        if not _DITTO.isdisjoint(row.cells):
            cells = [above.get(at, "") if c in _DITTO else c for at, c in enumerate(row.cells)]
            row = Row(row.number, cells) if any(cells) else row
        above.update(pair for pair in enumerate(row.cells) if pair[1])
        yield row


def _strips(rows: list[Row]) -> Iterator[list[Row]]:
    """Cuts the sheet at an empty column, if what follows is a table of its own."""
    cells: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell and len(cells[column]) < 50:
                cells[column].append(cell)
    runs = groupby(enumerate(sorted(cells)), key=lambda pair: pair[1] - pair[0])
    blocks = [[column for _, column in run] for _, run in runs]
    starts = [0]
    for index, block in enumerate(blocks[1:], start=1):
        before = [cells[c] for earlier in blocks[:index] for c in earlier if c >= starts[-1]]
        if _stands_alone([cells[column] for column in block], before):
            starts.append(block[0])
    if len(starts) == 1:
        yield rows
        return
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        parts = (row for row in rows if any(row.cells[start:end]))
        yield [Row(row.number, [""] * start + row.cells[start:end]) for row in parts]


def _stands_alone(block: list[list[str]], before: list[list[str]]) -> bool:
    def scored(columns: list[list[str]]) -> int:
        return sum(any(abs(figure_in(c) or 0) >= SCORE_SIZED for c in cells) for cells in columns)

    if any(read_heading(cell).use == "summary" for cells in block for cell in cells[:3]):
        return not scored(block[:1])
    first = [read_heading(cell) for cell in block[0][:3]]
    if scored(block[:1]) or any(each.use == "name" and each.label for each in first):
        return False
    return min(scored(block), scored(before)) >= (1 if len(block) == len(before) == 2 else 2)


def _stacked(sheet: str, rows: list[Row], reading: Reading) -> Iterator[Table]:
    figures = [_figure_columns(row) for row in rows]
    table: Table | None = None
    words: list[Row] = []
    for index, row in enumerate(rows):
        if not figures[index]:
            words.append(row)
            continue
        coming = set[int]().union(*takewhile(bool, figures[index : index + 4] if words else ()))
        if (at := _header_among(words, coming, table)) is not None:
            following = _next_table(sheet, words, at, table)
            if table and following is not table:
                yield table
            table = following
        elif table:
            table.body += words
        elif sum(abs(figure_in(row.cells[c]) or 0) >= SCORE_SIZED for c in figures[index]) < 2:
            words = [*words[-20:], row]
            continue
        else:
            # The user may still say what each column holds.
            above = words[-1] if words and words[-1].number == row.number - 1 else None
            is_headed = above and all(map(above.at, figures[index]))
            header = above if above and is_headed else Row(row.number - 1, [])
            table = Table(sheet, words[:-1] if is_headed else words, header)
            if not (is_headed or reading.choices.columns):
                message = "These figures have no headings. Add a row that says whose they are."
                reading.refuse(where(sheet, row.number), message)
        table.body.append(row)
        words = []
    if table:
        table.body += words
        yield table
    elif not sheet and len(rows) > 1 and not figures[0] and figures[1]:
        # No heading is known, so the user will have to say.
        yield Table(sheet, [], rows[0], rows[1:])


def _next_table(sheet: str, words: list[Row], at: int, table: Table | None) -> Table:
    header, body = words[at], words[at + 1 :]
    corner, *others = (cell for cell in header.cells if cell)
    if _is_round(corner) and not any(read_heading(cell).round for cell in others):
        # "Round 2 | Ann | Bo" heads one round, and the game goes on.
        body.insert(0, Row(header.number, [cell * (cell == corner) for cell in header.cells]))
        header = Row(header.number, ["Round" if cell == corner else cell for cell in header.cells])
        if table and table.header.cells == header.cells:
            table.body += words[:at] + body
            return table
    if table is None:
        titles = (max(row.cells) for row in words[:at] if sum(map(bool, row.cells)) == 1)
        return Table(sheet, words[:at], header, body, " ".join(titles))
    # Rows of words between two tables head the lower one, except a footer such as Winner.
    gaps = [each for each in range(1, at) if words[each].number > words[each - 1].number + 1]
    start = gaps[0] if gaps and _is_about_a_row(words[0]) else 0
    table.body += words[:start]
    return Table(sheet, words[start:at], header, body, table.title, table.header)


def _figure_columns(row: Row) -> set[int]:
    columns = {at for at, cell in enumerate(row.cells) if figure_in(cell) is not None}
    if not columns:
        return columns
    written = [cell for cell in row.cells if cell]
    if len(columns) == 1 and len(written) == 1:
        # A year for a title.
        return set() if 1900 < (figure_in(written[0]) or 0) < 2100 else columns
    if len(columns) == 1 and len(written) <= 4 and read_heading(written[0]) in _CAPTIONS:
        return set()
    return set() if _numbers_the_rounds(row, columns) else columns


def _numbers_the_rounds(row: Row, columns: set[int]) -> bool:
    """True for headings such as Team, 1, 2, 3, 4, Total; or Team, 50, 90, 120, 150."""
    numbers = {figure_in(row.cells[column]) or 0 for column in columns}
    if len(numbers) < 2 or max(numbers) > 300:
        return False
    others = [read_heading(c) for at, c in enumerate(row.cells) if c and at not in columns]
    if numbers == set(range(1, len(numbers) + 1)):
        known = (Heading("name"), Heading("round"))
        ends_in_total = row.cells[-1] and read_heading(row.cells[-1]).use == "total"
        return not others or bool(ends_in_total) or any(each in known for each in others)
    return Heading("name") in others and min(numbers) >= 15 and not any(o.label for o in others)


def _header_among(words: list[Row], figures: set[int], table: Table | None) -> int | None:
    def may_begin(at: int) -> bool:
        """True if a row may head a table. Within a game, "Dealer | Bo | Cy" does not."""
        if table is None or not _is_about_a_row(row := words[at]):
            return True
        before = words[at - 1] if at else table.body[-1]
        return row.number > before.number + 1 or (
            row.cells[1:] == table.header.cells[1:]
            and (row.cells[0] == table.header.cells[0] or _is_round(row.cells[0]))
        )

    last = range(len(words))[-20:]
    found = [at for at in last if _is_header(words[at], figures) and may_begin(at)]
    if len(found) > 1 and found[-2] == found[-1] - 1 and _gives_units(words[found[-1]], figures):
        return found[-2]
    return found[-1] if found else None


def _is_header(row: Row, figures: set[int]) -> bool:
    over = [read_heading(cell) for column in figures if not is_blank(cell := row.at(column))]
    if any(each.use in (*FIGURES, "summary") for each in over):
        return len(over) > 1 or any(read_heading(c).use in ("name", "loser") for c in row.cells)
    return sum(each.use not in _ABOUT_THE_ROW for each in over) > 1


def _is_round(cell: str) -> bool:
    return bool(read_heading(cell).round and not read_heading(cell).label)


def is_round_title(row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1 and _is_round(max(row.cells))


def _is_about_a_row(row: Row) -> bool:
    first = next(filter(None, row.cells))
    if plain(first) in ALSO_NAMES:
        return False
    heading = read_heading(first.partition(":")[0])
    heads_columns = any(read_heading(cell).use in ("round", "date") for cell in row.cells)
    return not heads_columns and (heading.use in _ABOUT_THE_ROW or _is_round(first))


def _gives_units(row: Row, figures: set[int]) -> bool:
    over = [cell for column in figures if (cell := row.at(column))]
    if any(round_number(cell) or find_date(cell) for cell in over):
        return False
    known = any(read_heading(cell).use in FIGURES for cell in over)
    return all(cell[0] in "([" for cell in over) or (len(set(over)) == 1 and not known)
