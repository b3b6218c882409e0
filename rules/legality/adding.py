"""Checks on cards added to a meld or book that is already on the table."""

from rules.cards import NATURALS, WILD_CARDS
from rules.legality.faults import Fault
from rules.legality.laying import fault_of_joining, fault_of_meld
from rules.legality.meld import Meld
from rules.playing_cards import Cards


def fault_of_adding(meld: Meld, extra: Cards) -> Fault | None:
    """Finds why the cards can't join the meld, in whatever order they are played."""
    if fault := fault_of_meld(meld):
        return Fault("table_meld_illegal", causes=(fault,))
    if meld.is_book and (fault := _fault_of_growth(meld, extra)):
        return fault
    if meld.made_of == "wild" and not all(card.is_wild for card in extra):
        return Fault("wild_meld_takes_no_natural")
    if meld.rank_key and meld.plus(*extra).rank_key != meld.rank_key:
        return Fault("other_rank", {"rank": meld.rank_key})
    if fault := _fault_with(meld, extra):
        return fault
    size = meld.profile.melds.book_size
    room = size - len(meld.cards)
    if not 0 < room < len(extra):
        return None
    # Some of the cards finish the book, and the rest must then be let onto it.
    faults = []
    for order in _orders(meld, extra):
        first, rest = order[:room], order[room:]
        if not (fault := _fault_with(meld, first) or _fault_of_growth(meld.plus(*first), rest)):
            return None
        faults.append(fault)
    return Fault("past_the_book", {"size": size}, (faults[0],))


def _fault_with(meld: Meld, extra: Cards) -> Fault | None:
    grown = meld.plus(*extra)
    return fault_of_meld(grown) or fault_of_joining(grown, extra)


def _orders(meld: Meld, extra: Cards) -> list[Cards]:
    """Lists the orders of play that matter: outward along a straight, else by wild cards first."""
    if meld.made_of == "straight":
        place: dict[str, int] = {rank: place for place, rank in enumerate(NATURALS)}
        start = place[meld.cards[0].rank]
        return [tuple(sorted(extra, key=lambda card: abs(place[card.rank] - start)))]
    if meld.made_of == "wild":
        return [tuple(sorted(extra, key=lambda card: card.rank == last)) for last in WILD_CARDS]
    wild = tuple(card for card in extra if card.is_wild)
    natural = tuple(card for card in extra if not card.is_wild)
    return [wild[:first] + natural + wild[first:] for first in range(len(wild) + 1)]


def _fault_of_growth(book: Meld, extra: Cards) -> Fault | None:
    if book.takes == "closed":
        return Fault("book_closed", {"book": book.book})
    if book.takes == "naturals" and any(card.is_wild for card in extra):
        return Fault("book_takes_no_wild", {"book": book.book})
    if book.takes == "matching" and book.is_one_kind and not book.plus(*extra).is_one_kind:
        return Fault("book_takes_its_kind", {"book": book.book, "card": book.cards[0]})
    return None
