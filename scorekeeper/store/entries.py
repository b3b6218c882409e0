"""Writing an entry: the next version of one side's round."""

import uuid

import rules
from scorekeeper.models import Entry, Side
from scorekeeper.store.loading import LoadedGame


def append_entry(
    loaded: LoadedGame,
    round_number: int,
    side: Side,
    tally: rules.Tally | None,
    *,
    save_id: uuid.UUID | None = None,
    by_guest: bool = False,
) -> None:
    """Adds the next version to a locked game, and to `loaded`. None clears the entry."""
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
