"""Single cards, with a suit or colour where it is known, read as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from rules.cards import NATURALS, WILD_CARDS, Card, card_name
from rules.text.words import quoted

MAX_CARDS = 150
MAX_MELDS = 15
MAX_TYPED_LENGTH = 2000

_SUITS = {"h": "hearts", "d": "diamonds", "c": "clubs", "s": "spades"}
_COLOURS = {"h": "red", "d": "red", "c": "black", "s": "black"}
_SYMBOLS = {"h": "♥", "d": "♦", "c": "♣", "s": "♠"}
_SPOKEN = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = (
    {rank.lower(): rank for rank in ("3", *NATURALS, *WILD_CARDS)}
    | dict(zip(_SPOKEN.split(), ("2", "3", *NATURALS), strict=True))
    | {"t": "10", "deuce": "2", "trey": "3"}
    | dict.fromkeys(("jkr", "jok", "jo", "🃏"), "joker")
)
_PLAIN = str.maketrans("♥♡❤♦♢♣♧♠♤+_./", "hhhddccss    ", "\ufe0e\ufe0f\"'“”‘’()[]")
_CARD = re.compile(
    rf"""[\s-]*
    (?:(?P<before>red|black|r|b)[\s-]*)?
    (?P<rank>(?<!\w)jk(?!\w)|{"|".join(sorted(_RANKS, key=len, reverse=True))})
    (?:
        \s*(?:of\s+)?(?P<suit>heart|diamond|club|spade)s?
        | (?P<letter>[hdcs](?![a-z])|[hdcs](?=[tjqka][hdcs])|\s+[hdcs](?!\w))
        | (?P<after>(?:red|black|r|b)(?!\w))
    )?[\s-]*""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class PlayingCard:
    rank: str
    # Either may be unknown: only straights need a suit, and only threes a colour.
    suit: str = ""
    colour: str = ""

    def __str__(self) -> str:
        return self.rank + self.suit if self.suit else self.colour + self.rank

    @property
    def is_wild(self) -> bool:
        return self.rank in WILD_CARDS

    @property
    def is_red_three(self) -> bool:
        return self.rank == "3" and self.colour == "red"

    @property
    def is_black_three(self) -> bool:
        return self.rank == "3" and not self.is_red_three

    @property
    def scores_as(self) -> Card | None:
        """The card whose value it has. A red three has none."""
        if self.rank == "3":
            return "black3" if self.is_black_three else None
        return cast(Card, self.rank)

    @property
    def rank_name(self) -> str:
        return "three" if self.rank == "3" else card_name(cast(Card, self.rank))

    @property
    def name(self) -> str:
        """Its name, as in "king", "4 of hearts" or "red three"."""
        if self.suit:
            return f"{self.rank_name} of {_SUITS[self.suit]}"
        return f"{self.colour} {self.rank_name}".strip()

    @property
    def face(self) -> str:
        """Its short form, as in "K", "4♥" or "Red 3"."""
        if self.suit:
            return self.rank + _SYMBOLS[self.suit]
        return f"{self.colour} {self.rank}".strip().title()


Cards = tuple[PlayingCard, ...]


def read_melds(typed: str) -> tuple[Cards, ...]:
    """Reads melds separated by commas, or raises ValueError. An empty one keeps its place."""
    if len(typed) > MAX_TYPED_LENGTH:
        raise ValueError(f"That is too long: at most {MAX_TYPED_LENGTH:,} characters.")
    parts = re.split(r"[,;|\n]", unicodedata.normalize("NFKC", typed))
    melds = tuple(_read_meld(part) for part in parts)
    if sum(map(len, melds)) > MAX_CARDS:
        raise ValueError(f"That is too many cards: at most {MAX_CARDS}.")
    if len(melds) > MAX_MELDS:
        raise ValueError(f"That is too many melds: at most {MAX_MELDS}. Commas part melds.")
    return melds


def read_cards(typed: str) -> Cards:
    """Reads one lot of cards, ignoring commas."""
    return tuple(card for meld in read_melds(typed.replace(",", " ")) for card in meld)


def spell_melds(melds: Iterable[Cards]) -> str:
    """Writes melds as text that `read_melds` reads back."""
    return ", ".join(" ".join(map(str, meld)) for meld in melds).strip()


def _read_meld(typed: str) -> Cards:
    text = " ".join(typed.lower().translate(_PLAIN).replace("–", "-").split())
    cards, place = [], 0
    while place < len(text):
        if not (found := _CARD.match(text, place)):
            word = text[text.rfind(" ", 0, place) + 1 :].split()[0]
            shown = "".join(letter if letter.isprintable() else "?" for letter in word)
            raise ValueError(
                f"{quoted(shown)} is not a card. Cards are 2 to 10, J, Q, K, A and joker, "
                "and a suit may follow, as in 4h."
            )
        cards.append(_card(found))
        place = found.end()
    if "-" in text and len(cards) == 2 and cards[0].rank != cards[1].rank:
        raise ValueError(f"{quoted(typed)} may be two cards or a run. Give every card, no dash.")
    return tuple(cards)


def _card(found: re.Match[str]) -> PlayingCard:
    if len(found["rank"]) > 2 and found["letter"] == "s":
        # "3 kings" must not become a three and the king of spades.
        raise ValueError(f"{quoted(found[0])} is not a card. Give each one, as in K K K.")
    rank = _RANKS.get(found["rank"], "joker")
    if rank == "joker":
        return PlayingCard(rank)
    suit = (found["suit"] or found["letter"] or "").strip()[:1]
    said = {"r": "red", "b": "black"}.get((found["before"] or found["after"] or "")[:1], "")
    if suit and said and said != _COLOURS[suit]:
        raise ValueError(f"{quoted(found[0])} is not a card: {_SUITS[suit]} are not {said}.")
    return PlayingCard(rank, suit, _COLOURS.get(suit, said))
