"""What a player can work out from its view: its cards by rank, and how long the round has left."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import inf
from random import Random

from rules.cards import NATURALS
from rules.legality import Meld, bars_its_rank, whole_book_of_threes
from rules.play.computer.levels import Style
from rules.play.deck import JOKER, by_rank, deck
from rules.play.view import View
from rules.playing_cards import PlayingCard
from rules.quotas import books_missing
from rules.rules_of_scoring import Quota

# A side needs about a turn for every five cards that its books lack, or that a player must clear.
_CARDS_A_TURN = 5
# The share of the cards that a side draws which is counted on in time to make a book.
_IN_TIME = 0.55
# With fewer turns left than this, a wild card is less and less worth keeping.
_LONG_TO_GO = 4
# Threes that are this few short of their book are worth keeping.
_THREES_TO_COME = 2
_NONE = Quota()


@dataclass(frozen=True)
class Outlook:
    view: View
    style: Style
    seed: int

    def dice(self) -> Random:
        """Returns random numbers that depend on nothing but the view and the seed."""
        return Random(f"{self.seed}/{self.view.seat}/{self.view.stock}/{len(self.view.hand)}")

    @cached_property
    def missing(self) -> Quota:
        """The books that the side still needs to go out."""
        return self._missing(self.view.side)

    @cached_property
    def turns_left(self) -> float:
        """Guesses how many more turns this seat gets, before the stock or another side is out."""
        view, table = self.view, self.view.table
        others = (side for side in range(len(table.sides)) if side != view.side)
        stock = view.stock // (table.draw * len(table.seats))
        return min(stock, *map(self._turns_to_go_out, others))

    @property
    def patience(self) -> float:
        """What a wild card must gain to be laid now. On the last turn, any place will do."""
        if not self.turns_left:
            return -inf
        return self.style.patience * min(1, self.turns_left / _LONG_TO_GO)

    def needs(self, made_of: str) -> bool:
        """True if the side can't go out without another book that is made so."""
        books = self.view.profile.books
        return any(book.made_of == made_of and book.key in self.missing.books for book in books)

    @cached_property
    def closed_ranks(self) -> set[str | None]:
        """The ranks that the side can meld no more: the book is closed, and no other may start."""
        melds = self.view.melds
        return {meld.rank_key for meld in melds if meld.takes == "closed" and bars_its_rank(meld)}

    @cached_property
    def for_straights(self) -> set[PlayingCard]:
        """The cards in hand that would join an unfinished straight, once a gap is filled."""
        view, ranks = self.view, list[str](NATURALS)
        wanted = set()
        for meld in view.melds:
            if meld.made_of == "straight" and not meld.is_book:
                places = [ranks.index(card.rank) for card in meld.cards if card.rank in ranks]
                short = view.profile.melds.book_size - len(places)
                near = ranks[max(0, min(places) - short) : min(places)]
                near += ranks[max(places) + 1 :][:short]
                wanted |= {c for c in view.hand if c.suit == meld.cards[0].suit and c.rank in near}
        return wanted

    @cached_property
    def for_book_of_threes(self) -> set[PlayingCard]:
        """The threes in hand to keep for a whole book: one that is near, or needed to go out."""
        profile, size = self.view.profile, self.view.profile.melds.book_size
        threes = [card for card in self.view.hand if card.rank == "3"]
        lots = [threes, *([c for c in threes if c.colour == shade] for shade in ("red", "black"))]
        for lot in filter(None, lots if self.turns_left else ()):
            cards = whole_book_of_threes(profile, (*(lot * size)[:size], *(JOKER,) * size))
            if (book := Meld(profile, cards).book) and {c.colour for c in lot} <= {
                c.colour for c in cards
            }:
                is_near = len(lot) >= size - _THREES_TO_COME and self.turns_left > _LONG_TO_GO
                if book.points > 0 and (is_near or (book.rank and book.key in self.missing.books)):
                    return set(lot)
        return set()

    def _turns_to_go_out(self, side: int) -> float:
        view, seats = self.view, self.view.table.sides[side]
        held = min(view.hands[seat] + view.knees[seat] + view.feet[seat] for seat in seats)
        return 1 + (self._cards_short(side) * 2 / len(seats) + held) / _CARDS_A_TURN

    def _cards_short(self, side: int) -> int:
        """Counts the cards that a side's needed books lack, twice where no wild one will do."""
        profile, missing = self.view.profile, self._missing(side)
        unfinished = [meld for meld in self.view.table.melds[side] if not meld.is_book]
        unfinished.sort(key=lambda meld: -len(meld.cards))
        kinds = [profile.book(key) for key, count in missing.books.items() for _ in range(count)]
        exact = [kind for kind in kinds if kind and kind.made_of != "dirty"]
        short = 0
        for kind in (*exact, *[None] * (len(kinds) - len(exact) + missing.any)):
            fits = (
                m for m in unfinished if not kind or (m.made_of == kind.made_of and m.is_of(kind))
            )
            if fullest := next(fits, None):
                unfinished = [meld for meld in unfinished if meld is not fullest]
            lacking = profile.melds.book_size - (len(fullest.cards) if fullest else 0)
            short += lacking * 2 if kind else lacking
        return short

    def expected(self, rank: str) -> float:
        """Guesses how many more cards of a rank, or "wild" ones, the side will have to lay."""
        return self._unseen[rank] * self._share_to_come

    @cached_property
    def _unseen(self) -> Counter[str]:
        view, table = self.view, self.view.table
        decks = view.profile.table.decks(len(table.seats))
        laid = (card for melds in table.melds for meld in melds for card in meld.cards)
        seen = Counter("wild" if c.is_wild else c.rank for c in (*view.hand, *table.pile, *laid))
        in_a_deck = Counter("wild" if c.is_wild else c.rank for c in deck(view.profile.table))
        return Counter({rank: max(0, n * decks - seen[rank]) for rank, n in in_a_deck.items()})

    @cached_property
    def _share_to_come(self) -> float:
        view, table = self.view, self.view.table
        seats = table.sides[view.side]
        drawn = (self.turns_left * len(seats) + len(seats) - 1) * table.draw * _IN_TIME
        dealt = sum(view.hands[seat] + view.knees[seat] + view.feet[seat] for seat in seats)
        return min(1.0, (drawn + dealt - len(view.hand)) / max(1, self._unseen.total()))

    def _missing(self, side: int) -> Quota:
        table = self.view.table
        return books_missing(table.profile, table.books(side), table.round_number) or _NONE


def naturals_by_rank(cards: Iterable[PlayingCard]) -> dict[str, list[PlayingCard]]:
    """Groups the cards that might be melded without being wild. A red three never is."""
    groups: dict[str, list[PlayingCard]] = {}
    for card in by_rank(cards):
        if not card.is_wild and not card.is_red_three:
            groups.setdefault(card.rank, []).append(card)
    return groups
