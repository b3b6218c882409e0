"""Undoing an import, in steps that are each one action."""

import time

from scorekeeper.models import (
    Entry,
    Import,
)
from scorekeeper.transfer.actions import erase_games, finish_undoing
from scorekeeper.transfer.undo_plan import UndoPlan

_GAMES_AT_A_TIME = 2000
# SQLite's waiting writers look for the lock ten times a second.
_PAUSE_FOR_WRITERS = 0.15


def undo_import(*, file_import: Import) -> int:
    """Erases what an import brought, but for later work (see `UndoPlan`). Returns how many games.

    A big one goes in parts, so that tables can save in between. If that is cut short, the import
    is still listed, and can be undone again.
    """
    entries = Entry.objects.filter(game__imported_by=file_import)
    copies = {*file_import.games.values_list("rules", flat=True).distinct()}
    copies |= {*entries.values_list("rules", flat=True).distinct()}
    copies |= {*file_import.nights.values_list("rules", flat=True)}
    games = UndoPlan(file_import).games_to_erase
    ids, erased = list(games.values_list("pk", flat=True)), 0
    for start in range(_GAMES_AT_A_TIME, len(ids), _GAMES_AT_A_TIME):
        some = games.filter(pk__in=ids[start : start + _GAMES_AT_A_TIME])
        erased += erase_games(family=file_import.family, games=some)
        time.sleep(_PAUSE_FOR_WRITERS)
    return erased + finish_undoing(file_import=file_import, copies=copies)
