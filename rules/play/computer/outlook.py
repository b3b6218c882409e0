"""What a player can work out from its view: its cards by rank, and how long the round has left."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import inf
from random import Random

from rules.cards import NATURALS
from rules.legality import Meld, bars_its_rank, whole_book_of_threes
from rules.play.computer.levels import Style
from rules.play.deck import JOKER, by_rank, deck
from rules.play.view import View
from rules.playing_cards import Cards, PlayingCard
from rules.quotas import books_missing
from rules.rules_of_scoring import Quota

# A side needs about a turn for so many cards that its books lack, or that a player must clear.
_CARDS_A_TURN = 4
# It needs this much longer while none of its players has reached the foot.
_TURNS_TO_THE_FOOT = 2.2
# The share of the cards that a side draws which is counted on in time to make a book.
_IN_TIME = 0.16
# The same, of the cards that it was dealt and has yet to show.
_DEALT_IN_TIME = 0.83
# With fewer turns left than this, a wild card is less and less worth keeping.
_LONG_TO_GO = 5.5
# Each wild card beyond two in a hand makes them this much less worth keeping.
_PLENTY = 0.13
# They are worth this much less again once the side has the books to go out.
_HAS_BOOKS = 0.4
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
        others = (side for side in range(len(self.view.table.sides)) if side != self.view.side)
        return min(self.view.turns_in_stock, *map(self._turns_to_go_out, others))

    @property
    def patience(self) -> float:
        """What a wild card must gain to be laid now. On the last turn, any place will do."""
        if not self.turns_left:
            return -inf
        if self.ranks_close and self.needs("dirty"):
            return 0
        if self.ranks_close and self.view.in_foot(self.view.seat) and self.turns_left > 1:
            # It would take the place of a natural card, which might then have nowhere to go.
            return inf
        wilds = sum(card.is_wild for card in self.view.hand)
        share = 1 - (wilds - 2) * _PLENTY - (_HAS_BOOKS if self.missing is _NONE else 0)
        return self.style.patience * max(0, share) * min(1, self.turns_left / _LONG_TO_GO)

    def needs(self, made_of: str) -> bool:
        """True if the side can't go out without another book that is made so."""
        books = self.view.profile.books
        return any(book.made_of == made_of and book.key in self.missing.books for book in books)

    @property
    def ranks_close(self) -> bool:
        """True if each rank has room for one book, so that cards left over bar going out."""
        melds = self.view.profile.melds
        return melds.rank_again == "never" and melds.clean_book_takes == "closed"

    @cached_property
    def closed_ranks(self) -> set[str | None]:
        """The ranks that the side can meld no more: the book is closed, and no other may start."""
        melds = self.view.melds
        return {meld.rank_key for meld in melds if meld.takes == "closed" and bars_its_rank(meld)}

    @cached_property
    def for_straights(self) -> set[PlayingCard]:
        """The cards in hand that may join an unfinished straight, or start one that is needed."""
        view, ranks = self.view, list[str](NATURALS)
        wanted = set()
        for meld in view.melds:
            if meld.made_of == "straight" and not meld.is_book:
                places = [ranks.index(card.rank) for card in meld.cards if card.rank in ranks]
                short = view.profile.melds.book_size - len(places)
                near = ranks[max(0, min(places) - short) : min(places)]
                near += ranks[max(places) + 1 :][:short]
                wanted |= {c for c in view.hand if c.suit == meld.cards[0].suit and c.rank in near}
        if self.needs("straight"):
            spans = (ranks[low:][: view.profile.melds.book_size] for low in range(len(ranks)))
            lots = (
                {c for c in view.hand if c.suit == suit and c.rank in span}
                for span, suit in product(spans, "cdsh")
            )
            wanted.update(*(lot for lot in lots if len(lot) >= view.profile.melds.least_cards))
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
        cards = self._cards_short(side) * 2 / len(seats) + max(1, held)
        yet_to_reach = sum(not view.in_foot(seat) for seat in seats) / len(seats)
        return cards / _CARDS_A_TURN + yet_to_reach * _TURNS_TO_THE_FOOT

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

    def plenty(self, rank: str) -> float:
        """Compares a rank's unseen cards with those of the average rank, which has 1."""
        return self._unseen[rank] * len(NATURALS) / max(1, sum(self._unseen[r] for r in NATURALS))

    @cached_property
    def _unseen(self) -> Counter[str]:
        unseen = Counter(card.rank for card in all_cards(self.view))
        unseen -= Counter(card.rank for card in seen_cards(self.view))
        unseen["wild"] = unseen.pop("2", 0) + unseen.pop("joker", 0)
        return unseen

    @cached_property
    def _share_to_come(self) -> float:
        view, table = self.view, self.view.table
        seats = table.sides[view.side]
        drawn = (self.turns_left * len(seats) + len(seats) - 1) * table.draw * _IN_TIME
        dealt = sum(view.hands[seat] + view.knees[seat] + view.feet[seat] for seat in seats)
        hidden = (dealt - len(view.hand)) * _DEALT_IN_TIME
        return min(1.0, (drawn + hidden) / max(1, self._unseen.total()))

    def _missing(self, side: int) -> Quota:
        table = self.view.table
        return books_missing(table.profile, table.books(side), table.round_number) or _NONE


def all_cards(view: View) -> Cards:
    return deck(view.profile.table) * view.profile.table.decks(len(view.table.seats))


def seen_cards(view: View) -> Cards:
    """Lists the cards in the seat's hand, the pile and every meld."""
    melded = [card for melds in view.table.melds for meld in melds for card in meld.cards]
    return (*view.hand, *view.table.pile, *melded)


def naturals_by_rank(cards: Iterable[PlayingCard]) -> dict[str, list[PlayingCard]]:
    """Groups the cards that might be melded without being wild. A red three never is."""
    groups: dict[str, list[PlayingCard]] = {}
    for card in by_rank(cards):
        if not card.is_wild and not card.is_red_three:
            groups.setdefault(card.rank, []).append(card)
    return groups
