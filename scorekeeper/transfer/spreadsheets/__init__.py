"""Reading spreadsheets as families keep them.

A grid of text (`text`, `workbook`, `notebook`) is cut into tables (`tables`). Each column gets a
label, from the user or else by a guess (`columns`, `column_roles`, `names`), and the labels give
the sides (`layouts`, `sides`). Rows become lines (`lines`), which are gathered into games
(`grouping`, `repeats`), whose figures are checked and scored (`scores`). The preview has the
tables with their labels, and whatever is still unused (`shown`).
"""

from collections.abc import Iterable
from functools import partial

from scorekeeper.store.names import name_key
from scorekeeper.transfer.limits import MAX_GAMES, check_count
from scorekeeper.transfer.outcomes import weigh_answers
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.dates import fill_in_dates
from scorekeeper.transfer.spreadsheets.grid import Grid
from scorekeeper.transfer.spreadsheets.grouping import draft_games
from scorekeeper.transfer.spreadsheets.layouts import layouts_of
from scorekeeper.transfer.spreadsheets.notebook import is_notebook, notebook_grid
from scorekeeper.transfer.spreadsheets.own_export import read_own_export
from scorekeeper.transfer.spreadsheets.repeats import without_repeated_games
from scorekeeper.transfer.spreadsheets.scores import add_games
from scorekeeper.transfer.spreadsheets.shown import left_out, shown_tables
from scorekeeper.transfer.spreadsheets.tables import find_tables
from scorekeeper.transfer.spreadsheets.text import check_spaces, text_grid
from scorekeeper.transfer.spreadsheets.unscored_games import Draft

# A file with more cells is not read again under each answer to a question.
_MAX_CELLS_WEIGHED = 20_000


def read_text(text: str, reading: Reading) -> None:
    if not is_notebook(text):
        read_sheets([text_grid(text)], reading)
        if not reading.games:
            check_spaces(text, reading)
        return
    grid = notebook_grid(text, reading)
    if not reading.problems:
        unused, reading.left_out = reading.left_out, []
        read_sheets([grid], reading)
        reading.left_out += unused


def read_sheets(grids: Iterable[Grid], reading: Reading) -> None:
    grids = list(grids)
    if own := next((grid for grid in grids if grid.own_header), None):
        read_own_export(own, reading)
    else:
        _read(grids, reading)
    if reading.questions and sum(grid.cells for grid in grids) <= _MAX_CELLS_WEIGHED:
        weigh_answers(partial(read_own_export, own) if own else partial(_read, grids), reading)
    if reading.problems or len(reading.questions) > 1:
        # Totals are disputed last, since they may well agree once the rest is put right.
        reading.questions.pop("totals", None)


def _read(grids: list[Grid], reading: Reading) -> None:
    reading.sheets = [grid.name for grid in grids if grid.name and grid.rows]
    skipped = set(map(name_key, reading.choices.skipped_sheets))
    grids = [grid for grid in grids if not (grid.name and name_key(grid.name) in skipped)]
    tables = [list(find_tables(grid, reading)) for grid in grids]
    every_table = [table for own in tables for table in own]
    reading.recall({table.headings for table in every_table if table.header.cells})
    layouts = [[each for table in own for each in layouts_of(table, reading)] for own in tables]
    # An answer overrides headings only if no table leaves its question open.
    asked = {name for own in layouts for layout in own for name in layout.leaves_open}
    drafts: list[Draft] = []
    for own in layouts:
        found: list[Draft] = []
        for layout in own:
            found += draft_games(layout, reading, overruled=reading.choices.answers.keys() - asked)
            check_count(len(drafts) + len(found), MAX_GAMES, "games")
        found.sort(key=lambda draft: draft.row)
        fill_in_dates(found, reading)
        drafts += found
    add_games(list(without_repeated_games(drafts, reading)), reading)
    reading.tables = list(shown_tables(every_table, mark_unused=not reading.problems))
    scored = {draft.layout.table.sheet for draft in drafts}
    for grid, own_tables in zip(grids, tables, strict=True) if not reading.problems else ():
        if grid.name in scored:
            reading.left_out += left_out(grid, own_tables)
        elif grid.rows and grid.name:
            reading.left_out.append(f"Sheet {grid.name}: No games were found on it.")
