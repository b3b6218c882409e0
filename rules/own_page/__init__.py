"""Reads the values that a family's own page of rules states, for somebody to check.

>>> found = suggestions("We play to 10,000. A clean book is 700.")
>>> found["clean"].value, found["clean"].quote
(700, 'A clean book is 700.')
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.own_page.openings import openings_in
from rules.own_page.patterns import COUNTS, RANGES
from rules.own_page.points import points_in, with_subject
from rules.own_page.sentences import Sentence, sentences

LONGEST = 50_000
_MOST_OFFERED = 4
_SEVERAL_KEYS = {"both": ("hand", "foot"), "need_each": ("need_clean", "need_dirty")}


@dataclass(frozen=True)
class Suggestion:
    """A value, the words that it came from, and whatever else the page says of the same rule."""

    value: int | list[int]
    quote: str
    others: tuple["Suggestion", ...] = ()


def suggestions(text: str) -> dict[str, Suggestion]:
    """Returns what a page states, by the keys in `patterns.toml`. A penalty is negative."""
    if len(text) > LONGEST:
        raise ValueError(f"That page is too long: the most is {LONGEST:,} characters.")
    stated: dict[str, dict[str, Suggestion]] = {}

    def note(key: str, value: int | list[int], first: Sentence, last: Sentence) -> None:
        suggestion = Suggestion(value, text[first.start : last.end])
        stated.setdefault(key, {}).setdefault(str(value), suggestion)

    before, spare = "", []
    for sentence in sentences(text):
        before = with_subject(sentence, before)
        points = list(points_in(replace(sentence, marked=before)))
        for key, number in (*_counts_in(sentence), *points):
            if key != "card" and number in RANGES.get(key, ()):
                note(key, -number if key.endswith("_caught") else number, sentence, sentence)
        spare.append((sentence, [number for key, number in points if not key]))
    for figures, first, last in openings_in(spare):
        note("openings", figures, first, last)
    offers = {key: list(values.values())[:_MOST_OFFERED] for key, values in stated.items()}
    return {key: replace(first, others=tuple(rest)) for key, (first, *rest) in offers.items()}


def _counts_in(sentence: Sentence) -> Iterator[tuple[str, int]]:
    for context, patterns in COUNTS:
        text = sentence.marked
        if not context.search(f"{sentence.heading} {text}"):
            continue
        for pattern in patterns:
            for found in pattern.finditer(text):
                for name, figure in found.groupdict("").items():
                    yield from _keyed(name.rstrip("_"), figure)
            text = pattern.sub(";", text)


def _keyed(name: str, figure: str) -> Iterator[tuple[str, int]]:
    if not 0 < len(figure) < 7:
        return
    number = 1 if figure == "a" else int(figure)
    if name == "pile_more":
        # "The top card and the next six" is seven.
        name, number = "pile_cards", number + 1
    for key in _SEVERAL_KEYS.get(name, (name,)):
        yield key, number
