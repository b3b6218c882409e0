"""One meld: what it is made of, and what it is worth."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self, TypeVar

from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.rules_of_play import Growth, WildGrowth
from rules.rules_of_scoring import Book


@dataclass(frozen=True)
class Meld:
    """Cards put together, legally or not."""

    profile: Profile
    cards: Cards
    # Some rules allow black threes only then.
    going_out: bool = False
    # Laid, or added to, as the side opens. Some rules are then freer with wild cards.
    opening: bool = False

    def plus(self, *cards: PlayingCard) -> Self:
        return replace(self, cards=self.cards + cards)

    @cached_property
    def naturals(self) -> Cards:
        return tuple(card for card in self.cards if not card.is_wild)

    @property
    def wild_count(self) -> int:
        return len(self.cards) - len(self.naturals)

    @cached_property
    def made_of(self) -> Literal["clean", "dirty", "wild", "straight"]:
        if not self.naturals:
            return "wild"
        if len({card.rank for card in self.naturals}) > 1:
            return "straight"
        return "dirty" if self.wild_count else "clean"

    @property
    def rank_key(self) -> str | None:
        """Its rank, as in "K". Wild cards that may mix are "wild". A straight has none."""
        if self.made_of == "straight":
            return None
        if self.naturals:
            return self.naturals[0].rank
        apart = self.profile.melds.wild_melds != "any" and self.is_one_kind
        return self.cards[0].rank if apart else "wild"

    @property
    def is_one_kind(self) -> bool:
        """True if every card has the same rank, as 2s with no joker do."""
        return len({card.rank for card in self.cards}) == 1

    @cached_property
    def points(self) -> int:
        values = self.profile.cards.laid
        return sum(values[card.scores_as] for card in self.cards if card.scores_as)

    @property
    def points_to_open(self) -> int:
        """What it counts toward the opening."""
        counts_all = self.profile.opening.wilds_count
        return self.points if counts_all else replace(self, cards=self.naturals).points

    @property
    def is_book_of_threes(self) -> bool:
        """True if it is a finished book of a kind whose threes bear no penalty."""
        kinds = self.profile.books_of_threes if self.rank_key == "3" and self.is_book else ()
        return any(kind.made_of == self.made_of and self.is_of(kind) for kind in kinds)

    @property
    def is_book(self) -> bool:
        return len(self.cards) >= self.profile.melds.book_size

    @property
    def book(self) -> Book | None:
        """Its kind, once it is finished. The narrowest that fits wins, as sevens do over clean."""
        return next(iter(self.kinds), None)

    @property
    def kinds(self) -> list[Book]:
        """The narrowest kinds of book that it fits: one, unless the rules can't tell some apart."""
        books = self.profile.books if self.is_book else ()
        fitting = [book for book in books if book.made_of == self.made_of and self.is_of(book)]
        narrowest = min(map(self._breadth, fitting), default=None)
        return [book for book in fitting if self._breadth(book) == narrowest]

    def _breadth(self, kind: Book) -> tuple[bool, bool, int]:
        return kind.rank is None, kind.rank == "3", len(kind.joker_counts(len(self.cards)))

    def is_of(self, book: Book) -> bool:
        """True if the meld has the rank, and the jokers, that this kind of book asks for."""
        if book.made_of == "wild" and not self.naturals:
            jokers = sum(card.rank == "joker" for card in self.cards)
            return jokers in book.joker_counts(len(self.cards))
        cards = self.naturals or self.cards
        if book.rank == "3":
            return {card.rank for card in cards} == {"3"}
        return not book.rank or {card.scores_as or "red3" for card in cards} == {book.rank}

    @property
    def takes(self) -> Growth | WildGrowth:
        """What it takes once finished. A straight goes as a clean book does."""
        melds = self.profile.melds
        if self.is_three_alone:
            return "closed"
        if not self.is_book:
            return "any"
        if self.made_of == "wild":
            return melds.wild_growth
        return melds.dirty_book_takes if self.wild_count else melds.clean_book_takes

    @property
    def is_three_alone(self) -> bool:
        """True if it has black threes, under rules that meld exactly three of them."""
        alone = self.profile.melds.black_threes == "three_alone"
        return alone and any(c.is_black_three for c in self.cards) and not self.is_book_of_threes


MeldT = TypeVar("MeldT", bound=Meld)
