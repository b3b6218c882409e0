"""What a meld is likely to be worth by the end of the round, in hundredths of a plain book."""

from collections.abc import Iterator
from functools import cached_property
from math import exp

from rules.legality import Meld
from rules.play.computer.outlook import Outlook
from rules.play.table import most_wild_cards

# What a wild card is counted on to add to some other book.
_WILD_WORTH = 9
# Added to a book that the side needs to go out: one of its kind, or one of any kind.
_NEEDED = 70
_ANY_NEEDED = 25
# Added to a book that is safely finished.
_FINISHED = 20


class Prospects:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._profile = outlook.view.profile
        self._size = self._profile.melds.book_size
        plain = [
            book.points
            for book in self._profile.books
            if book.made_of in ("clean", "dirty") and not book.rank
        ]
        self._books: dict[tuple[str, str | None], float] = {}
        self._unit = max(100, *plain, 0) / 100

    def of_points(self, points: int) -> float:
        return points / self._unit

    def of_book(self, made_of: str, rank: str | None = None) -> float:
        """Returns the worth of finishing such a book, with more for one that the side needs."""
        if (made_of, rank) not in self._books:
            self._books[made_of, rank] = self._of_book(made_of, rank)
        return self._books[made_of, rank]

    def _of_book(self, made_of: str, rank: str | None) -> float:
        kinds = [b for b in self._profile.books if b.made_of == made_of and b.rank in (None, rank)]
        if not (kind := max(kinds, key=lambda book: book.rank is not None, default=None)):
            return 0.0
        missing = self._outlook.missing
        # Dirty books come soon enough unaided.
        if made_of != "dirty" and (kind.key in missing.books or kind.counts_as in missing.books):
            return self.of_points(kind.points) + _NEEDED
        return self.of_points(kind.points) + (_ANY_NEEDED if missing.any else 0)

    def of_set(self, rank: str, naturals: int, wilds: int) -> float:
        """Weighs the books that so many cards may become by the chance of each.

        A meld that ends short is finished with wild cards, where that pays.
        """
        clean, dirty = self.of_book("clean", rank), self.of_book("dirty", rank)
        finished = dirty if wilds else clean
        room = 0 if rank in self._profile.melds.no_wild_ranks else self._most_wild - wilds
        short = self._size - naturals - wilds
        worth = finished if short > 0 else finished + _FINISHED
        for coming, chance in zip(
            range(short), _poisson(self._outlook.expected(rank)), strict=False
        ):
            lacking = short - coming
            filled = dirty - lacking * _WILD_WORTH if lacking <= room else 0
            worth -= chance * (finished - max(0, filled))
        return worth

    def of_wild_meld(self, cards: int, rank: str | None) -> float:
        """Returns the likely worth of a meld of wild cards, less that of those still to come."""
        short = max(0, self._size - cards)
        chances = zip(range(short), _poisson(self._outlook.expected("wild")), strict=False)
        chance = 1 - sum(chance for _, chance in chances)
        return chance * (self.of_book("wild", rank) - short * _WILD_WORTH)

    def of_meld(self, meld: Meld, held: int = 0) -> float:
        """Returns a meld's likely worth, with `held` more of its natural cards in the hand."""
        if meld.made_of == "wild":
            return self.of_wild_meld(
                len(meld.cards), meld.cards[0].rank if meld.is_one_kind else None
            )
        if meld.rank_key is None:
            return 0.0
        return self.of_set(meld.rank_key, len(meld.naturals) + held, meld.wild_count)

    @cached_property
    def _most_wild(self) -> int:
        return most_wild_cards(self._profile)


def _poisson(mean: float) -> Iterator[float]:
    """Yields the chances of 0, 1, 2 and so on."""
    chance, count = exp(-mean), 0
    while True:
        yield chance
        count += 1
        chance *= mean / count
