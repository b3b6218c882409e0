"""Reading spreadsheets as families keep them.

A grid of text (`text`, `workbook`) is cut into tables (`tables`). A table's headings and values say
what each column holds (`columns`, `column_roles`, `layouts`). Its rows become lines (`lines`),
which are gathered into games (`grouping`), whose figures are checked and scored (`scores`).
Any figure that is still unused is listed (`left_out`).
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from scorekeeper.store.names import name_key
from scorekeeper.transfer.limits import MAX_GAMES, Unreadable, check_count
from scorekeeper.transfer.outcomes import weigh_answers
from scorekeeper.transfer.reading import Choices, Reading
from scorekeeper.transfer.spreadsheets.dates import fill_in_dates
from scorekeeper.transfer.spreadsheets.grid import Grid
from scorekeeper.transfer.spreadsheets.grouping import draft_games
from scorekeeper.transfer.spreadsheets.layouts import layouts_of
from scorekeeper.transfer.spreadsheets.left_out import figures_left_out
from scorekeeper.transfer.spreadsheets.own_export import is_own_export, read_own_export
from scorekeeper.transfer.spreadsheets.scores import add_games
from scorekeeper.transfer.spreadsheets.tables import find_tables
from scorekeeper.transfer.spreadsheets.text import check_spaces, text_grid
from scorekeeper.transfer.spreadsheets.unscored_games import Draft

_SAMPLED_ROWS = 1000
# The samples may cut games in two. More problems than this mean that the headings have changed.
_PROBLEMS_AT_THE_JOIN = 5
# An estimate refuses only a file that is this far over the limit. A nearer one is read and counted.
_MARGIN = 1.5
# A file with more cells is not read again under each answer to a question.
_MAX_CELLS_WEIGHED = 20_000


def read_text(text: str, reading: Reading) -> None:
    if text.count("\n") > MAX_GAMES * _MARGIN:
        check_count(int(_estimate_games(text, reading.choices) / _MARGIN), MAX_GAMES, "games")
    read_sheets([text_grid(text)], reading)
    if not reading.games:
        check_spaces(text, reading)


def _estimate_games(text: str, choices: Choices) -> float:
    """Estimates a file's games from its first or last rows, whichever hold fewer; else 0."""
    top = "\n".join(text.split("\n", _SAMPLED_ROWS)[:-1])
    bottom = "\n".join(text.rsplit("\n", _SAMPLED_ROWS)[1:])
    first, both = Reading(choices), Reading(choices)
    with suppress(Unreadable):
        _read([text_grid(top)], first)
        _read([text_grid(f"{top}\n{bottom}")], both)
        if len(both.problems) <= _PROBLEMS_AT_THE_JOIN:
            games = min(len(first.games), len(both.games) - len(first.games))
            return games * text.count("\n") / _SAMPLED_ROWS
    return 0


def read_sheets(grids: Iterable[Grid], reading: Reading) -> None:
    grids = list(grids)
    _read(grids, reading)
    if sum(len(row.cells) for grid in grids for row in grid.rows) <= _MAX_CELLS_WEIGHED:
        weigh_answers(partial(_read, grids), reading)
    if reading.problems or len(reading.questions) > 1:
        # Totals are disputed last, since they may well agree once the rest is put right.
        reading.questions.pop("totals", None)


def _read(grids: list[Grid], reading: Reading) -> None:
    if own := next(filter(is_own_export, grids), None):
        read_own_export(own, reading)
        return
    reading.sheets = [grid.name for grid in grids if grid.name and grid.rows]
    skipped = set(map(name_key, reading.choices.skipped_sheets))
    sheets = []
    for grid in (grid for grid in grids if not (grid.name and name_key(grid.name) in skipped)):
        tables = list(find_tables(grid, reading))
        sheets.append((grid, tables, [each for t in tables for each in layouts_of(t, reading)]))
    drafts: list[Draft] = []
    # An answer is about the tables that leave its question open. If none does, it is about all.
    asked = {name for *_, layouts in sheets for layout in layouts for name in layout.leaves_open}
    for *_, layouts in sheets:
        found: list[Draft] = []
        for layout in layouts:
            found += draft_games(layout, reading, overruled=reading.choices.answers.keys() - asked)
            check_count(len(drafts) + len(found), MAX_GAMES, "games")
        found.sort(key=lambda draft: draft.row)
        fill_in_dates(found, reading)
        drafts += found
    add_games(drafts, reading)
    scored = {draft.layout.table.sheet for draft in drafts}
    for grid, tables, _ in sheets if not reading.problems else ():
        if grid.name in scored:
            reading.left_out += figures_left_out(grid, tables)
        elif grid.rows and grid.name:
            reading.left_out.append(f"Sheet {grid.name}: No games were found on it.")
