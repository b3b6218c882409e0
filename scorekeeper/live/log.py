"""A game's log: every version of every entry, and everything else that changed."""

import datetime
from dataclasses import dataclass

from scorekeeper.games.sheet import Sheet
from scorekeeper.models import Entry


@dataclass(frozen=True)
class Change:
    at: datetime.datetime
    text: str
    entry: Entry | None = None
    # The version that holds now, for a restore to check against.
    current_version: int = 0

    @property
    def restorable(self) -> bool:
        return self.entry is not None and self.entry.version != self.current_version


def changes(sheet: Sheet) -> list[Change]:
    """Newest first."""
    game = sheet.game
    sides = {side.pk: side for side in sheet.sides}
    found = [Change(event.created_at, event.text) for event in game.events.order_by("-pk")]
    found += (
        Change(
            entry.created_at,
            f"Round {entry.round}, {sheet.name(sides[entry.side_id])}",
            entry,
            sheet.version(entry.round, sides[entry.side_id]),
        )
        for entry in sorted(sheet.history, key=lambda entry: -entry.pk)
    )
    return sorted(found, key=lambda change: change.at, reverse=True)
