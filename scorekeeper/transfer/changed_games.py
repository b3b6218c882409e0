"""Games that an import replaced or updated: noting how each stood, and putting it back."""

import datetime
import uuid
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from typing import Any

from django.utils import timezone

from scorekeeper.models import Entry, Game, Import, Side
from scorekeeper.models.games import GameQuerySet
from scorekeeper.store.changes import commit_change, commit_deletions
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import LoadedGame
from scorekeeper.transfer.batches import in_batches

_ENDING = ("declared", "rounds_dealt", "play_off_from")
_MAX_VERSIONS_UNDONE = 20


@contextmanager
def noting_change(file_import: Import, loaded: LoadedGame) -> Iterator[None]:
    """Adds to the import's `changes` how a game stood, if the block changes it."""
    game, version = loaded.game, loaded.game.version
    before = {name: getattr(game, name) for name in _ENDING} | {
        "deleted_at": game.deleted_at and game.deleted_at.isoformat(),
        "updated_at": game.updated_at.isoformat(),
        "entries": len(loaded.history),
        "ended_with": [side.ended_with for side in loaded.sides],
    }
    yield
    if game.version != version:
        file_import.changes = file_import.changes or {}
        file_import.changes[str(game.uid)] = before | {"left_at": game.updated_at.isoformat()}


def replace_games(file_import: Import, new_uids: Mapping[uuid.UUID, uuid.UUID]) -> None:
    """Deletes the games that new ones correct, in bulk, and adds them to the import's `changes`."""
    now, event = timezone.now(), f"The game was replaced by one from {file_import.file_name}."
    for some in in_batches(file_import.family.games.not_deleted(), new_uids):
        commit_deletions(some, event, now)
        file_import.changes = (file_import.changes or {}) | {
            str(game.uid): {
                "deleted_at": None,
                "updated_at": game.updated_at.isoformat(),
                "left_at": now.isoformat(),
                "replaced_by": str(new_uids[game.uid]),
            }
            for game in some
        }


def games_to_put_back(file_import: Import, staying: GameQuerySet) -> set[uuid.UUID]:
    """Finds those that are as the import left them, unless a game that stays replaced them."""
    changes = file_import.changes or {}
    stays = {str(uid) for uid in staying.values_list("uid", flat=True)} if changes else set()
    games = file_import.family.games.values_list("uid", "updated_at") if changes else ()
    return {
        uid
        for uid, updated_at in games
        if (before := changes.get(str(uid)))
        and _time(before["left_at"]) == updated_at
        and before.get("replaced_by") not in stays
    }


def put_back(loaded: LoadedGame, before: dict[str, Any]) -> None:
    """Gives a locked game its earlier scores and ending. The import's scores stay in its log."""
    game = loaded.game
    if "entries" in before:
        _put_back_scores(loaded, before)
    game.deleted_at = before["deleted_at"] and _time(before["deleted_at"])
    event = "The import that changed this game was undone."
    commit_change(game, *_ENDING, "deleted_at", event=event, loaded=loaded)
    # Restore its time, or undoing an earlier import would think that it had been edited since.
    Game.objects.filter(pk=game.pk).update(updated_at=_time(before["updated_at"]))


def _put_back_scores(loaded: LoadedGame, before: dict[str, Any]) -> None:
    game, history = loaded.game, sorted(loaded.history, key=lambda entry: entry.pk)
    earlier = {(entry.round, entry.side_id): entry for entry in history[: before["entries"]]}
    sides = {side.pk: side for side in loaded.sides}
    for number, side in dict.fromkeys((e.round, e.side_id) for e in history[before["entries"] :]):
        entry = earlier.get((number, side))
        tally = entry.tally_under(game.profile) if entry else None
        version = loaded.version(number, sides[side])
        save_id = _undoing_id(sides[side], number, version + 1, entry.version if entry else 0)
        append_entry(loaded, number, sides[side], tally, save_id=save_id)
    for each, ended_with in zip(loaded.sides, before["ended_with"], strict=True):
        each.ended_with = ended_with
    Side.objects.bulk_update(loaded.sides, ["ended_with"])
    for name in _ENDING:
        setattr(game, name, before[name])


def entries_not_undone(loaded: LoadedGame) -> Iterator[Entry]:
    """Lists each score's versions in order, as if the imports that were undone had never been."""
    sides = {side.pk: side for side in loaded.sides}
    slots: dict[object, list[Entry]] = defaultdict(list)
    for entry in sorted(loaded.history, key=lambda entry: entry.version):
        versions = slots[entry.round, entry.side_id]
        marks = (
            kept
            for kept in range(max(entry.version - _MAX_VERSIONS_UNDONE, 0), entry.version - 1)
            if entry.save_id == _undoing_id(sides[entry.side_id], entry.round, entry.version, kept)
        )
        if (kept := next(marks, None)) is None:
            versions.append(entry)
        else:
            versions[:] = [each for each in versions if each.version <= kept]
    return chain.from_iterable(slots.values())


def _undoing_id(side: Side, number: int, version: int, kept: int) -> uuid.UUID:
    """Returns the save id that marks an entry as an undo, back to the `kept` version."""
    return uuid.uuid5(side.uid, f"undo {side.game_id} {number} {version} {kept}")


def _time(text: str) -> datetime.datetime:
    return datetime.datetime.fromisoformat(text)
