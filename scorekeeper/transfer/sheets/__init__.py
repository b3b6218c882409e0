"""Reading spreadsheets as families keep them.

A grid of text (`text`, `workbook`) is cut into tables (`tables`). A table's headings and values say
what each column holds (`columns`, `uses`, `layouts`). Its rows become lines (`lines`), which
are gathered into games (`grouping`), whose figures are checked and scored (`figures`).
"""

from collections.abc import Iterable

from scorekeeper.names import name_key
from scorekeeper.transfer.bounds import MOST_GAMES, check_count
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.sheets.drafts import Draft
from scorekeeper.transfer.sheets.figures import add_games
from scorekeeper.transfer.sheets.grid import Grid
from scorekeeper.transfer.sheets.grouping import draft_games
from scorekeeper.transfer.sheets.layouts import layouts_of
from scorekeeper.transfer.sheets.own import is_own_export, read_own_export
from scorekeeper.transfer.sheets.tables import find_tables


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
        for table in find_tables(grid, reading):
            for layout in layouts_of(table, reading):
                found += draft_games(layout, reading)
                check_count(len(drafts) + len(found), MOST_GAMES, "games")
        if grid.rows and not found and len(reading.sheets) > 1:
            reading.remark(f"Sheet {grid.name}", "Left out, as no games were found on it.")
        drafts += sorted(found, key=lambda draft: draft.row)
    add_games(drafts, reading)
