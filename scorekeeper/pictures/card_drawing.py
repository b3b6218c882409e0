"""Geometry for the playing cards that templates/_cards.html draws as inline SVG."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.referee import PlayingCard, read_cards

WIDTH, HEIGHT = 42, 58
# How much of a covered card shows: its corner, with the rank over the suit.
CORNER = 24
_UNITS_AN_EM = 20
_RED, _BLACK = "#b3261e", "#1c1f1d"
_WHITE, _CREAM = "#fff", "#fdf0c8"
# Paths on a grid of 16. Fonts would turn some of these into emoji.
PIPS = {
    "h": "M8 15C4 11 1 9 1 5.5c0-5 6-5 7-1 1-4 7-4 7 1C15 9 12 11 8 15z",
    "s": "M8 0C4 5 1 6 1 9.5c0 3 4 4 6 1L5.5 16h5L9 10.5c2 3 6 2 6-1C15 6 12 5 8 0z",
    "d": "M8 0l6.5 8L8 16 1.5 8z",
    "c": "M5.5 6.5a3.6 3.6 0 1 1 5 0A3.5 3.5 0 1 1 9 11l1.5 5h-5L7 11a3.5 3.5 0 1 1-1.5-4.5z",
    "joker": "M8 0l2.2 5.5 5.8.4-4.5 3.8L13 15.5 8 12.3l-5 3.2 1.5-5.8L0 5.9l5.8-.4z",
}
_SUITS_OF = {"red": "hd", "black": "sc", "": "hsdc"}


@dataclass(frozen=True)
class Face:
    at: int
    rank: str
    pip: str
    ink: str
    paper: str


@dataclass(frozen=True)
class Fan:
    description: str
    faces: list[Face]
    width: int
    height: int = HEIGHT

    @property
    def ems_wide(self) -> float:
        return self.width / _UNITS_AN_EM

    @property
    def ems_high(self) -> float:
        return self.height / _UNITS_AN_EM


def fan(cards: str | PlayingCard | Iterable[PlayingCard], *, any_suit: bool = True) -> Fan:
    """Lays out one card, or several that overlap. Text is read as the referee reads it.

    A card with no suit is drawn in one, unless `any_suit` is off because suits matter.
    """
    if isinstance(cards, str):
        cards = read_cards(cards)
    held = [cards] if isinstance(cards, PlayingCard) else list(cards)
    drawn = in_suits(held) if any_suit else held
    faces = [_face(card, CORNER * place) for place, card in enumerate(drawn)]
    description = ", ".join(card.name for card in held)
    return Fan(description, faces, width=WIDTH + CORNER * max(len(held) - 1, 0))


def in_suits(cards: Iterable[PlayingCard]) -> list[PlayingCard]:
    """Gives suits in turn to the cards that have none, keeping a three's colour."""
    suited = []
    for place, card in enumerate(cards):
        suits = _SUITS_OF["black" if card.is_black_three else card.colour]
        known = card.suit or card.rank == "joker"
        suited.append(card if known else replace(card, suit=suits[place % len(suits)]))
    return suited


def _face(card: PlayingCard, at: int) -> Face:
    paper = _CREAM if card.is_wild else _WHITE
    if card.rank == "joker":
        return Face(at, "Jkr", PIPS["joker"], _BLACK, paper)
    red = card.suit in ("h", "d") or card.colour == "red"
    return Face(at, card.rank, PIPS.get(card.suit, ""), _RED if red else _BLACK, paper)
