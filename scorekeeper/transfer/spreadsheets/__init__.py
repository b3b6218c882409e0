"""Reading spreadsheets as families keep them.

A grid of text (`text`, `workbook`) is cut into tables (`tables`). A table's headings and values say
what each column holds (`columns`, `column_roles`, `layouts`). Its rows become lines (`lines`),
which are gathered into games (`grouping`), whose figures are checked and scored (`scores`).
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from scorekeeper.store.names import name_key
from scorekeeper.transfer.limits import MAX_GAMES, Unreadable, check_count
from scorekeeper.transfer.reading import Choices, Reading
from scorekeeper.transfer.spreadsheets.drafts import Draft
from scorekeeper.transfer.spreadsheets.grid import Grid
from scorekeeper.transfer.spreadsheets.grouping import draft_games
from scorekeeper.transfer.spreadsheets.layouts import layouts_of
from scorekeeper.transfer.spreadsheets.own_export import is_own_export, read_own_export
from scorekeeper.transfer.spreadsheets.scores import add_games
from scorekeeper.transfer.spreadsheets.tables import find_tables
from scorekeeper.transfer.spreadsheets.text import text_grid

_SAMPLED_ROWS = 1000
# The samples may cut games in two. More problems than this mean that the headings have changed.
_PROBLEMS_AT_THE_JOIN = 5
# An estimate refuses only a file that is this far over the limit. A nearer one is read and counted.
_MARGIN = 1.5


def read_text(text: str, reading: Reading) -> None:
    if text.count("\n") > MAX_GAMES * _MARGIN:
        check_count(int(_estimate_games(text, reading.choices) / _MARGIN), MAX_GAMES, "games")
    read_sheets([text_grid(text)], reading)


def _estimate_games(text: str, choices: Choices) -> float:
    """Estimates a file's games from its first or last rows, whichever hold fewer; else 0."""
    top = "\n".join(text.split("\n", _SAMPLED_ROWS)[:-1])
    bottom = "\n".join(text.rsplit("\n", _SAMPLED_ROWS)[1:])
    first, both = Reading(choices), Reading(choices)
    with suppress(Unreadable):
        read_sheets([text_grid(top)], first)
        read_sheets([text_grid(f"{top}\n{bottom}")], both)
        if len(both.problems) <= _PROBLEMS_AT_THE_JOIN:
            games = min(len(first.games), len(both.games) - len(first.games))
            return games * text.count("\n") / _SAMPLED_ROWS
    return 0


def read_sheets(grids: Iterable[Grid], reading: Reading) -> None:
    grids = list(grids)
    if own := next(filter(is_own_export, grids), None):
        read_own_export(own, reading)
        return
    reading.sheets = [grid.name for grid in grids if grid.name and grid.rows]
    skipped = set(map(name_key, reading.choices.skipped_sheets))
    drafts: list[Draft] = []
    for grid in grids:
        if grid.name and name_key(grid.name) in skipped:
            continue
        found: list[Draft] = []
        remarks = len(reading.remarks)
        for draft in _drafts(grid, reading):
            found.append(draft)
            check_count(len(drafts) + len(found), MAX_GAMES, "games")
        if grid.rows and not found and len(reading.sheets) > 1 and len(reading.remarks) == remarks:
            reading.remark(f"Sheet {grid.name}", "Left out, as no games were found on it.")
        drafts += sorted(found, key=lambda draft: draft.row)
    add_games(drafts, reading)


def _drafts(grid: Grid, reading: Reading) -> Iterator[Draft]:
    for table in find_tables(grid, reading):
        for layout in layouts_of(table, reading):
            yield from draft_games(layout, reading)
