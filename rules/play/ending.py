"""Ending a turn: the discard, picking up the foot, and going out."""

from collections.abc import Iterator
from dataclasses import replace

from rules import legality
from rules.legality import Fault
from rules.play.laying import after_laying, refuse, without
from rules.play.moves import IllegalMove, Lay, Move
from rules.play.view import View
from rules.playing_cards import PlayingCard
from rules.referee.wording import explain


def stacks_earned(before: View, after: View) -> int:
    """Counts the face-down stacks, knee and then foot, that a move lets its player pick up."""
    waiting = bool(before.knees[before.seat]) + bool(before.feet[before.seat])
    match before.profile.deal.foot_after:
        case "book":
            earned = sum(m.is_book for m in after.melds) - sum(m.is_book for m in before.melds)
        case "opening":
            earned = not after.hand and bool(after.melds)
        case "hand":
            earned = not after.hand
    return min(waiting, earned)


def after_discarding(view: View, card: PlayingCard) -> View:
    hand = without(view.hand, [card])
    return replace(view, hand=hand, table=replace(view.table, pile=(*view.table.pile, card)))


def faults_of_going_out(view: View, last_card: PlayingCard | None) -> list[Fault]:
    """Lists what keeps the seat from going out, by that discard or with none."""
    table, partners = view.table, view.table.partners(view.seat)
    faults = legality.faults_of_going_out(
        view.profile,
        table.books(view.side),
        table.round_number,
        in_foot=view.in_foot(view.seat),
        discards=last_card is not None,
        has_partner=bool(partners),
        partner_in_foot=all(view.in_foot(p) and p not in table.new_in_foot for p in partners),
        partner_agrees=bool(table.agreed),
        last_card=last_card,
    )
    return list(faults)


def check_discard(view: View, card: PlayingCard, *, out: bool = False) -> None:
    """Raises IllegalMove if the seat may not discard this card."""
    after = after_discarding(view, card)
    if out or not (after.hand or stacks_earned(view, after)):
        _check_going_out(after, card, "That is your last card, and you")
    if _fault_of_discard(view, card):
        has_choice = any(not _fault_of_discard(view, held) for held in after.hand)
        refuse(view, _fault_of_discard(view, card, has_choice=has_choice))


def _fault_of_discard(view: View, card: PlayingCard, *, has_choice: bool = True) -> Fault | None:
    have_book = [
        any(meld.is_book and meld.rank_key == card.rank for meld in melds)
        for melds in view.table.melds
    ]
    return legality.fault_of_discard(
        view.profile,
        card,
        has_book=have_book.pop(view.side),
        others_have_book=all(have_book),
        has_choice=has_choice,
    )


def check_ending(before: View, after: View, *, out: bool = False) -> None:
    """Raises IllegalMove if the cards just laid leave no legal way to end the turn."""
    if out or not (after.hand or stacks_earned(before, after) or floats(after)):
        _check_going_out(after, None, "That leaves you no card, and you")
    elif after.hand and not stacks_earned(before, after) and (why := why_stuck(after)):
        raise IllegalMove(f"That would leave you no way to end your turn. {why}")


def floats(after: View) -> bool:
    """True if a seat that has melded its last card ends its turn there, without going out."""
    if not after.profile.going_out.floating or _has_laid_to_go_out(after):
        return False
    return bool(faults_of_going_out(after, None))


def _has_laid_to_go_out(view: View) -> bool:
    """True if the side's melds were allowed only because the player is going out."""
    melds = [replace(meld, going_out=False) for meld in view.melds]
    if any(legality.fault_of_meld(meld) for meld in melds):
        return True
    need = view.table.need(view.side)
    if view.table.concealed and isinstance(need, int) and legality.opening_waiver(view.melds):
        return bool(legality.fault_of_opening(melds, need, whole_hand=True))
    return False


def why_stuck(view: View) -> str:
    """Says why a seat that has drawn can't end its turn, or returns "" if it can."""
    if len(view.hand) > 1:
        return ""
    if not view.hand:
        return "You have no card to discard."
    try:
        check_discard(view, view.hand[0])
    except IllegalMove:
        if not any(ways_to_lay_last(view)):
            why = _why_not_out(after_discarding(view, view.hand[0]), view.hand[0])
            return f"Discarding your last card is going out, and you can’t yet. {why}"
    return ""


def ways_to_lay_last(view: View) -> Iterator[Move]:
    """Lists the legal moves that meld a hand's only card."""
    for onto in (*range(len(view.melds)), None):
        move = Move("meld", (Lay(view.hand, onto),))
        try:
            check_ending(view, after_laying(view, move))
        except IllegalMove:
            continue
        yield move


def _check_going_out(after: View, last_card: PlayingCard | None, lead: str) -> None:
    if after.hand:
        raise IllegalMove("To go out, you must play every card in your hand.")
    if why := _why_not_out(after, last_card):
        raise IllegalMove(f"{lead} can’t go out yet. {why}")


def _why_not_out(after: View, last_card: PlayingCard | None) -> str:
    if not after.melds:
        return "Your side has not opened."
    return explain(after.profile, *faults_of_going_out(after, last_card))
