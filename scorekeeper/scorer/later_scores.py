"""Bringing a family's copy of a game up to date with a phone's, which was scored on."""

from collections.abc import Sequence

from django.db import transaction

import rules
from scorekeeper.models import Game, Side
from scorekeeper.store.changes import commit_change, lock_game
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import LoadedGame, load_game
from scorekeeper.transfer.family_file import ExportedGame

EVENT = "Later scores were moved in from the phone that kept the game."


@transaction.atomic
def take_later_scores(*, game: Game, sent: ExportedGame, profiles: Sequence[rules.Profile]) -> bool:
    """Takes what a phone's copy adds, and returns True if the family now has all of it.

    A game that nobody has changed since it was imported follows the phone in everything. Any other
    only has its gaps filled, and only while it is under way.
    """
    game = lock_game(game)
    loaded = load_game(game)
    by_uid = {side.uid: side for side in loaded.sides}
    sides = [by_uid[side.uid] for side in sent.sides if side.uid in by_uid]
    if game.deleted_at or len(sides) < len(sent.sides):
        return False
    is_untouched = bool(game.imported_by_id) and game.version == 1
    if is_untouched and sent.updated_at < game.updated_at:
        return True

    had = len(loaded.history)
    fields: list[str] = []
    has_same_rules = sent.rules is not None and profiles[sent.rules] == game.profile
    if has_same_rules and (is_untouched or game.is_open):
        gaps = {slot for slot in _lacking(loaded, sent, sides) if not loaded.tally(*slot)}
        for entry in sorted(sent.entries, key=lambda entry: entry.version):
            slot = (entry.round, sides[entry.side])
            if (is_untouched or slot in gaps) and entry.counted != loaded.tally(*slot):
                append_entry(loaded, *slot, entry.counted)
        goes_further = sent.declared or sent.rounds_dealt > game.rounds_dealt
        if (is_untouched or goes_further) and _agree(loaded, sent, sides):
            fields = _take_declarations(game, sent, sides)
    if fields or len(loaded.history) > had:
        commit_change(game, *fields, event=EVENT, loaded=loaded)
    return not _lacking(loaded, sent, sides) and not (sent.declared and game.is_open)


def _lacking(
    loaded: LoadedGame, sent: ExportedGame, sides: Sequence[Side]
) -> list[tuple[int, Side]]:
    """Lists the slots whose score on the phone is nowhere in the game, not even in its log."""
    stored = [(entry.round, entry.side_id, entry.counted) for entry in loaded.history]
    return [
        (number, sides[side])
        for (number, side), tally in sent.holding().items()
        if (number, sides[side].pk, tally.as_dict()) not in stored
    ]


def _agree(loaded: LoadedGame, sent: ExportedGame, sides: Sequence[Side]) -> bool:
    """True if the two copies have the same sides and the same scores."""
    ours = {slot: entry.tally for slot, entry in loaded.entries.items() if entry.tally}
    theirs = {(number, sides[side].pk): tally for (number, side), tally in sent.holding().items()}
    return len(sides) == len(loaded.sides) and ours == theirs


def _take_declarations(game: Game, sent: ExportedGame, sides: Sequence[Side]) -> list[str]:
    """Copies how the table ended the game or played on. Returns the game's fields that changed."""
    declared = {
        "declared": sent.declared or "",
        "rounds_dealt": sent.rounds_dealt,
        "play_off_from": sent.play_off_from,
    }
    fields = [name for name, value in declared.items() if getattr(game, name) != value]
    for index, side in enumerate(sides):
        rounds = sent.ended_with(index)
        side.ended_with = None if rounds is None else list(rounds)
    Side.objects.bulk_update(sides, ["ended_with"])
    for name in fields:
        setattr(game, name, declared[name])
    return fields
