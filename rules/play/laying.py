"""Laying cards, from the hand or with the discard pile: what is refused, and what follows."""

from collections.abc import Iterable
from dataclasses import replace

from rules import legality
from rules.legality import Fault, Meld
from rules.play.moves import IllegalMove, Lay, Move
from rules.play.table import Melds, on_table
from rules.play.view import View
from rules.playing_cards import Cards, PlayingCard
from rules.referee.wording import COUNTS_OF_THE_PILE, explain, left_uncounted
from rules.text.words import format_number


def after_laying(view: View, move: Move) -> View:
    """Returns the view after a "meld" or a "take", before any face-down card is picked up.

    Raises IllegalMove if the cards can't be laid. Whether the turn can then end is not checked.
    """
    table, lays = view.table, move.lays
    if move.verb == "take":
        hand, pile = _after_taking(view, lays)
        lays = (replace(lays[0], cards=(table.pile[-1], *lays[0].cards)), *lays[1:])
    else:
        hand, pile = without(view.hand, _cards_of(lays)), table.pile
    going_out = len(hand) <= 1 if view.in_foot(view.seat) else move.out
    blank = Meld(view.profile, (), going_out=going_out, opening=not view.melds)
    melds, places = _placed(view, lays, blank)
    if move.verb == "take":
        _check_taking(view, lays, [melds[place] for place in places], places)
    _check_lays(view, lays, melds, blank)
    if not view.melds:
        _check_opening(view, melds, with_pile=move.verb == "take", whole_hand=not hand)
    melds = (
        *melds[: len(view.melds)],
        *(on_table(m.profile, m.cards) for m in melds[len(view.melds) :]),
    )
    by_side = (*table.melds[: view.side], melds, *table.melds[view.side + 1 :])
    laid = table.have_laid | {view.seat}
    table = replace(table, melds=by_side, pile=pile, drawn=True, first_turn=False, have_laid=laid)
    return replace(view, table=table, hand=hand)


def without(hand: Cards, cards: Iterable[PlayingCard]) -> Cards:
    """Takes cards out of a hand, or raises IllegalMove if it doesn't hold them."""
    left = list(hand)
    for card in cards:
        if card not in left:
            lacking = "another" if card in hand else "the"
            raise IllegalMove(f"You don’t hold {lacking} {card.name}.")
        left.remove(card)
    return tuple(left)


def refuse(view: View, *faults: Fault | None) -> None:
    """Raises IllegalMove, in the referee's words, if there is any fault."""
    if found := [fault for fault in faults if fault]:
        raise IllegalMove(explain(view.profile, *found))


def _cards_of(lays: Iterable[Lay]) -> Cards:
    return tuple(card for lay in lays for card in lay.cards)


def _after_taking(view: View, lays: tuple[Lay, ...]) -> tuple[Cards, Cards]:
    """Returns the hand and the pile, once the pile is taken and the cards are laid."""
    table, rules = view.table, view.profile.pile
    refuse(view, legality.fault_of_pile(rules, has_opened=bool(view.melds)))
    if not table.pile:
        raise IllegalMove("The discard pile is empty.")
    taken = table.comes_with_pile
    hand, others = without(view.hand, lays[0].cards), _cards_of(lays[1:])
    if view.melds or rules.to_open == "any":
        hand = without(hand + taken, others)
    else:
        hand = without(hand, others) + taken
    return hand, table.pile[: -len(taken) - 1]


def _placed(view: View, lays: tuple[Lay, ...], blank: Meld) -> tuple[Melds, list[int]]:
    """Returns the side's melds with the cards on them, legally or not, and where each lay went."""
    melds, places = list(view.melds), []
    for lay in lays:
        if not lay.cards:
            raise IllegalMove("Choose the cards to lay.")
        if lay.onto is None:
            melds.append(blank.plus(*lay.cards))
        elif lay.onto < len(melds):
            melds[lay.onto] = melds[lay.onto].plus(*lay.cards)
        else:
            raise IllegalMove(f"Your side has no meld @{lay.onto}.")
        places.append(len(melds) - 1 if lay.onto is None else lay.onto)
    return tuple(melds), places


def _check_taking(view: View, lays: tuple[Lay, ...], made: list[Meld], places: list[int]) -> None:
    """Checks the top card with all of the hand's cards that are laid with its rank."""
    rank, top, held = made[0].rank_key, lays[0].cards[0], list(view.hand)
    alike = [i for i, meld in enumerate(made) if i == 0 or (rank and meld.rank_key == rank)]
    cards = [top]
    for card in _cards_of(lays[i] for i in alike)[1:]:
        if card in held:
            held.remove(card)
            cards.append(card)
    joined = [view.melds[places[i]] for i in alike if places[i] < len(view.melds)]
    new = replace(made[0], cards=tuple(cards))
    table = joined[0] if joined else Meld(view.profile, ())
    frozen, has_opened = view.table.is_frozen, bool(view.melds)
    refuse(view, legality.fault_of_taking(new, table, frozen=frozen, has_opened=has_opened))
    # `fault_of_taking` passes if any way to meld them is legal, so check the way that was chosen.
    had = len(view.melds[places[0]].cards) if places[0] < len(view.melds) else 0
    finishes = had < view.profile.melds.book_size <= had + len(lays[0].cards)
    if finishes and not view.profile.pile.top_finishes_book:
        refuse(view, Fault("top_finishes_book"))


def _check_lays(view: View, lays: tuple[Lay, ...], made: Melds, blank: Meld) -> None:
    """Checks each lay in its order, and then that no rank was started again too soon."""
    melds = list(view.melds)
    for lay in lays:
        if lay.onto is None:
            melds.append(blank.plus(*lay.cards))
            refuse(view, legality.fault_of_laying(melds[-1]))
        else:
            refuse(view, legality.fault_of_adding(melds[lay.onto], lay.cards))
            melds[lay.onto] = melds[lay.onto].plus(*lay.cards)
    before, started = made[: len(view.melds)], made[len(view.melds) :]
    refuse(view, *(legality.fault_of_starting(meld, before) for meld in started))
    refuse(view, *legality.faults_of_ranks(started))


def _check_opening(view: View, melds: Melds, *, with_pile: bool, whole_hand: bool) -> None:
    need = view.table.need(view.side)
    counted = legality.opening_with_pile(melds[0], melds[1:]) if with_pile else melds
    if isinstance(need, str):
        return
    if fault := legality.fault_of_opening(counted, need, whole_hand=whole_hand):
        if fault.code != "short_of_opening":
            refuse(view, fault)
        points = format_number(fault.facts["points"])
        why = [explain(view.profile, fault), *left_uncounted(counted)]
        why += [COUNTS_OF_THE_PILE["top_meld"]] * (len(counted) < len(melds))
        raise IllegalMove(f"That makes {points}, too few to open. {' '.join(why)}")
