"""Checks on a three that is laid face up by itself for a bonus, and on books of threes."""

from rules.legality.faults import Fault
from rules.legality.laying import fault_of_laying
from rules.legality.meld import Meld
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.rules_of_scoring import Bonus


def bonus_for_laying(profile: Profile, card: PlayingCard) -> Bonus | None:
    """Finds the bonus that a card earns by being laid alone, if these rules lay it so."""
    if card.rank != "3":
        return None
    return profile.bonus_for("red_threes_laid" if card.is_red_three else "black_threes_laid")


def fault_of_laying_alone(profile: Profile, card: PlayingCard, *, has_opened: bool) -> Fault | None:
    """Finds why a card can't be laid by itself now."""
    if not bonus_for_laying(profile, card):
        return Fault("not_laid_alone", {"card": card})
    if profile.melds.threes_laid == "once_open" and not has_opened:
        return Fault("three_before_opening", {"card": card})
    return None


def whole_book_of_threes(profile: Profile, hand: Cards) -> Cards:
    """Picks a book of threes that a hand can lay at once, under rules that have such a book.

    It has as few wild cards as will do, and else is the dearest.
    """
    if not profile.books_of_threes and profile.melds.black_threes != "whole_book":
        return ()
    size, wild = profile.melds.book_size, tuple(card for card in hand if card.is_wild)
    red = tuple(card for card in hand if card.is_red_three)
    black = tuple(card for card in hand if card.is_black_three)
    for count in range(min(len(wild), size - 1) + 1):
        lots = (lot[: size - count] + wild[:count] for lot in (red + black, red, black))
        melds = (Meld(profile, cards, opening=True) for cards in lots)
        books = {
            meld.cards: book.points
            for meld in melds
            if (book := meld.book) and not fault_of_laying(meld)
            if meld.is_book_of_threes or meld.cards == black[:size]
        }
        if books:
            return max(books, key=books.__getitem__)
    return ()
