"""The cards that have a value, and groups of them such as `8-K` or `A,2`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal, get_args

from rules.text.words import capital, listed, quoted

# Red threes are missing on purpose: they score as bonuses.
Card = Literal["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "joker", "black3"]
Natural = Literal["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
# A book may also be of red threes, or of threes of either colour.
BookRank = Literal[Card, "red3", "3"]
CARDS: tuple[Card, ...] = get_args(Card)
BOOK_RANKS: tuple[BookRank, ...] = get_args(BookRank)
NATURALS = CARDS[: CARDS.index("2")]
WILD_CARDS: tuple[Card, ...] = ("2", "joker")
CARD_BY_LOWER_CASE = {card.lower(): card for card in CARDS}
# In one deck.
THREES_OF_A_COLOUR = 2

_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_NAMES |= {"black3": "black three", "red3": "red three", "3": "three"}


def card_name(card: BookRank) -> str:
    return _NAMES.get(card, card)


@dataclass(frozen=True)
class Group:
    """Cards that are counted together, and what each is worth."""

    cards: tuple[Card, ...]
    points: int

    @property
    def key(self) -> str:
        return ",".join("-".join(run) for run in _runs(self.cards))

    @property
    def label(self) -> str:
        """Names the group, as in "Aces and 2s" or "8 to king"."""
        return capital(
            listed(
                card_name(run[0]) + "s" if len(run) == 1 else " to ".join(map(card_name, run))
                for run in _runs(self.cards)
            )
        )


def groups_of(values: Mapping[Card, int]) -> tuple[Group, ...]:
    """Groups cards of equal value together, the dearest first."""
    dearest_first = sorted((card for card in CARDS if card in values), key=lambda c: -values[c])
    return tuple(
        Group(tuple(cards), points)
        for points, cards in groupby(dearest_first, key=values.__getitem__)
    )


@lru_cache(maxsize=512)
def read_group(key: str) -> tuple[tuple[Card, ...], int | None]:
    """Returns the cards that a key names, and the value pinned to them (`8-K@10`), if any."""
    spelled, at, pinned = "".join(key.lower().split()).partition("@")
    cards: list[Card] = []
    for part in spelled.replace("–", "-").split(","):
        first, dash, last = (CARD_BY_LOWER_CASE.get(end, end) for end in part.partition("-"))
        if not dash and first in CARDS:
            cards.append(first)
        elif first in NATURALS and last in NATURALS[NATURALS.index(first) :]:
            cards += NATURALS[NATURALS.index(first) : NATURALS.index(last) + 1]
        else:
            raise ValueError(
                f"{quoted(key)} is not a card. Cards are 4 to 10, J, Q, K, A, 2, joker and black3."
            )
    if at and not (pinned.isdecimal() and len(pinned) <= 6):
        raise ValueError(f"{quoted(key)} needs a number of points after its @.")
    return tuple(cards), int(pinned) if at else None


def group_value(key: str, values: Mapping[Card, int]) -> int | None:
    """Returns what each card of a group is worth, or None if they differ and none is pinned."""
    cards, pinned = read_group(key)
    worth = {values[card] for card in cards}
    return pinned if pinned is not None or len(worth) > 1 else worth.pop()


def counted_groups(
    counts: Mapping[str, int], values: Mapping[Card, int]
) -> dict[str, tuple[Group, int]]:
    """Returns the group behind each key of a tally's cards, and how many of it were counted."""
    return {
        key: (Group(read_group(key)[0], group_value(key, values) or 0), count)
        for key, count in counts.items()
    }


def _runs(cards: Iterable[Card]) -> list[tuple[Card, ...]]:
    """Shortens three or more naturals in a row to their two ends; other cards stand alone."""
    runs: list[list[Card]] = []
    for card in cards:
        if runs and card in NATURALS and CARDS.index(card) == CARDS.index(runs[-1][-1]) + 1:
            runs[-1].append(card)
        else:
            runs.append([card])
    spelled: list[tuple[Card, ...]] = []
    for run in runs:
        spelled += [(run[0], run[-1])] if len(run) > 2 else [(card,) for card in run]
    return spelled
