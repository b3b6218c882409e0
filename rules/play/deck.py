"""The cards that are dealt: their spelling, their order in a hand, and the shuffle."""

from collections.abc import Iterable
from hashlib import blake2b

from rules.cards import NATURALS
from rules.playing_cards import Cards, PlayingCard
from rules.rules_of_play import TableAdvice
from rules.text.words import quoted

JOKER = PlayingCard("joker")
_SUITS = {"c": "black", "d": "red", "s": "black", "h": "red"}
_RANKS = ("3", *NATURALS, "2")
SUITED: Cards = tuple(
    PlayingCard(rank, suit, colour) for rank in _RANKS for suit, colour in _SUITS.items()
)
_PLACES = {card: place for place, card in enumerate((*SUITED, JOKER))}
_BY_TEXT = {str(card).lower(): card for card in _PLACES}


def deck(table: TableAdvice) -> Cards:
    """Returns one deck, with the jokers that the rules put in it."""
    return SUITED + (JOKER,) * table.jokers_per_deck


def read_card(text: str) -> PlayingCard:
    """Reads a card as moves and positions spell it, or raises ValueError."""
    try:
        return _BY_TEXT[text.lower()]
    except KeyError:
        raise ValueError(f"{quoted(text)} is not a card, such as Kh, 10s or joker.") from None


def spell(cards: Iterable[PlayingCard]) -> list[str]:
    return [str(card) for card in cards]


def by_rank(cards: Iterable[PlayingCard]) -> Cards:
    """Sorts cards from threes up to aces, with the wild cards last."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def by_suit(cards: Iterable[PlayingCard]) -> Cards:
    """Sorts each suit's cards together, with the wild cards last."""
    suits = list(_SUITS)
    return tuple(sorted(by_rank(cards), key=lambda c: 4 if c.is_wild else suits.index(c.suit)))


def shuffled(cards: Iterable[PlayingCard], secret: str) -> list[PlayingCard]:
    """Orders cards by a hash, which unlike `random.shuffle` is the same in every Python."""
    keyed = (
        (blake2b(f"{secret}/{place}".encode(), digest_size=16).digest(), card)
        for place, card in enumerate(cards)
    )
    return [card for _, card in sorted(keyed, key=lambda pair: pair[0])]
