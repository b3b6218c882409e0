"""Writing an entry: the next version of one side's round."""

import uuid

import rules
from scorekeeper.models import Entry, Side
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import LoadedGame

# Of one game, every version included. A guest's limit leaves the family room to put things right.
MAX_ENTRIES_FOR_A_GUEST = 2_000
MAX_ENTRIES = 20_000


def append_entry(
    loaded: LoadedGame,
    round_number: int,
    side: Side,
    tally: rules.Tally | None,
    *,
    save_id: uuid.UUID | None = None,
    by_guest: bool = False,
) -> None:
    """Adds the next version to a locked game, and to `loaded`. None clears the entry.

    Raises Refused if the game's log is full.
    """
    if by_guest and len(loaded.history) >= MAX_ENTRIES_FOR_A_GUEST:
        raise Refused("This game has had too many changes. Ask someone in the family to score it.")
    if len(loaded.history) >= MAX_ENTRIES:
        raise Refused("This game has had too many changes to take another. Start a new game.")
    entry = Entry.objects.create(
        game=loaded.game,
        side=side,
        round=round_number,
        version=loaded.version(round_number, side) + 1,
        counted=tally and tally.as_dict(),
        rules_id=loaded.game.rules_id,
        save_id=save_id or uuid.uuid4(),
        by_guest=by_guest,
    )
    loaded.add(entry)
