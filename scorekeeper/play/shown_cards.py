"""Melds and a hand, as data for the phone to draw."""

import re
from collections import Counter
from typing import TypedDict

from rules.legality import Meld
from rules.play.choices import Selection
from rules.play.deck import by_rank, by_suit, spell
from rules.play.narration import describe_meld
from rules.playing_cards import Cards
from rules.text.words import capital

_BOOK_WORDS = re.compile(r"\b(book|pile|canasta)( of)?\b", re.IGNORECASE)


class ShownBook(TypedDict):
    # As in "Clean".
    label: str
    colour: str | None
    # The place in the meld of the card that it is squared up under.
    top: int


class ShownMeld(TypedDict):
    place: int
    cards: list[str]
    description: str
    book: ShownBook | None
    is_changed: bool


class HeldCard(TypedDict):
    card: str
    # Tells copies of one card apart, as in "Kh-1".
    key: str
    name: str
    place_by_suit: int
    is_chosen: bool
    is_new: bool


def shown_meld(place: int, meld: Meld, *, is_changed: bool = False) -> ShownMeld:
    cards = by_rank(meld.cards)
    return ShownMeld(
        place=place,
        cards=spell(cards),
        description=describe_meld(meld),
        book=_shown_book(meld, cards) if meld.is_book else None,
        is_changed=is_changed,
    )


def short_name(book_name: str) -> str:
    """Shortens "clean book" to "clean", and "book of 2s" to "2s"."""
    return _BOOK_WORDS.sub("", book_name).strip() or book_name


def _shown_book(meld: Meld, cards: Cards) -> ShownBook:
    """Tops a book with a card of the colour that marks its kind, or a wild one with any joker."""
    book = meld.book
    name, colour = (book.name, book.top_card) if book else ("book", None)
    marks = (card for card in meld.naturals if card.colour == colour)
    return ShownBook(
        label=capital(short_name(name)),
        colour=colour,
        top=cards.index(next(marks, cards[0] if meld.naturals else cards[-1])),
    )


def held_cards(hand: Cards, selection: Selection, new_cards: Cards) -> list[HeldCard]:
    """Lists the cards in hand, by rank, less those that are put ready."""
    held = Counter(hand) - Counter(card for cards in selection.ready for card in cards)
    chosen, new = Counter(selection.cards), Counter(new_cards)
    suited = {card: place for place, card in enumerate(by_suit(held))}
    return [
        HeldCard(
            card=str(card),
            key=f"{card}-{copy}",
            name=capital(card.name),
            place_by_suit=suited[card],
            is_chosen=copy < chosen[card],
            is_new=copy >= held[card] - new[card],
        )
        for card in by_rank(held)
        for copy in range(held[card])
    ]
