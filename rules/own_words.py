"""What a family's own words are about: the names of its books and bonuses, and its written rules.

This only ever leads to a question, a caution or a quoted rule. It never changes a score.
"""

import re
from typing import Literal

from rules.cards import WILD_CARDS
from rules.profile import Profile
from rules.rules_of_scoring import Bonus, Kind

# A card is named as in `rules.cards`, and a red three as "red3".
_CARD_NAMES: dict[str, tuple[str, ...]] = {
    "black (three|3|trey)": ("black3",),
    "red (three|3|trey)": ("red3",),
    "three|3|trey": ("black3", "red3"),
    "wild( card)?": WILD_CARDS,
    "two|2|deuce": ("2",),
    "joker": ("joker",),
    "four|4": ("4",),
    "five|5": ("5",),
    "six|sixes|6": ("6",),
    "seven|7": ("7",),
    "eight|8": ("8",),
    "nine|9": ("9",),
    "ten|10": ("10",),
    "jack": ("J",),
    "queen": ("Q",),
    "king": ("K",),
    "ace": ("A",),
}
# A number alone counts cards, as in "4 cards". It names one as "4s" or "a 4".
_COUNT = re.compile(
    r"(?<!\ba )(?<!\ban )(?<!red )(?<!black )"
    r"\b(\d+|two|three|four|five|six|seven|eight|nine|ten)\b"
)
_CAUGHT = re.compile(
    r"\b(caught|left|leftover|over|held|holding|unplayed|stuck|penalty|with|for|in|on|or|and"
    r"|an?|the|each|every|per|your|at|end|hands?|foot|feet)\b"
)
_NOT = re.compile(r"\b(no|not|never|cant|cannot|dont)\b")
# Beside its cards and one "no", the words of a rule that only bars those cards.
_BARRING = re.compile(
    r"\b(you|we|may|can|do|be|is|are|allowed|an?|of|in|or|(meld|discard|book|canasta)(s|ed|ing)?"
    rf"|({'|'.join(_CARD_NAMES)})s?)\b"
)
_SORTS_OF_BOOK = {
    "wild": r"\b(wilds?|jokers?|2s|twos|deuces)\b",
    "straight": r"\b(straights?|runs?|sequences?|samba|escalera)\b",
    "black3": r"(?<!red )\b(threes|3s|treys)\b|\bblack (three|3)\b",
}
_DENIED = re.compile(r"\b(no|not|never|without)( an?| any)? \w+")
SortOfBook = Literal["wild", "straight", "black3"]


def plain(text: str) -> str:
    """Reduces text to lower-case words and single spaces, so that "3's" reads as "3s"."""
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.lower())))


def cards_named(text: str) -> set[str]:
    """Finds the cards that a text names, as "No 7s or aces" does."""
    words = _COUNT.sub("", plain(text))
    named: set[str] = set()
    for name, cards in _CARD_NAMES.items():
        words, found = re.subn(rf"\b({name})s?\b", "", words)
        named.update(cards if found else ())
    return named


def cards_barred_by(text: str) -> set[str]:
    """Finds the cards that a rule bars, if it says that and no more, as "No melds of 7s" does."""
    words, denials = _NOT.subn("", plain(text))
    says_more = _COUNT.search(words) or _BARRING.sub("", words).strip()
    is_one_clause = denials == 1 and not re.search(r"[.;:]\s*\w", text)
    return cards_named(text) if is_one_clause and not says_more else set()


def cards_caught_in(name: str) -> tuple[str, ...]:
    """Finds the cards that a penalty is for holding, if its name says that and no more."""
    rest = " ".join(_CAUGHT.sub("", plain(name)).split())
    found = (cards for card, cards in _CARD_NAMES.items() if re.fullmatch(f"({card})s?", rest))
    return next(found, ())


def penalties_for_holding(profile: Profile, card: str) -> list[Bonus]:
    """Lists a family's own penalties for being caught with a card."""
    return [
        bonus
        for bonus in profile.bonuses
        if bonus.points < 0 and not bonus.role and card in cards_caught_in(bonus.name)
    ]


def books_in_words(profile: Profile, sort: SortOfBook) -> list[Kind]:
    """Lists the books that only their names or notes say are of some sort.

    A book may have been entered as a bonus.
    """
    kinds: list[Kind] = [book for book in profile.books if book.made_of == "other"]
    kinds += [
        bonus
        for bonus in profile.bonuses
        if bonus.points > 0 and re.search(r"\b(book|canasta)s?\b", plain(bonus.name))
    ]
    return [
        kind
        for kind in kinds
        if re.search(_SORTS_OF_BOOK[sort], _DENIED.sub("", plain(f"{kind.name} {kind.note}")))
    ]
