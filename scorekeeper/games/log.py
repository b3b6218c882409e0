"""A game's log: every version of every entry, and everything else that changed."""

import datetime
from dataclasses import dataclass

from scorekeeper.models import Entry
from scorekeeper.store.loading import LoadedGame


@dataclass(frozen=True)
class LogLine:
    at: datetime.datetime
    text: str
    entry: Entry | None = None
    # The version that holds now, for a restore to check against.
    current_version: int = 0
    # The position of the entry's side, which gives its colour.
    colour: int = 0

    @property
    def restorable(self) -> bool:
        return self.entry is not None and self.entry.version != self.current_version


def log_lines(loaded: LoadedGame) -> list[LogLine]:
    """Lists a game's entries and other changes, newest first."""
    game = loaded.game
    sides = {side.pk: side for side in loaded.sides}
    found = [LogLine(event.created_at, event.text) for event in game.events.order_by("-pk")]
    found += (
        LogLine(
            entry.created_at,
            f"Round {entry.round}, {loaded.name(sides[entry.side_id])}",
            entry,
            loaded.version(entry.round, sides[entry.side_id]),
            sides[entry.side_id].position,
        )
        for entry in sorted(loaded.history, key=lambda entry: -entry.pk)
    )
    return sorted(found, key=lambda change: change.at, reverse=True)
