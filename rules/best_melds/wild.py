"""A hand's wild cards: which join natural cards, and which make melds of their own.

Beside natural cards a 2 and a joker are alike in what is legal. By themselves they may not be.
"""

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from rules.best_melds.budget import Budget
from rules.best_melds.sets import Allowed, Shape, legal_shapes, ways_to_lay
from rules.cards import WILD_CARDS
from rules.playing_cards import Cards
from rules.profile import Profile


class Use(NamedTuple):
    points: int
    with_naturals: Cards
    melds: tuple[Cards, ...]


class WildCards:
    def __init__(self, profile: Profile, hand: Cards, allowed: Allowed, budget: Budget) -> None:
        self.profile, self.allowed, self.budget = profile, allowed, budget
        # Where they add nothing to an opening, each weighs against it, so that none is wasted.
        laid, counts = profile.cards.laid, profile.opening.wilds_count
        self.worth: dict[str, int] = {rank: laid[rank] if counts else -1 for rank in WILD_CARDS}
        self.cards = self._dearest_first(tuple(card for card in hand if card.is_wild))
        by_kind = (tuple(card for card in self.cards if card.rank == rank) for rank in WILD_CARDS)
        # Each lot's cards may share a meld.
        lots = [self.cards] if profile.melds.wild_melds == "any" else by_kind
        self.lots = [lot for lot in lots if lot]

    def single_melds(self) -> Iterator[Cards]:
        """Lists the dearest meld of each size that wild cards make alone."""
        for lot in self.lots:
            held = Shape(0, 0, len(lot))
            for shape, _ in legal_shapes(
                self.profile, lot[0].rank, held, self.allowed, self.budget
            ):
                yield lot[: shape.wild]

    def best_uses(self) -> list[Use]:
        """For each number that join natural cards, finds the use of them all that lays most."""
        best: dict[int, Use] = {}
        for ways in product(*map(self._ways, self.lots)):
            self.budget.spend()
            melds = tuple(meld for own, _ in ways for meld in own)
            spare = self._dearest_first(tuple(card for _, left in ways for card in left))
            alone = sum(self.worth[card.rank] for meld in melds for card in meld)
            for number in range(len(spare) + 1):
                points = alone + sum(self.worth[card.rank] for card in spare[:number])
                if number not in best or best[number].points < points:
                    best[number] = Use(points, spare[:number], melds)
        return [best[number] for number in range(len(self.cards) + 1)]

    def _ways(self, lot: Cards) -> Iterator[tuple[tuple[Cards, ...], Cards]]:
        """Lists the melds that a lot can make alone, each time with the cards that are left."""
        held = Shape(0, 0, len(lot))
        ways = ways_to_lay(self.profile, lot[0].rank, held, self.allowed, self.budget)
        for sets in ways.values():
            cards = iter(lot)
            melds = tuple(tuple(islice(cards, shape.wild)) for shape in sets)
            yield melds, tuple(cards)

    def _dearest_first(self, cards: Cards) -> Cards:
        return tuple(sorted(cards, key=lambda card: -self.worth[card.rank]))
