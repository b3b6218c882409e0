"""One meld: what it is made of, what it is worth, and why it may not lie on the table."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from rules.cards import NATURALS
from rules.profile import Profile
from rules.referee.playing_cards import Cards, PlayingCard
from rules.rules_of_play import Growth
from rules.rules_of_scoring import Book
from rules.text.words import counted

# For each `wild_share`: the natural cards needed for each wild one, how many more, and the rule.
_SHARES = {
    "fewer": (1, 1, "A meld needs more natural cards than wild ones"),
    "equal": (1, 0, "At most half of a meld may be wild"),
    "half": (2, 0, "A meld needs two natural cards for each wild one"),
}


@dataclass(frozen=True)
class Meld:
    """Cards put together, legally or not."""

    profile: Profile
    cards: Cards
    # Some rules allow black threes only then.
    going_out: bool = False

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
    def rank(self) -> str | None:
        """Its rank in the plural, as in "kings".

        Wild cards are all one rank, and a straight has none.
        """
        if self.made_of == "straight":
            return None
        return f"{self.naturals[0].rank_name}s" if self.naturals else "wild cards"

    @cached_property
    def points(self) -> int:
        values = self.profile.cards.laid
        return sum(values[card.scores_as] for card in self.cards if card.scores_as)

    @property
    def is_book(self) -> bool:
        return len(self.cards) >= self.profile.melds.book_size

    @property
    def book(self) -> Book | None:
        """Its kind, once it is finished. A book of sevens comes before a plain clean one."""
        if not self.is_book:
            return None
        kinds = [b for b in self.profile.books if b.made_of == self.made_of and self.is_of(b)]
        return max(kinds, key=lambda kind: kind.rank is not None, default=None)

    def is_of(self, book: Book) -> bool:
        """True if the meld has the rank, if any, that this kind of book asks for."""
        return not book.rank or {c.scores_as for c in self.naturals or self.cards} == {book.rank}

    @property
    def takes(self) -> Growth:
        """What it takes once finished: straights as clean books do, wild books as dirty ones."""
        melds = self.profile.melds
        if self._is_three_alone:
            return "closed"
        if not self.is_book:
            return "any"
        if self.made_of == "wild":
            return "any" if melds.dirty_book_takes == "any" else "closed"
        return melds.dirty_book_takes if self.wild_count else melds.clean_book_takes

    @cached_property
    def fault_when_laid(self) -> str | None:
        most = self.profile.melds.most_cards
        if most is not None and len(self.cards) > most and not self._fault_of_kind():
            return f"A meld is laid with at most {most} cards, and this has {len(self.cards)}."
        return self.fault

    @property
    def fault(self) -> str | None:
        """Why it can't lie on the table, however it came to its size."""
        if (fault := self._fault_of_kind()) or self._is_three_alone:
            return fault
        return self._too_few() or self._too_wild()

    def _fault_of_kind(self) -> str | None:
        if fault := self._fault_of_threes():
            return fault
        if self.made_of == "straight":
            return self._fault_of_straight()
        if self.made_of == "wild" and not self.profile.melds.all_wild:
            return "Wild cards can’t make a meld of their own."
        return None

    def _too_few(self) -> str | None:
        least = self.profile.melds.least_cards
        if len(self.cards) < least:
            return f"A meld needs at least {least} cards, and this has {len(self.cards)}."
        return None

    def _too_wild(self) -> str | None:
        if self.made_of in ("wild", "straight"):
            return None
        melds, wild, natural = self.profile.melds, self.wild_count, len(self.naturals)
        if wild and melds.most_wild == 0:
            return "A meld may hold no wild card."
        if melds.most_wild is not None and wild > melds.most_wild:
            most = counted(melds.most_wild, "wild card")
            return f"A meld may hold at most {most}, not {wild}."
        each, more, rule = _SHARES.get(melds.wild_share, (0, 0, ""))
        if natural < wild * each + more:
            return f"{rule}, and this has {natural} natural and {wild} wild."
        if natural < melds.least_naturals:
            return f"A meld needs at least {melds.least_naturals} natural cards, not {natural}."
        return None

    @property
    def _has_black_three(self) -> bool:
        return any(card.is_black_three for card in self.cards)

    @property
    def _is_three_alone(self) -> bool:
        return self.profile.melds.black_threes == "three_alone" and self._has_black_three

    def _fault_of_threes(self) -> str | None:
        black, red = self.profile.melds.black_threes, self.profile.melds.red_threes
        if black == "never" and not red and any(card.rank == "3" for card in self.cards):
            return "Threes are never melded."
        if not red and any(card.is_red_three for card in self.cards):
            return "Red threes are never melded."
        if black == "like_any_rank" or not self._has_black_three:
            return None
        if black == "never":
            return "Black threes are never melded."
        if not all(card.is_black_three for card in self.cards):
            return "Black threes are melded alone, with no wild card or any other."
        if black == "three_alone" and len(self.cards) != 3:
            return "A meld of black threes is exactly three of them."
        if black == "going_out" and not self.going_out:
            return "Black threes are melded only as you go out."
        return None

    def _fault_of_straight(self) -> str | None:
        if not self.profile.melds.straights:
            return "A meld is all one rank: these rules have no straights."
        ranks = [card.rank for card in self.naturals]
        if len(set(ranks)) < len(ranks):
            return "A meld is all one rank, or else a straight with no rank twice."
        if self.wild_count:
            return "A straight takes no wild card, and any other meld is all one rank."
        if "3" in ranks:
            return "A straight runs from 4 up to ace, with no three."
        places = [place for place, rank in enumerate(NATURALS) if rank in ranks]
        if places[-1] - places[0] >= len(places):
            return "A straight has no gaps, and any other meld is all one rank."
        suits = {card.suit for card in self.cards if card.suit}
        if len(suits) > 1 or len({card.colour for card in self.cards if card.colour}) > 1:
            return "A straight is all one suit."
        return None
