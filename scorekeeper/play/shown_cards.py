"""A meld and a hand, as the table's screen draws them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from rules.legality import Meld
from rules.play.choices import Selection
from rules.play.deck import by_rank, by_suit
from rules.play.narration import meld_name
from rules.playing_cards import Cards, PlayingCard
from rules.text.words import capital, counted, with_article
from scorekeeper.pictures.card_drawing import fan


@dataclass(frozen=True)
class ShownMeld:
    """A meld, drawn as one of its cards with a count."""

    place: int
    meld: Meld
    is_chosen: bool = False
    is_changed: bool = False

    @cached_property
    def top(self) -> PlayingCard:
        """A book's card of the colour that marks its kind, if it has one; else its lowest."""
        cards, book = by_rank(self.meld.cards), self.meld.book
        marks = (c for c in self.meld.naturals if book and c.colour == book.top_card)
        return next(marks, cards[0])

    @property
    def count(self) -> str:
        meld = self.meld
        if meld.made_of == "straight":
            return f"to {by_rank(meld.cards)[-1].rank}"
        return str(len(meld.cards))

    @property
    def stars(self) -> str:
        """One for each wild card among natural ones."""
        return "★" * self.meld.wild_count if self.meld.made_of == "dirty" else ""

    @property
    def description(self) -> str:
        meld, cards = self.meld, by_rank(self.meld.cards)
        name = capital(meld_name(meld))
        if meld.made_of == "straight":
            name += f" from the {cards[0].name} to the {cards[-1].rank_name}"
        wild = f", {meld.wild_count} wild" if meld.made_of == "dirty" else ""
        book = f", {with_article(meld.book.name if meld.book else 'book')}" if meld.is_book else ""
        return f"{name}: {counted(len(cards), 'card')}{wild}{book}"

    @property
    def drawing(self) -> SafeString:
        return _draw_meld(self.top, self.count, self.stars, self.meld.is_book, self.is_changed)


@dataclass(frozen=True)
class HeldCard:
    card: PlayingCard
    # Tells copies of one card apart, as in "Kh-1".
    key: str
    place_by_rank: int
    place_by_suit: int
    is_chosen: bool
    is_new: bool

    @property
    def drawing(self) -> SafeString:
        return _draw_held(self)


def held_cards(hand: Cards, selection: Selection, new_cards: Cards) -> list[HeldCard]:
    """Lists the cards in hand, by rank, less those that are put ready."""
    held = Counter(hand) - Counter(card for cards in selection.ready for card in cards)
    chosen, new, suited = Counter(selection.cards), Counter(new_cards), by_suit(held)
    copies = [(card, copy) for card in by_rank(held) for copy in range(held[card])]
    return [
        HeldCard(
            card=card,
            key=f"{card}-{copy}",
            place_by_rank=place,
            place_by_suit=suited.index(card),
            is_chosen=copy < chosen[card],
            is_new=copy >= held[card] - new[card],
        )
        for place, (card, copy) in enumerate(copies)
    ]


# Every phone at a table redraws some thirty cards at each move, so each is drawn only once.
@lru_cache
def _draw_card(card: PlayingCard) -> SafeString:
    return render_to_string("_cards.html", {"fan": fan(card)})


@lru_cache(maxsize=4096)
def _draw_held(held: HeldCard) -> SafeString:
    context = {"held": held, "drawing": _draw_card(held.card)}
    return render_to_string("play/_held_card.html", context)


@lru_cache(maxsize=2048)
def _draw_meld(
    top: PlayingCard, count: str, stars: str, is_book: bool, is_changed: bool
) -> SafeString:
    marks = {"count": count, "stars": stars, "is_book": is_book, "is_changed": is_changed}
    return render_to_string("play/_meld.html", {"top": top, "drawing": _draw_card(top), **marks})
