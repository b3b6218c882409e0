"""The one way that an entry is written."""

import uuid

import rules
from scorekeeper.games.sheet import Sheet
from scorekeeper.models import Entry, Side


def append_entry(
    sheet: Sheet,
    round_number: int,
    side: Side,
    tally: rules.Tally | None,
    *,
    save_id: uuid.UUID | None = None,
    by_guest: bool = False,
) -> None:
    """Adds the next version to a locked game, and to `sheet.entries`. None clears the entry."""
    sheet.entries[round_number, side.pk] = Entry.objects.create(
        game=sheet.game,
        side=side,
        round=round_number,
        version=sheet.version(round_number, side) + 1,
        counted=tally and tally.as_dict(),
        rules_id=sheet.game.rules_id,
        save_id=save_id or uuid.uuid4(),
        by_guest=by_guest,
    )
