"""What the referee answers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules.playing_cards import Cards
from rules.profile import Profile
from rules.referee.meld import Meld
from rules.rules_of_play import Topic
from rules.rules_of_scoring import Book
from rules.text.words import capital

# The parts of the reference that a reason can rest on.
Section = Literal["melds", "opening", "pile", "foot", "going_out"]


@dataclass(frozen=True)
class Reason:
    text: str
    section: Section = "melds"


@dataclass(frozen=True)
class Ruling:
    # None where the rules give no answer, or the question lacks something.
    verdict: bool | None
    headline: str
    reasons: tuple[Reason, ...]
    # Rules that are only words and may bear on it. The verdict says nothing of them.
    written: tuple[str, ...] = ()
    # New melds as they were judged, in the order given.
    melds: tuple[Meld, ...] = ()
    # For a whole hand: the most that it can lay, and the cards that then stay in it.
    points: int | None = None
    kept: Cards = ()

    def adding(self, *reasons: Reason) -> "Ruling":
        return replace(self, reasons=self.reasons + reasons)

    def quoting(self, texts: Iterable[str]) -> "Ruling":
        return replace(self, written=tuple(dict.fromkeys((*self.written, *texts))))


def no(text: str, section: Section = "melds") -> Ruling:
    return Ruling(False, "No", (Reason(text, section),))


def written_on(profile: Profile, topic: Topic) -> list[str]:
    return [rule.text for rule in profile.written if rule.topic == topic]


def book_in_words(book: Book) -> str:
    return f"{capital(book.name)}: {book.note or 'the rules don’t say what it is made of.'}"


def written_on_melds(profile: Profile, melds: Sequence[Meld]) -> list[str]:
    """Lists the written rules on melds, and the books that only their notes tell these from."""
    return written_on(profile, "melds") + [
        book_in_words(book)
        for book in profile.books
        if any(_only_its_note_can_say(book, meld) for meld in melds)
    ]


def _only_its_note_can_say(book: Book, meld: Meld) -> bool:
    if book.made_of == "other":
        return meld.is_book and meld.is_of(book)
    return bool(book.note) and book in meld.kinds and len(meld.kinds) > 1


def whatever_the_colour(judge: Callable[[Sequence[Cards]], Ruling], *lots: Cards) -> Ruling:
    """Judges threes of no given colour as black and as red, and asks only if that matters."""

    def painted(colour: str) -> list[Cards]:
        return [
            tuple(replace(c, colour=c.colour or colour) if c.rank == "3" else c for c in cards)
            for cards in lots
        ]

    as_black, as_red = judge(painted("black")), judge(painted("red"))
    if as_black.verdict != as_red.verdict:
        ask = Reason("It depends on the colour of the threes. Give each as a red or a black three.")
        return Ruling(None, "Red or black?", (ask,))
    if as_black.reasons != as_red.reasons:
        return as_black.adding(Reason("Threes with no colour were taken as black."))
    return as_black
