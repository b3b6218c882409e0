"""Undoing an import, in steps that are each one action."""

from itertools import islice

from scorekeeper.models import Entry, Import
from scorekeeper.transfer.actions import erase_games, finish_undoing, put_back_games
from scorekeeper.transfer.batches import in_batches, pause_for_writers
from scorekeeper.transfer.undo_plan import UndoPlan


def undo_import(*, file_import: Import) -> int:
    """Erases what an import brought, but for later work (see `UndoPlan`). Returns how many games.

    A big one goes in parts, so that tables can save in between. If that is cut short, the import
    is still listed, and can be undone again.
    """
    entries = Entry.objects.filter(game__imported_by=file_import)
    copies = {*file_import.games.values_list("rules", flat=True).distinct()}
    copies |= {*entries.values_list("rules", flat=True).distinct()}
    copies |= {*file_import.nights.values_list("rules", flat=True)}
    plan = UndoPlan(file_import)
    games, erased = plan.games_to_erase, 0
    # The first batch goes last, with everything else, so that a small import is one transaction.
    for batch in islice(in_batches(games), 1, None):
        some = games.filter(pk__in=[game.pk for game in batch])
        erased += erase_games(family=file_import.family, games=some)
        pause_for_writers()
    for batch in islice(
        in_batches(file_import.family.games.all(), plan.games_to_put_back), 1, None
    ):
        put_back_games(file_import=file_import, uids={game.uid for game in batch})
        pause_for_writers()
    return erased + finish_undoing(file_import=file_import, copies=copies)
