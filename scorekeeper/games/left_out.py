"""Scores that are kept but don't count for now.

A round counts for every side or for none. So a game that was ended leaves out a round that only
some sides have, and a side that dropped out leaves out the round that it didn't finish.
Each is stored as a score, and then a version that clears it and is marked to come back.
The phone does the same in static/js/engine/loaded_game.js and changes.js.
"""

import uuid
from collections.abc import Iterable

import rules
from rules.game import is_whole
from scorekeeper.games.play_offs import end_may_move
from scorekeeper.models import Entry, Side
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import LoadedGame


def left_out(loaded: LoadedGame, round_number: int, side: Side) -> rules.Tally | None:
    """Returns the score that is left out in a side's round, if there is one."""
    latest = loaded.entries.get((round_number, side.pk))
    if latest is None or latest.counted is not None:
        return None
    before = loaded.entry_at(round_number, side, latest.version - 1)
    if before is None or latest.save_id != _mark(before):
        return None
    return before.tally_under(loaded.game.profile)


def entered(loaded: LoadedGame, round_number: int, side: Side) -> rules.Tally | None:
    """Returns what a side's form opens with: its score, even in a round that is left out."""
    if is_late(loaded, round_number):
        return left_out(loaded, round_number, side)
    return loaded.tally(round_number, side)


def is_late(loaded: LoadedGame, round_number: int) -> bool:
    """True for a round that the game was ended without. A play-off waits for its own sides."""
    play_off_from = loaded.game.play_off_from
    if play_off_from and round_number >= play_off_from:
        return False
    return any(side.ended_with is not None for side in loaded.sides) and not any(
        loaded.tally(round_number, side) or round_number in (side.ended_with or ())
        for side in loaded.sides
    )


def late_rounds(loaded: LoadedGame) -> list[int]:
    """Lists the rounds that the game was ended without, and that some side has a score for."""
    cleared = {number for (number, _), entry in loaded.entries.items() if entry.counted is None}
    return [
        number
        for number in sorted(cleared)
        if is_late(loaded, number) and any(left_out(loaded, number, s) for s in loaded.sides)
    ]


def still_to_count(loaded: LoadedGame, round_number: int) -> list[Side]:
    """Lists the sides whose forms a round leads to."""
    if not is_late(loaded, round_number):
        return loaded.waiting(round_number) if loaded.game.is_open else []
    return [
        side
        for side in loaded.sides
        if loaded.plays(round_number, side) and not is_whole(left_out(loaded, round_number, side))
    ]


def write_score(
    loaded: LoadedGame,
    round_number: int,
    side: Side,
    tally: rules.Tally | None,
    *,
    save_id: uuid.UUID | None = None,
    by_guest: bool = False,
) -> None:
    """Adds a version to a locked game, and leaves it out if it may not count yet."""
    late = tally is not None and is_late(loaded, round_number)
    is_last = late and is_whole(tally) and still_to_count(loaded, round_number) == [side]
    with end_may_move(loaded):
        append_entry(loaded, round_number, side, tally, save_id=save_id, by_guest=by_guest)
    if is_last:
        _count_late_round(loaded, round_number)
    elif late or _has_left_unfinished(round_number, side, tally):
        leave_out(loaded, [round_number], [side])


def leave_out(loaded: LoadedGame, round_numbers: Iterable[int], sides: list[Side]) -> None:
    for number in round_numbers:
        for side in sides:
            if loaded.tally(number, side):
                mark = _mark(loaded.entries[number, side.pk])
                append_entry(loaded, number, side, None, save_id=mark)


def put_back(loaded: LoadedGame, round_numbers: Iterable[int], sides: list[Side]) -> None:
    for number in round_numbers:
        for side in sides:
            tally = left_out(loaded, number, side)
            if tally and not _has_left_unfinished(number, side, tally):
                append_entry(loaded, number, side, tally)


def rounds_with_entries(loaded: LoadedGame) -> list[int]:
    return sorted({number for number, _ in loaded.entries})


def _count_late_round(loaded: LoadedGame, round_number: int) -> None:
    """Puts a round back, and makes the result rest on it as on the others."""
    put_back(loaded, [round_number], loaded.sides)
    for side in loaded.sides:
        if loaded.plays(round_number, side):
            side.ended_with = sorted([*(side.ended_with or ()), round_number])
    Side.objects.bulk_update(loaded.sides, ["ended_with"])


def _has_left_unfinished(round_number: int, side: Side, tally: rules.Tally | None) -> bool:
    has_left = side.last_round is not None and side.last_round < round_number
    return has_left and tally is not None and tally.partial


def _mark(entry: Entry) -> uuid.UUID:
    """Returns the id of the version that leaves an entry out."""
    return uuid.uuid5(entry.save_id, "left out")
