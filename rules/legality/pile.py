"""Checks on taking the discard pile."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.legality.adding import fault_of_adding
from rules.legality.faults import Fault
from rules.legality.laying import fault_of_laying, fault_of_meld, fault_of_starting
from rules.legality.meld import Meld, MeldT
from rules.playing_cards import PlayingCard
from rules.rules_of_play import Pile


def fault_of_pile(pile: Pile, *, has_opened: bool) -> Fault | None:
    """Finds why the side can't take the pile, whatever the cards."""
    if pile.take == "never":
        return Fault("pile_never_taken")
    if not has_opened and pile.to_open == "no":
        return Fault("pile_before_opening")
    return None


def fault_of_taking(new: Meld, table: Meld, *, frozen: bool, has_opened: bool) -> Fault | None:
    """Finds why the pile can't be taken with these cards. An opening is checked apart.

    `new` is the top card and then those from the hand. `table` is the side's meld for them,
    and may be empty.
    """
    pile, new = new.profile.pile, replace(new, opening=not has_opened)
    if fault := (
        fault_of_pile(pile, has_opened=has_opened)
        or _blocked(pile, new.cards[0])
        or _never_melded(new)
        or _lacking(new, table, frozen, has_opened)
    ):
        return fault
    ways = list(_ways_to_meld(new, table))
    if not ways:
        return Fault("top_not_melded", causes=_faults_of_melding(new, table))
    return Fault("top_finishes_book") if all(ways) and not pile.top_finishes_book else None


def opening_with_pile(new: MeldT, others: Sequence[MeldT]) -> list[MeldT]:
    """Picks the melds that may count toward opening, when `new` has the pile's top card."""
    return [new] if new.profile.pile.to_open == "top_meld" else [new, *others]


def _blocked(pile: Pile, top: PlayingCard) -> Fault | None:
    is_a = {"black3": top.is_black_three, "red3": top.is_red_three, "wild": top.is_wild}
    blocker = next((blocker for blocker in pile.blocked_by if is_a[blocker]), None)
    return Fault("pile_blocked", {"rule": blocker}) if blocker else None


def _never_melded(new: Meld) -> Fault | None:
    """Finds that the top card is a three that no cards from the hand would help to meld."""
    fault = fault_of_laying(replace(new, cards=new.cards[:1]))
    if fault and fault.code in ("no_threes", "no_red_threes", "no_black_threes"):
        return Fault("top_not_melded", causes=(fault,))
    return None


def _lacking(new: Meld, table: Meld, frozen: bool, has_opened: bool) -> Fault | None:
    """Finds what the rules want of the hand, if it doesn't have it."""
    pile, (top, *hand) = new.profile.pile, new.cards
    if not top.is_wild and sum(card.rank == top.rank for card in hand) >= 2:
        return None
    causes = (Fault("wild_is_no_pair"),) if new.wild_count and not top.is_wild else ()
    if pile.needs == "pair":
        return Fault("pair_needed", {"top": top}, causes)
    if pile.freezes and (frozen or top.is_wild or top.is_red_three):
        return Fault("pile_frozen", {"top": top}, causes)
    if pile.freezes and not has_opened:
        return Fault("pile_frozen_until_open", {"top": top}, causes)
    if pile.needs == "pair_or_open_meld" and (
        not table.cards or table.is_book or fault_of_adding(table, (top,))
    ):
        return Fault("pair_or_meld_needed", {"top": top}, causes)
    return None


def _room(table: Meld) -> int:
    return max(0, table.profile.melds.book_size - len(table.cards))


def _ways_to_meld(new: Meld, table: Meld) -> Iterator[bool]:
    """For each way to meld the cards, says whether it finishes a book.

    They may join the meld on the table, start their own, or finish one and then start.
    """
    if not table.cards:
        if not fault_of_laying(new):
            yield new.is_book
        return
    if fault_of_meld(table):
        return
    room = _room(table)
    if not fault_of_adding(table, new.cards):
        yield 0 < room <= len(new.cards)
    top, *hand = new.cards
    wild_first = (*sorted(hand, key=lambda card: not card.is_wild), top)
    for order, joining in ((new.cards, 0), (wild_first, room), (wild_first[::-1], room)):
        own = replace(new, cards=order[joining:])
        if fault_of_laying(own) or (joining and fault_of_adding(table, order[:joining])):
            continue
        if not fault_of_starting(own, [table.plus(*order[:joining])]):
            yield own.is_book or joining > 0


def _faults_of_melding(new: Meld, table: Meld) -> tuple[Fault, ...]:
    """Finds why cards that have no way to be melded can't be."""
    alone = fault_of_laying(new)
    if not table.cards or not (fault := fault_of_adding(table, new.cards)):
        return (alone,) if alone else ()
    if fault_of_meld(table):
        return (fault,)
    if table.rank_key != new.rank_key and len(new.cards) > 1:
        return (alone or fault,)
    if len(new.cards) > (room := _room(table)) > 0 and not fault_of_meld(table.plus(*new.cards)):
        return (Fault("no_room", {"room": room, "cards": len(new.cards)}),)
    again = None if alone else fault_of_starting(new, [table])
    return (fault, again) if again else (fault,)
