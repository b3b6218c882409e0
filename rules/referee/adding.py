"""Cards added to a meld or book that is already on the table."""

from collections.abc import Sequence

from rules.cards import NATURALS
from rules.profile import Profile
from rules.referee.laying import book_progress, kind_of, remarks
from rules.referee.meld import Meld
from rules.referee.playing_cards import Cards
from rules.referee.ruling import Reason, Ruling, no, whatever_the_colour, written_on_melds


def judge_adding(profile: Profile, meld: Cards, extra: Cards, *, going_out: bool = False) -> Ruling:
    def judge(lots: Sequence[Cards]) -> Ruling:
        before = Meld(profile, lots[0], going_out)
        return _ruling(before, lots[1]).quoting(written_on_melds(profile, [before.plus(*lots[1])]))

    return whatever_the_colour(judge, meld, extra)


def fault_of_adding(meld: Meld, extra: Cards) -> str | None:
    if meld.fault:
        return f"The meld on the table isn’t legal itself. {meld.fault}"
    if meld.is_book and (fault := _fault_of_growth(meld, extra)):
        return fault
    if meld.made_of == "wild" and not all(card.is_wild for card in extra):
        return "A meld of wild cards takes only wild cards."
    if meld.naturals and meld.rank and meld.plus(*extra).rank != meld.rank:
        return f"A meld of {meld.rank} takes no other rank."
    if fault := meld.plus(*extra).fault:
        return fault
    room = meld.profile.melds.book_size - len(meld.cards)
    if not 0 < room < len(extra):
        return None
    # Some of the cards finish the book, and the rest must then be let onto it.
    faults = [
        meld.plus(*order[:room]).fault or _fault_of_growth(meld.plus(*order[:room]), order[room:])
        for order in _orders(meld, extra)
    ]
    if not all(faults):
        return None
    return f"The book is finished at {meld.profile.melds.book_size} cards. {faults[0]}"


def _orders(meld: Meld, extra: Cards) -> list[Cards]:
    """Lists the orders of play that matter: outward along a straight, else by wild cards first."""
    if meld.made_of == "straight":
        place: dict[str, int] = {rank: place for place, rank in enumerate(NATURALS)}
        start = place[meld.cards[0].rank]
        return [tuple(sorted(extra, key=lambda card: abs(place[card.rank] - start)))]
    wild = tuple(card for card in extra if card.is_wild)
    natural = tuple(card for card in extra if not card.is_wild)
    return [wild[:first] + natural + wild[first:] for first in range(len(wild) + 1)]


def _fault_of_growth(book: Meld, extra: Cards) -> str | None:
    name = book.book.name if book.book else "book"
    if book.takes == "closed":
        return f"A finished {name} is closed, and takes no more cards."
    if book.takes == "naturals" and any(card.is_wild for card in extra):
        return f"A finished {name} takes natural cards, but no wild ones."
    return None


def _ruling(before: Meld, extra: Cards) -> Ruling:
    if not before.cards or not extra:
        ask = Reason("Give the meld on the table, and then the cards to add to it.")
        return Ruling(None, "Which cards?", (ask,))
    if fault := fault_of_adding(before, extra):
        return no(fault)
    after = before.plus(*extra)
    reasons = [book_progress(after), *remarks([after])]
    if kind_of(after) == kind_of(before):
        return Ruling(True, f"Yes: still {kind_of(after)}", tuple(reasons))
    if before.book:
        reasons.insert(0, Reason(f"It is then no longer {kind_of(before)}."))
    return Ruling(True, f"Yes: that makes {kind_of(after)}", tuple(reasons))
