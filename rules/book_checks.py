"""Which kinds of book can be made under a profile, found by trying cards on `rules.legality`.

A book that only its note describes is the table's to judge, and is never doubted here.
"""

import math
from collections.abc import Iterator
from functools import cached_property

from rules.cards import NATURALS
from rules.legality import Meld, bars_its_rank, fault_of_adding, fault_of_laying
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.rules_of_scoring import Book
from rules.text.words import capital, quoted

_TWO, _JOKER = PlayingCard("2"), PlayingCard("joker")


def is_undescribed(book: Book) -> bool:
    return book.made_of == "other" and not book.note and not book.rank


def book_warnings(profile: Profile) -> list[str]:
    """Names the kinds of book that aren't described, can't be told apart, or can never be made."""
    possible, warnings = PossibleBooks(profile), []
    for book in profile.books:
        name = quoted(capital(book.name))
        if is_undescribed(book):
            warnings.append(f"Nothing says what {name} is made of, so the referee can't tell it.")
        if book.made_of == "other" or possible.named(book):
            continue
        if twin := possible.twin_of(book):
            warnings.append(
                f"{quoted(capital(twin.name))} and {name} can't be told apart, so the referee "
                "takes the first. Say what each is made of."
            )
        elif possible.fitting(book):
            warnings.append(f"{name} can never be made: its cards always make another kind.")
        else:
            warnings.append(f"{name} can never be made: the rules on melds don't allow its cards.")
    return warnings


class PossibleBooks:
    """One legal book of each sort that a profile's kinds could tell apart."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    @cached_property
    def melds(self) -> list[Meld]:
        return [Meld(self.profile, cards) for cards in self._tries() if self._can_build(cards)]

    def fitting(self, book: Book) -> list[Meld]:
        """Lists the books that answer to a kind's description, whatever they are then called."""
        return [meld for meld in self.melds if meld.made_of == book.made_of and meld.is_of(book)]

    def named(self, book: Book) -> list[Meld]:
        return [meld for meld in self.fitting(book) if meld.book is book]

    def twin_of(self, book: Book) -> Book | None:
        """Finds another kind that the very same cards make."""
        own = self.fitting(book)
        others = (other for other in self.profile.books if other is not book)
        return next((o for o in others if own and self.fitting(o) == own and self.named(o)), None)

    def most_of(self, book: Book) -> float:
        """Returns a number of books of a kind that one side can't exceed in a round."""
        melds = self.fitting(book)
        if book.made_of == "other" or not all(map(bars_its_rank, melds)):
            return math.inf
        return len({meld.rank_key for meld in melds})

    def _tries(self) -> Iterator[Cards]:
        rules = self.profile.melds
        size = rules.book_size
        threes = [PlayingCard("3", colour="black")]
        if self.profile.books_of_threes:
            threes.append(PlayingCard("3", colour="red"))
            mixed = tuple(threes * size)[:size]
            yield mixed
            yield (*mixed[:-1], _TWO)
        for card in (*map(PlayingCard, NATURALS), *threes):
            yield (card,) * size
            yield (card,) * (size - 1) + (_TWO,)
            # A wild card may have to wait until the book is finished.
            yield (card,) * max(size, rules.naturals_before_wild or 0) + (_TWO,)
        most_jokers = max(book.least_jokers or 0 for book in self.profile.books)
        has_jokers = "joker" in self.profile.wild_cards
        for jokers in range(max(size, most_jokers) + 1 if has_jokers else 1):
            yield (_JOKER,) * jokers + (_TWO,) * (size - jokers)
        if 1 < size <= len(NATURALS):
            yield tuple(map(PlayingCard, NATURALS[:size]))

    def _can_build(self, cards: Cards) -> bool:
        size = self.profile.melds.book_size
        book = Meld(self.profile, cards[:size], going_out=True, opening=True)
        return not (fault_of_laying(book) or (cards[size:] and fault_of_adding(book, cards[size:])))
