"""Legal melds that cost their side points. The referee and the computer players advise none."""

import re

from rules.cards import WILD_CARDS
from rules.legality import Meld, bonus_for_laying
from rules.own_words import cards_named, plain
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.rules_of_scoring import Bonus


def cost_of_melding(profile: Profile, card: PlayingCard) -> int:
    """Returns what a three loses by going in a meld: its penalty, and its bonus if laid alone."""
    if card.rank != "3":
        return 0
    laid = bonus_for_laying(profile, card)
    caught = profile.bonus_for("red_threes_caught") if card.is_red_three else None
    return (max(laid.points, 0) if laid else 0) + (max(-caught.points, 0) if caught else 0)


def loses_points(meld: Meld, added: Cards = ()) -> bool:
    """True if laying a meld loses points or, given `added`, if adding those cards to it does.

    A three may cost, and a card may turn a book into a cheaper kind.
    """
    grown = meld.plus(*added) if added else meld
    # Threes that were safe in their book cost again once it is another kind.
    at_risk = grown.cards if not added or meld.is_book_of_threes else added
    if any(cost_of_melding(meld.profile, c) for c in at_risk) and not grown.is_book_of_threes:
        return True
    if not added:
        return _book_points(meld) < 0
    return _book_points(grown) < _book_points(meld)


def penalty_if_unfinished(meld: Meld) -> Bonus | None:
    """Finds the penalty that a meld risks until it is a book, as one of sevens may."""
    if meld.is_book:
        return None
    for bonus in meld.profile.bonuses:
        is_for_unfinished = re.search(r"\b(unfinished|incomplete)\b", plain(bonus.name))
        if bonus.points < 0 and is_for_unfinished and _is_meld_of(meld, cards_named(bonus.name)):
            return bonus
    return None


def _is_meld_of(meld: Meld, cards: set[str]) -> bool:
    if meld.made_of == "wild":
        return not cards.isdisjoint(WILD_CARDS)
    # Where the rank has a clean book of its own, a wild card makes the meld an ordinary one.
    is_ordinary = meld.wild_count and any(
        book.rank == meld.rank_key and book.made_of == "clean" for book in meld.profile.books
    )
    return meld.rank_key in cards and not is_ordinary


def _book_points(meld: Meld) -> int:
    return book.points if (book := meld.book) else 0
