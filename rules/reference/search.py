"""Finds rules by the words that people use for them, and by the start of a word being typed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise
from math import log

from rules.reference.parts import Rule, Section
from rules.reference.synonyms import ALSO_ASKED, ALSO_CALLED

_MAX_NEAR_MISSES = 4
# A word in a rule's question counts for this many in its answer.
_IN_THE_QUESTION = 3

_NUMBERS = dict(
    enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), start=2)
)
_SPELLINGS = {
    **{f"{number}{s}": name for number, name in _NUMBERS.items() for s in ("", "s")},
    **{"2s": "deuce", "twos": "deuce", "trey": "three", "treys": "three"},
}
_PLURAL = re.compile(r"(?<=[^su])s$|(?<=[^o]us)es$|(?<=x)es$")
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a about an and any are at be can could did do does for happens has have how i if im in is "
        "it its many may me much must my of ok okay on or our should that the there they this to "
        "us was we what whats when which will with you your",
    )
)


@dataclass(frozen=True)
class Found:
    section: Section
    rule: Rule


class _Entry:
    """A rule's words, as phrases that can be looked for."""

    def __init__(self, section: Section, rule: Rule) -> None:
        self.found = Found(section, rule)
        also_asked = ALSO_ASKED.get(rule.key, "").split(", ")
        asked = [*_with_other_names([rule.heading]), *also_asked]
        self.word_for_word = {_plain(question) for question in (rule.heading, *also_asked)}
        self.question = _index(asked)
        self.own_words = _index(rule.lines)
        self.anywhere = _index([*asked, *_with_other_names([section.title, *rule.lines])])


def search(sections: Iterable[Section], query: str) -> list[Found]:
    """Finds the rules with the whole phrase or, failing that, the few nearest. Best first."""
    typed = _words(query)
    if not typed:
        return []
    entries = [_Entry(section, rule) for section in sections for rule in section.rules]
    everything = "".join(entry.anywhere for entry in entries)
    words = [known for word in typed if (known := _as_spelled_in(everything, word))]
    if len(words) * 2 < len(typed):
        return []
    phrases = dict.fromkeys([*words, *map(" ".join, pairwise(words))])
    weights = {phrase: _rarity(phrase, entries) for phrase in phrases}
    scores = {entry: _score(entry, weights) for entry in entries}
    as_put = _plain(query)
    ranked = sorted(entries, key=lambda e: (as_put in e.word_for_word, scores[e]), reverse=True)
    whole = [entry for entry in ranked if _has(entry.anywhere, " ".join(words))]
    if ranked[0] in whole:
        return [entry.found for entry in whole]
    best = scores[ranked[0]]
    return [entry.found for entry in ranked[:_MAX_NEAR_MISSES] if scores[entry] * 2 > best]


def _plain(text: str) -> tuple[str, ...]:
    """Splits text into words, without accents, capitals or a number's commas."""
    plain = re.sub(r"['’\u0300-\u036f]|(?<=\d),(?=\d)", "", unicodedata.normalize("NFKD", text))
    return tuple(re.findall(r"red(?=3)|black(?=3)|\w+", plain.casefold()))


def _words(text: str) -> list[str]:
    """Returns the words that matter, in the singular and spelled one way."""
    words = (word for word in _plain(text) if word not in _FILLER)
    return [_SPELLINGS.get(word) or _PLURAL.sub("", word) for word in words]


def _with_other_names(lines: Sequence[str]) -> list[str]:
    text = " ".join(lines).lower()
    others = (names for said, names in ALSO_CALLED.items() if re.search(said, text))
    return [*lines, *(name for names in others for name in names.split(", "))]


def _index(phrases: Iterable[str]) -> str:
    return "|".join(f" {' '.join(_words(phrase))} " for phrase in phrases)


def _has(index: str, phrase: str) -> bool:
    # A word may be half typed, but 30 is not the start of 300.
    return (f" {phrase} " if phrase[-1:].isdecimal() else f" {phrase}") in index


def _as_spelled_in(index: str, word: str) -> str | None:
    """Returns the word itself, or the one that it is a slip for."""
    if _has(index, word):
        return word
    if not word.isalpha():
        return None
    return next(iter(get_close_matches(word, set(index.split()), n=1, cutoff=0.8)), None)


def _rarity(phrase: str, entries: Sequence[_Entry]) -> float:
    """Weighs a phrase: one that few rules have says more about which is wanted."""
    having = sum(_has(entry.anywhere, phrase) for entry in entries)
    return log(1 + len(entries) / having) if having else 0


def _score(entry: _Entry, weights: dict[str, float]) -> float:
    def places(phrase: str) -> float:
        if _has(entry.question, phrase):
            return _IN_THE_QUESTION + _has(entry.own_words, phrase) / 2
        return (_has(entry.anywhere, phrase) + _has(entry.own_words, phrase)) / 2

    score = sum(weight * places(phrase) for phrase, weight in weights.items())
    # These two use the words of many a question, and answer none.
    return score / 2 if entry.found.section.key in ("example", "glossary") else score
