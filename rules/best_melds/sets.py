"""The ways to lay one rank, in one meld or several. Only the numbers of cards matter here."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from rules.best_melds.budget import Budget
from rules.legality import Meld, bars_its_rank, fault_of_laying
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile

_RED_THREE, _WILD = PlayingCard("3", colour="red"), PlayingCard("joker")


class Shape(NamedTuple):
    """How many of each sort of card. Red threes are apart, as they score nothing."""

    natural: int
    red_threes: int
    wild: int


Sets = tuple[Shape, ...]
# Says whether the search may use a legal meld.
Allowed = Callable[[Meld], bool]


def shape_of(naturals: Cards, wild: int) -> Shape:
    red = sum(card.is_red_three for card in naturals)
    return Shape(len(naturals) - red, red, wild)


def legal_shapes(
    profile: Profile, rank: str, held: Shape, allowed: Allowed, budget: Budget
) -> Iterator[tuple[Shape, bool]]:
    """Lists the melds that `held` can make, the largest first, and whether each bars its rank.

    The rank of a 2 or a joker gives the melds that such cards make alone.
    """
    card = PlayingCard(rank)
    wild_card = card if card.is_wild else _WILD
    for natural, red, wild in product(*(range(count, -1, -1) for count in held)):
        if natural or red or (wild and card.is_wild):
            budget.spend()
            cards = (card,) * natural + (_RED_THREE,) * red + (wild_card,) * wild
            meld = Meld(profile, cards, opening=True)
            if not fault_of_laying(meld) and allowed(meld):
                yield Shape(natural, red, wild), bars_its_rank(meld)


def ways_to_lay(
    profile: Profile, rank: str, held: Shape, allowed: Allowed, budget: Budget
) -> dict[Shape, Sets]:
    """Maps each part of `held` that can be laid to melds that lay it."""
    shapes = list(legal_shapes(profile, rank, held, allowed, budget))
    ways: dict[Shape, Sets] = {Shape(0, 0, 0): ()}
    # Only one meld may bar the rank, so nothing is laid after it.
    unbarred = dict(ways)
    queue = list(ways)
    for laid in queue:
        budget.spend(len(shapes) // 4)
        for shape, bars in shapes:
            total = Shape(laid[0] + shape[0], laid[1] + shape[1], laid[2] + shape[2])
            if total[0] <= held[0] and total[1] <= held[1] and total[2] <= held[2]:
                sets = (*unbarred[laid], shape)
                ways.setdefault(total, sets)
                if not bars and total not in unbarred:
                    unbarred[total] = sets
                    queue.append(total)
    return ways
