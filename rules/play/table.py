"""What everyone at the table can see."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from rules.legality import Meld, fault_of_laying
from rules.play.deck import JOKER, spell
from rules.playing_cards import Cards, PlayingCard
from rules.presets import key_or_data
from rules.profile import Profile
from rules.rules_of_play import for_round
from rules.rules_of_scoring import Book

FORMAT = 1
Stage = Literal["choosing", "drawing", "melding", "answering", "over"]
Melds = tuple[Meld, ...]


@dataclass(frozen=True, kw_only=True)
class Table:
    """The face-up part of a position. Melds, laid threes and totals go by side."""

    profile: Profile
    round_number: int
    sides: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    # The seat to move, which is a partner's while she is being asked. None once the round is over.
    turn: int | None
    melds: tuple[Melds, ...]
    red_threes: tuple[int, ...]
    black_threes: tuple[int, ...]
    # Its top card is last.
    pile: Cards
    drawn: bool = False
    went_out: int | None = None
    first_turn: bool = False
    # The seats that have yet to choose a hand, in the order that they will.
    choosing: tuple[int, ...] = ()
    # The seat that is asking to go out, and what its partners said this turn.
    asker: int | None = None
    agreed: bool | None = None
    # Seats that picked up the foot with a discard, and have yet to play from it.
    new_in_foot: frozenset[int] = frozenset()
    # Seats that have laid a card, and whether the player had laid none before this turn.
    have_laid: frozenset[int] = frozenset()
    concealed: bool = True
    reshuffles: int = 0

    @property
    def seats(self) -> range:
        return range(sum(map(len, self.sides)))

    @property
    def stage(self) -> Stage:
        if self.turn is None:
            return "over"
        if self.choosing:
            return "choosing"
        if self.asker is not None:
            return "answering"
        return "melding" if self.drawn else "drawing"

    @property
    def draw(self) -> int:
        """How many cards a player draws in this round."""
        return for_round(self.profile.deal.draw, self.round_number)

    @property
    def is_frozen(self) -> bool:
        """True if the pile holds a card that freezes it, under rules where any does."""
        return any(card.is_wild or card.is_red_three for card in self.pile)

    @property
    def comes_with_pile(self) -> Cards:
        """The cards under the top one that go to whoever takes the pile."""
        pile = self.profile.pile
        return self.pile[:-1] if pile.take == "all" else self.pile[-pile.cards : -1]

    @property
    def has_foot(self) -> bool:
        """True if this round's deal has a foot."""
        return bool(self.profile.deal.stacks(self.round_number).foot)

    def books(self, side: int) -> Counter[str]:
        return books_with_threes(self.profile, self.melds[side], self.red_threes[side])

    def side_of(self, seat: int) -> int:
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def partners(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.sides[self.side_of(seat)] if other != seat)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def need(self, side: int) -> int | str:
        """Returns what a side must lay to open: points, or words that nothing enforces."""
        return self.profile.opening.need(self.round_number, self.totals[side])

    def as_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "rules": key_or_data(self.profile),
            "round": self.round_number,
            "sides": [list(seats) for seats in self.sides],
            "totals": list(self.totals),
            "turn": self.turn,
            "drawn": self.drawn,
            "went_out": self.went_out,
            "melds": [[spell(meld.cards) for meld in melds] for melds in self.melds],
            "red_threes": list(self.red_threes),
            **({"black_threes": list(self.black_threes)} if any(self.black_threes) else {}),
            "pile": spell(self.pile),
            "first_turn": self.first_turn,
            "choosing": list(self.choosing),
            "asker": self.asker,
            "agreed": self.agreed,
            "new_in_foot": sorted(self.new_in_foot),
            "have_laid": sorted(self.have_laid),
            "concealed": self.concealed,
            "reshuffles": self.reshuffles,
        }


def on_table(profile: Profile, cards: Cards) -> Meld:
    """Returns a meld that has been laid. If it is of black threes, its player was going out."""
    return Meld(profile, cards, going_out=True)


def books_in(melds: Iterable[Meld]) -> Counter[str]:
    """Counts finished books by kind."""
    return Counter(book.key for meld in melds if (book := meld.book))


def books_with_threes(profile: Profile, melds: Iterable[Meld], red_threes: int) -> Counter[str]:
    """Counts finished books by kind, with any that laid red threes make."""
    books, whole = books_in(melds), red_threes // profile.melds.book_size
    if whole and (kind := book_of_red_threes(profile)):
        books[kind.key] += whole
    return books


def book_of_red_threes(profile: Profile) -> Book | None:
    """Finds the kind of book that red threes make by themselves, if they have one."""
    meld = Meld(profile, (PlayingCard("3", colour="red"),) * profile.melds.book_size)
    return meld.book if meld.is_book_of_threes else None


def most_wild_cards(profile: Profile) -> int:
    """Returns the most wild cards that a book of an ordinary rank may hold."""
    size = profile.melds.book_size
    rank = next((r for r in ("K", "Q", "J", "4") if r not in profile.melds.no_wild_ranks), "A")
    for wilds in range(1, size):
        cards = (PlayingCard(rank),) * (size - wilds) + (JOKER,) * wilds
        if fault_of_laying(Meld(profile, cards)):
            return wilds - 1
    return size - 1
