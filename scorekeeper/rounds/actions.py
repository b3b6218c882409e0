"""Saving, restoring and settling entries. None overwrites a score that the user hasn't seen."""

import uuid
from collections.abc import Collection

from django.db import transaction

import rules
from rules.game_file import MAX_ROUNDS_PLAYED
from rules.text.words import format_number
from scorekeeper.games.left_out import (
    entered,
    is_late,
    late_rounds,
    leave_out,
    still_to_count,
    write_score,
)
from scorekeeper.models import Entry, Game, Side
from scorekeeper.rounds.combining import combined
from scorekeeper.store.changes import Refused, commit_change, lock_game
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import LoadedGame, load_game


class SaveConflict(Refused):
    """The entry was changed in the meantime, on this phone or another."""

    def __init__(self, theirs: Entry) -> None:
        super().__init__("That score had changed since the page was opened, so it was left alone.")
        self.theirs = theirs


class GameOver(Refused):
    """The game ended in the meantime, so the user must say that this entry still belongs."""


@transaction.atomic
def save_tally(
    *,
    game: Game,
    side_id: int,
    round_number: int,
    tally: rules.Tally,
    version: int,
    save_id: uuid.UUID | None = None,
    follows: Collection[uuid.UUID] = (),
    counted_under: rules.Profile | None = None,
    was_open: bool = False,
    anyway: bool = False,
    combine: bool = False,
    cards_blank: bool = False,
    by_guest: bool = False,
) -> tuple[Entry, LoadedGame]:
    """Stores a side's round, or raises SaveConflict if it has changed since the form opened.

    `version` is the one that the form loaded: 0 if the entry was empty. With `combine`, the tally
    is added to that version instead of replacing it. With `cards_blank`, a version that was
    waiting for its cards goes on waiting.
    """
    game = lock_game(game)
    loaded = load_game(game)
    side = _side(loaded, side_id)
    opened = loaded.entry_at(round_number, side, version)
    if cards_blank and opened and opened.tally and opened.tally.partial:
        tally = tally.model_copy(update={"partial": True})
    typed = tally
    if counted_under and counted_under is not game.profile:
        tally = rules.carry_over(tally, counted_under, game.profile)

    save_id = save_id and _stored_id(save_id, side, round_number)
    if earlier := loaded.saved_as(save_id):
        if earlier.tally in (typed, tally):
            return earlier, loaded
        # The user went Back and changed the form, so this is a new save under an old id.
        save_id = None

    current = loaded.entries.get((round_number, side_id))
    if combine and current and current.tally:
        if (both := combined(game.profile, tally, current.tally)) is None:
            raise SaveConflict(current)
        tally = both
    if current and current.tally == tally:
        return current, loaded
    _check_not_deleted(game)
    _check_round_number(round_number)
    if not (current and _has_their_cut(tally, current)):
        _check_seen(loaded, round_number, side, version, follows)
    last_round = max([loaded.last_round, *late_rounds(loaded)])
    if not game.is_open and not anyway and (was_open or round_number > last_round):
        raise _game_over(loaded, round_number, side)
    if round_number > last_round + 1:
        raise Refused(f"Round {last_round + 1} has to be entered before round {round_number}.")
    write_score(loaded, round_number, side, tally, save_id=save_id, by_guest=by_guest)
    return loaded.entries[round_number, side_id], commit_change(game, loaded=loaded)


@transaction.atomic
def set_tally_aside(
    *,
    game: Game,
    side_id: int,
    round_number: int,
    tally: rules.Tally,
    save_id: uuid.UUID,
    by_guest: bool = False,
) -> tuple[Entry, LoadedGame]:
    """Puts a tally that lost a conflict or came too late in the log. The score stays as it is."""
    game = lock_game(game)
    loaded = load_game(game)
    side = _side(loaded, side_id)
    save_id = _stored_id(save_id, side, round_number)
    _check_round_number(round_number)
    kept = loaded.entries.get((round_number, side_id))
    if kept and (kept.tally == tally or loaded.saved_as(save_id)):
        return kept, loaded
    held = entered(loaded, round_number, side)
    append_entry(loaded, round_number, side, tally, save_id=save_id, by_guest=by_guest)
    if kept:
        append_entry(loaded, round_number, side, held, by_guest=kept.by_guest)
        if kept.tally is None:
            leave_out(loaded, [round_number], [side])
    else:
        append_entry(loaded, round_number, side, None, by_guest=by_guest)
    points = format_number(rules.score(game.profile, tally, round_number).total)
    event = f"Round {round_number}, {loaded.name(side)}: a score of {points} was set aside."
    return loaded.entries[round_number, side_id], commit_change(game, event=event, loaded=loaded)


@transaction.atomic
def clear_tally(
    *,
    game: Game,
    side_id: int,
    round_number: int,
    version: int,
    save_id: uuid.UUID,
    follows: Collection[uuid.UUID] = (),
    by_guest: bool = False,
) -> int:
    """Clears a score for a phone that was out of reach, unless it has been changed meanwhile.

    Returns the version that the phone has now seen.
    """
    game = lock_game(game)
    loaded = load_game(game)
    side = _side(loaded, side_id)
    save_id = _stored_id(save_id, side, round_number)
    if earlier := loaded.saved_as(save_id):
        return earlier.version
    if loaded.tally(round_number, side) is None:
        return loaded.version(round_number, side)
    _check_not_deleted(game)
    try:
        _check_seen(loaded, round_number, side, version, follows)
    except SaveConflict:
        return version
    write_score(loaded, round_number, side, None, save_id=save_id, by_guest=by_guest)
    commit_change(game, loaded=loaded)
    return loaded.version(round_number, side)


@transaction.atomic
def restore_entry(
    *, game: Game, side_id: int, round_number: int, to: int, version: int, by_guest: bool = False
) -> None:
    """Makes an earlier version the latest again. Version 0 is no entry, so it clears."""
    game = lock_game(game)
    loaded = load_game(game)
    side = _side(loaded, side_id)
    earlier = loaded.entry_at(round_number, side, to)
    if to and earlier is None:
        raise Refused(f"That score never had a version {to}.")
    tally = earlier.tally_under(game.profile) if earlier else None
    if tally == loaded.tally(round_number, side):
        return
    _check_not_deleted(game)
    _check_seen(loaded, round_number, side, version)
    write_score(loaded, round_number, side, tally, by_guest=by_guest)
    commit_change(game, loaded=loaded)


@transaction.atomic
def settle_going_out(
    *, game: Game, round_number: int, side_id: int, by_guest: bool = False
) -> None:
    """Keeps one side's claim to have gone out, and removes the others'."""
    game = lock_game(game)
    loaded = load_game(game)
    _check_not_deleted(game)
    claims = {
        side: tally
        for side in loaded.sides
        if (tally := loaded.tally(round_number, side)) and tally.went_out
    }
    if claims.pop(_side(loaded, side_id), None) is None:
        raise Refused("Who went out has been settled already.")
    for side, tally in claims.items():
        stayed_in = tally.model_copy(update={"went_out": False})
        append_entry(loaded, round_number, side, stayed_in, by_guest=by_guest)
    if claims:
        commit_change(game, loaded=loaded)


def _has_their_cut(tally: rules.Tally, current: Entry) -> bool:
    """True if the entry has only bonuses so far, and the tally has the same ones."""
    theirs = current.tally
    return bool(theirs and theirs.has_only_bonuses and theirs.combined_with(tally) == tally)


def _game_over(loaded: LoadedGame, round_number: int, side: Side) -> GameOver:
    over = "was abandoned" if loaded.game.state == Game.State.ABANDONED else "finished"
    said = f"The game {over} before this score arrived."
    if is_late(loaded, round_number) and still_to_count(loaded, round_number) == [side]:
        said += f" With it, round {round_number} counts, which may change the winner."
    elif is_late(loaded, round_number):
        said += f" Round {round_number} counts only once every side has it."
    return GameOver(said)


def _side(loaded: LoadedGame, side_id: int) -> Side:
    if side := loaded.side(side_id):
        return side
    raise Refused("That side is no longer in the game.")


def _stored_id(sent: uuid.UUID, side: Side, round_number: int) -> uuid.UUID:
    return uuid.uuid5(sent, f"{side.pk} {round_number}")


def _check_seen(
    loaded: LoadedGame,
    round_number: int,
    side: Side,
    version: int,
    follows: Collection[uuid.UUID] = (),
) -> None:
    """Raises SaveConflict unless the entry says what `version` or one of the phone's saves said."""
    own = (loaded.saved_as(_stored_id(sent, side, round_number)) for sent in follows)
    seen = [version, *(entry.version for entry in own if entry)]
    current = loaded.entries.get((round_number, side.pk))
    if current is None or (0 in seen and current.tally is None):
        return
    earlier = (loaded.entry_at(round_number, side, each) for each in seen)
    # A score that is only left out has not been changed.
    holding = (current.tally, entered(loaded, round_number, side) or current.tally)
    if not any(entry.tally_under(current.profile) in holding for entry in earlier if entry):
        raise SaveConflict(current)


def _check_not_deleted(game: Game) -> None:
    if game.deleted_at:
        raise Refused("The game was deleted. Bring it back first.")


def _check_round_number(round_number: int) -> None:
    if not 1 <= round_number <= MAX_ROUNDS_PLAYED:
        raise Refused(f"A game has rounds 1 to {MAX_ROUNDS_PLAYED}.")
