"""The questions that a new family is asked about its rules, with a picture for each answer.

A picture is drawn from the first preset that plays that way, so a new preset brings its own.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from django.utils.http import urlencode

from rules import Profile
from rules.profile import RED_THREE
from rules.questions import Question, next_question
from rules.rules_of_scoring import Book
from rules.text.words import format_number
from scorekeeper.models import Family


@dataclass(frozen=True)
class Picture:
    # Cards as the referee reads them, a fan to a string.
    fans: Sequence[str] = ()
    # How many cards are in each face-down pile.
    piles: Sequence[int] = ()
    # The side of each chair round a table.
    chairs: Sequence[int] = ()
    figure: str = ""


@dataclass(frozen=True)
class Option:
    words: str
    picture: Picture
    # The answers so far, with this one.
    query: str


@dataclass(frozen=True)
class Step:
    number: int
    question: str
    options: list[Option]
    something_else: str


def has_yet_to_choose(family: Family) -> bool:
    """True for a family with no rules of its choosing, and no games."""
    return not (family.default_rules or family.games.exists() or family.house_rules.exists())


def next_step(given: Mapping[str, str], more: Mapping[str, str] | None = None) -> Step | None:
    """Returns the question to ask after these answers. Each of its links also carries `more`."""
    question = next_question(given)
    if question is None:
        return None
    query = {**(more or {}), **given}
    options = [
        Option(answer.words, picture, urlencode({**query, question.key: answer.key}))
        for answer, picture in zip(question.answers.values(), pictures(question), strict=True)
    ]
    return Step(len(given) + 1, question.words, options, urlencode({**query, question.key: ""}))


def pictures(question: Question) -> list[Picture]:
    """Draws each of a question's answers, in their order."""
    return [_PICTURES[question.key](answer.example) for answer in question.answers.values()]


def _sides(profile: Profile) -> Picture:
    sides = 2 if profile.table.side_size > 1 else 4
    return Picture(chairs=[place % sides for place in range(4)])


def _deal(profile: Profile) -> Picture:
    return Picture(piles=[cards for cards in profile.deal.stacks(1) if cards])


def _threes(profile: Profile) -> Picture:
    return Picture(fans=["3h 3d"], figure="+" if profile.bonus(RED_THREE) else "\N{MINUS SIGN}")


def _pile(profile: Profile) -> Picture:
    figures = {"never": "0", "top": str(profile.pile.cards), "all": "All"}
    return Picture(fans=["4c 9h Qs"], figure=figures[profile.pile.take])


def _books(profile: Profile) -> Picture:
    special = [cards for book in profile.books if (cards := _special_book(book))]
    return Picture(fans=list(dict.fromkeys(special)) or ["K K", "9 2"])


def _special_book(book: Book) -> str:
    if book.rank:
        return f"{book.rank} {book.rank}"
    return {"wild": "2 joker", "straight": "4h 5h 6h"}.get(book.made_of, "")


def _going_out(profile: Profile) -> Picture:
    """Draws each book as the table marks it: a red card on a clean one, a black on a dirty."""
    quota, tops = profile.quota(1), {"clean": "Kh ", "dirty": "9s "}
    plain = (book for book in profile.books if not _special_book(book))
    fans = [tops.get(book.made_of, "") * quota.books.get(book.key, 0) for book in plain]
    return Picture(fans=[fan for fan in fans if fan] or ["Q " * quota.any])


def _end(profile: Profile) -> Picture:
    return Picture(figure=format_number(profile.end.rounds or profile.end.target or 0))


_PICTURES: dict[str, Callable[[Profile], Picture]] = {
    "sides": _sides,
    "deal": _deal,
    "threes": _threes,
    "pile": _pile,
    "books": _books,
    "out": _going_out,
    "end": _end,
}
