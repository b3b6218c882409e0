"""The rules that are only words, and which of them bear on a question."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from rules.own_words import books_in_words, cards_barred_by, cards_named, plain
from rules.playing_cards import PlayingCard
from rules.profile import Profile
from rules.referee.meld import Meld
from rules.reference.mistakes import mistake_heading
from rules.rules_of_play import WrittenRule
from rules.rules_of_scoring import Book, Kind
from rules.text.words import capital

Subject = Literal["melds", "opening", "pile", "discard", "going_out"]

# The words that tie a written rule to a subject, since many are filed under another topic.
_WORDS: dict[Subject, str] = {
    "melds": r"meld\w*|books?|canastas?|clean|dirty|naturals?|lay|laid|straights|a straight",
    "opening": r"open|opens|opening|minimum|(go|goes|going|come|put|lay) down",
    "pile": r"(?<!draw )piles?|discards",
    "discard": r"discard(?! pile)\w*|throw\w*|toss\w*",
    "going_out": r"(go|goes|going|gone|went) out|last card",
}
# One clause that only says what an opening takes.
_ON_OPENING_ALONE = re.compile(
    r"((an|the|your) opening( meld)? (includes|needs|takes|must)|to open,?) "
    r"(?!.*\b(and|but|after\w*|then|later|every|all|any)\b)[^.;:]*\.?",
    re.IGNORECASE,
)


def written_on(
    profile: Profile, subjects: Collection[Subject], cards: Iterable[PlayingCard] = ()
) -> list[str]:
    """Lists the written rules that bear on a question.

    One does if it is filed under a subject or speaks of one. A rule on a turn, or on nothing in
    particular, also does if it names one of the question's cards. A rule that only bars other
    cards does not, and nor does one on opening alone, unless that is a subject. A remedy
    for a slip says nothing of what is legal.
    """
    speaks_of = re.compile(rf"\b({'|'.join(_WORDS[subject] for subject in subjects)})\b")
    given = {name for card in cards for name in _names(card)}

    def bears(rule: WrittenRule) -> bool:
        if mistake_heading(rule.text):
            return False
        if "opening" not in subjects and _ON_OPENING_ALONE.fullmatch(rule.text):
            return False
        if given and (barred := cards_barred_by(rule.text)) and barred.isdisjoint(given):
            return False
        return bool(
            rule.topic in subjects
            or speaks_of.search(plain(rule.text))
            or (rule.topic in ("turn", "other") and given & cards_named(rule.text))
        )

    return [rule.text for rule in profile.written if bears(rule)]


def _names(card: PlayingCard) -> tuple[str, ...]:
    is_either_colour = card.rank == "3" and not (card.is_red_three or card.is_black_three)
    return ("red3", "black3") if is_either_colour else (card.scores_as or "red3",)


def book_in_words(book: Kind) -> str:
    return f"{capital(book.name)}: {book.note or 'the rules don’t say what it is made of.'}"


def notes_on_books(profile: Profile, melds: Sequence[Meld]) -> list[str]:
    """Quotes the books that only their notes tell these melds from."""
    books: list[Kind] = [b for b in profile.books if any(_only_note_says(b, m) for m in melds)]
    books += [book for meld in melds for book in books_that_may_allow(meld)]
    return [book_in_words(book) for book in books]


def books_that_may_allow(meld: Meld) -> list[Kind]:
    """Lists the books, known only in words, that cards which the settings refuse may be for."""
    profile, melds = meld.profile, meld.profile.melds
    if len(meld.cards) < melds.least_cards:
        return []
    books: list[Kind] = []
    if len(meld.cards) >= melds.book_size:
        books += [b for b in profile.books if b.made_of == "other" and b.rank and meld.is_of(b)]
        if melds.black_threes == "never" and all(card.is_black_three for card in meld.cards):
            books += books_in_words(profile, "black3")
    if meld.made_of == "wild" and not melds.all_wild:
        books += books_in_words(profile, "wild")
    no_rank_twice = len({card.rank for card in meld.naturals}) == len(meld.naturals)
    if meld.made_of == "straight" and no_rank_twice and not melds.straights:
        books += books_in_words(profile, "straight")
    return books


def _only_note_says(book: Book, meld: Meld) -> bool:
    if book.made_of == "other":
        return meld.is_book and meld.is_of(book)
    return bool(book.note) and book in meld.kinds and len(meld.kinds) > 1
