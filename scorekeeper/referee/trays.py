"""The places on the page that hold cards, and what a tap does to them.

All of it lives in the address, so a tap is a GET, and works without JavaScript.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from rules.cards import NATURALS, WILD_CARDS
from rules.playing_cards import MAX_MELDS
from rules.referee import Cards, PlayingCard, read_cards, read_melds, spell_melds
from scorekeeper.pictures.card_drawing import in_suits

KEYS = tuple(map(PlayingCard, (*NATURALS, *WILD_CARDS)))
THREES = (PlayingCard("3", colour="black"), PlayingCard("3", colour="red"))
SUITS = (
    ("h", "hearts", "♥", "red"),
    ("s", "spades", "♠", "black"),
    ("d", "diamonds", "♦", "red"),
    ("c", "clubs", "♣", "black"),
)


@dataclass(frozen=True)
class Place:
    """A part of a question that is cards. `name` is its name in the address."""

    name: str
    label: str
    holds: Literal["card", "cards", "melds"] = "cards"
    # Several melds are numbered from here.
    first_number: int = 1

    def read(self, typed: str) -> tuple[Cards, ...]:
        if self.holds == "melds":
            return read_melds(typed)
        cards = read_cards(typed)
        if self.holds == "card" and len(cards) > 1:
            raise ValueError("Give only one card here.")
        return (cards,)


@dataclass
class Tray:
    place: Place
    index: int
    cards: list[PlayingCard]

    @property
    def id(self) -> str:
        return f"{self.place.name}{self.index or ''}"

    @property
    def with_suits(self) -> list[tuple[PlayingCard, PlayingCard]]:
        """Each card, and the same in a suit to draw it in."""
        return list(zip(self.cards, in_suits(self.cards), strict=True))

    @property
    def label(self) -> str:
        if self.place.holds == "melds":
            return f"Meld {self.index + self.place.first_number}"
        return self.place.label


class Trays:
    """The cards of a question, read from its address. Raises ValueError if they can't be."""

    def __init__(self, places: Sequence[Place], query: Mapping[str, str]) -> None:
        self.places = places
        self.all = [
            Tray(place, index, list(cards))
            for place in places
            for index, cards in enumerate(place.read(query.get(place.name, "")))
        ]
        self.active = self._find(query.get("at")) or self._usual

    def tap(self, query: Mapping[str, str]) -> None:
        """Adds or removes the card that was tapped.

        A tap that names no card or tray, as from a page that is out of date, does nothing.
        """
        with suppress(ValueError):
            if "add" in query:
                (card,) = read_cards(query["add"])
                self._add(card)
            elif "remove" in query:
                tray_id, spelled = query["remove"].split()
                self._remove(tray_id, *read_cards(spelled)[:1])
            elif "back" in query:
                del self.active.cards[-1:]
            elif "suit" in query:
                self._give_suit(query["suit"])
            elif "choose" in query:
                self.active = self._find(query["choose"]) or self.active
            elif "onward" in query:
                self._next()

    def as_query(self) -> dict[str, str]:
        query = {
            place.name: spell_melds(tuple(t.cards) for t in self.all if t.place is place)
            for place in self.places
        }
        return query | {"at": "" if self.active is self._usual else self.active.id}

    @property
    def _usual(self) -> Tray:
        """Picks the tray that the next card goes to, unless the address says."""
        first = self.all[0]
        if first.place.holds == "melds" or len(self.all) == 1:
            return self.all[-1]
        return self.all[1] if first.place.holds == "card" and first.cards else first

    def _find(self, tray_id: str | None) -> Tray | None:
        return next((tray for tray in self.all if tray.id == tray_id), None)

    def _add(self, card: PlayingCard) -> None:
        if self.active.place.holds == "card":
            self.active.cards = [card]
            self._next()
        else:
            self.active.cards.append(card)

    def _give_suit(self, suit: str) -> None:
        cards = self.active.cards
        if cards and cards[-1].rank != "joker" and any(suit == known for known, *_ in SUITS):
            (cards[-1],) = read_cards(cards[-1].rank + suit)

    def _remove(self, tray_id: str, card: PlayingCard | None = None) -> None:
        # By card and not by position, which an earlier tap still on its way may have changed.
        if (tray := self._find(tray_id)) and card in tray.cards:
            del tray.cards[-1 - tray.cards[::-1].index(card)]
            self.active = tray

    def _next(self) -> None:
        last = self.all[-1]
        if self.active is last and last.place.holds == "melds":
            if last.cards and last.index + 1 < MAX_MELDS:
                self.all.append(Tray(last.place, last.index + 1, []))
            elif len(self.places) == 1:
                return
        self.active = self.all[(self.all.index(self.active) + 1) % len(self.all)]
