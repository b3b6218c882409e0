"""Saving, restoring and settling entries. Nothing here overwrites what it hasn't seen."""

import uuid
from collections.abc import Collection

from django.db import transaction

import rules
from rules.game_file import MOST_ROUNDS_PLAYED
from scorekeeper.games.changes import Refused, lock, publish
from scorekeeper.games.sheet import Sheet, load_sheet
from scorekeeper.models import Entry, Game, Side
from scorekeeper.rounds.entries import append_entry


class Clash(Refused):
    """Another phone saved this entry in the meantime."""

    def __init__(self, theirs: Entry) -> None:
        super().__init__("Another phone changed this score a moment ago. Look at it again.")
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
    by_guest: bool = False,
) -> tuple[Entry, Sheet]:
    """`version` is the one that the form loaded: 0 if the entry was empty.

    With `combine`, the tally is added to that version instead of replacing it.
    """
    game = lock(game)
    sheet = load_sheet(game)
    typed = tally
    if counted_under and counted_under is not game.profile:
        tally = rules.carry_over(tally, counted_under, game.profile)

    def stored_id(sent: uuid.UUID) -> uuid.UUID:
        return uuid.uuid5(sent, f"{side_id} {round_number}")

    save_id = save_id and stored_id(save_id)
    if earlier := sheet.saved_as(save_id):
        if earlier.tally in (typed, tally):
            return earlier, sheet
        # Back, changed and sent again: a new save from a stale form.
        save_id = None

    side = _side(sheet, side_id)
    current = sheet.entries.get((round_number, side_id))
    if combine and current and current.tally:
        if (both := tally.combined_with(current.tally)) is None:
            raise Clash(current)
        tally = both
    if current and current.tally == tally:
        return current, sheet
    _check_round(sheet, round_number)
    if current and current.version != version and current.save_id not in map(stored_id, follows):
        raise Clash(current)
    if not game.is_open and not anyway and (was_open or round_number > sheet.last_round):
        over = "was abandoned" if game.state == Game.State.ABANDONED else "finished"
        raise GameOver(f"The game {over} before this score arrived.")
    append_entry(sheet, round_number, side, tally, save_id=save_id, by_guest=by_guest)
    return sheet.entries[round_number, side_id], publish(game, sheet=sheet)


@transaction.atomic
def restore_entry(
    *, game: Game, side_id: int, round_number: int, to: int, version: int, by_guest: bool = False
) -> None:
    """Makes an earlier version the latest again. Version 0 is no entry, so it clears."""
    game = lock(game)
    sheet = load_sheet(game)
    side = _side(sheet, side_id)
    earlier = sheet.entry_at(round_number, side, to)
    if to and earlier is None:
        raise Refused(f"That score never had a version {to}.")
    tally = earlier.tally_under(game.profile) if earlier else None
    if tally == sheet.tally(round_number, side):
        return
    _check_kept(game)
    current = sheet.entries[round_number, side_id]
    if version != current.version:
        raise Clash(current)
    append_entry(sheet, round_number, side, tally, by_guest=by_guest)
    publish(game, sheet=sheet)


@transaction.atomic
def settle_going_out(
    *, game: Game, round_number: int, side_id: int, by_guest: bool = False
) -> None:
    """Of the sides that claim to have gone out, only this one did."""
    game = lock(game)
    sheet = load_sheet(game)
    _check_kept(game)
    claims = {
        side: tally
        for side in sheet.sides
        if (tally := sheet.tally(round_number, side)) and tally.went_out
    }
    if claims.pop(_side(sheet, side_id), None) is None:
        raise Refused("Another phone has already said who went out.")
    for side, tally in claims.items():
        stayed_in = tally.model_copy(update={"went_out": False})
        append_entry(sheet, round_number, side, stayed_in, by_guest=by_guest)
    if claims:
        publish(game, sheet=sheet)


@transaction.atomic
def record_at_deal(
    *,
    game: Game,
    side_id: int,
    round_number: int,
    bonus_key: str,
    board_version: int,
    by_guest: bool = False,
) -> None:
    """One more of a bonus that is known at the deal, leaving the round open."""
    game = lock(game)
    sheet = load_sheet(game)
    side = _side(sheet, side_id)
    # A second tap on the same board has the same id.
    save_id = uuid.uuid5(game.uid, f"{game.pk} {board_version} {side_id} {bonus_key}")
    if sheet.saved_as(save_id):
        return
    if (bonus := game.profile.bonus(bonus_key)) is None:
        raise Refused("These rules have no such bonus.")
    if not game.is_open or round_number != sheet.standings.current_round:
        raise Refused(f"Round {round_number} is no longer being played. Tap its score to fix it.")
    tally = sheet.tally(round_number, side) or rules.Tally(partial=True)
    if tally.kind != "itemised":
        raise Refused(f"{sheet.name(side)} typed a total. Tap that score to add the bonus to it.")
    had = tally.bonuses.get(bonus_key, 0)
    if had == bonus.most_for(len(sheet.players(side))):
        raise Refused(f"{sheet.name(side)} had that already. To take it back, tap the score.")
    bonuses = tally.bonuses | {bonus_key: had + 1}
    try:
        tally = rules.Tally.load(tally.as_dict() | {"bonuses": bonuses})
    except rules.RulesError as error:
        raise Refused(str(error)) from None
    append_entry(sheet, round_number, side, tally, save_id=save_id, by_guest=by_guest)
    publish(game, sheet=sheet)


def _side(sheet: Sheet, side_id: int) -> Side:
    if side := sheet.side(side_id):
        return side
    raise Refused("That side is no longer in the game.")


def _check_kept(game: Game) -> None:
    if game.deleted_at:
        raise Refused("The game was deleted. Bring it back first.")


def _check_round(sheet: Sheet, round_number: int) -> None:
    _check_kept(sheet.game)
    if not 1 <= round_number <= MOST_ROUNDS_PLAYED:
        raise Refused(f"A game has rounds 1 to {MOST_ROUNDS_PLAYED}.")
    if round_number > sheet.last_round + 1:
        raise Refused(
            f"Round {sheet.last_round + 1} has to be entered before round {round_number}."
        )
