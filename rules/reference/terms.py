"""Turns text into the terms that search compares, so that two ways to say a thing are equal.

static/js/engine/search.js is its twin, and is sent these tables.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from rules.reference.synonyms import ALSO_CALLED, FILLER, KINDS, PAST, SPELLINGS, WEAK

# Each is tried once, in this order, and keeps its first group, as old phones have no lookbehind.
ENDINGS = (
    (r"^(.{2,})ies$", "y"),
    (r"^(.+[^su])s$", ""),
    (r"^(.{3,})(?:ing|ed)$", ""),
    (r"^(.{3,})e$", ""),
    (r"^(.+([dgnpst]))\2$", ""),
)
# In shorter words, a letter lost, or a wrong one, is more often another word than a slip.
_SHORTEST_SLIP = 4
_SHORTEST_WRONG_LETTER = 5
_MANY = 3
PAST_WORDS, PAST_MARK = frozenset(PAST.split()), "in_the_past"


def plain_words(text: str) -> tuple[str, ...]:
    """Splits text into words, without accents, capitals or a number's commas."""
    plain = re.sub(r"['’\u0300-\u036f]|,(?=[0-9]{3})", "", unicodedata.normalize("NFKD", text))
    return tuple(re.findall(r"[0-9]+[a-z]*|[^\W0-9_]+", plain.lower()))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Returns what a word's forms share: "take", "takes" and "taking" are all "tak"."""
    word = SPELLINGS.get(word, word)
    for pattern, ending in ENDINGS:
        if found := re.match(pattern, word):
            word = found[1] + ending
    return word


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, plain_words(text)))


def tense(text: str) -> tuple[str, ...]:
    """Returns a stem that marks a question about what has happened. Other stems lose the tense."""
    return () if PAST_WORDS.isdisjoint(plain_words(text)) else (PAST_MARK,)


def asked(text: str) -> tuple[str, ...]:
    """Returns the stems of a question that has no slips in it."""
    return stems(text) + tense(text)


def _phrase(text: str) -> str:
    return " ".join(map(stem, text.split()))


FILLER_STEMS = frozenset(stems(FILLER))
WEAK_STEMS = frozenset(stems(WEAK))
USUAL_NAMES = {
    " ".join(stems(name)): _phrase(usual)
    for usual, names in ALSO_CALLED.items()
    for name in (usual, *names.split(", "))
}
KIND_OF = {
    _phrase(member): stem(kind) for kind, all_ in KINDS.items() for member in all_.split(", ")
}
# A family may call a book a "pile", but can't take that word from the discard pile.
_RESERVED = FILLER_STEMS | set(map(_phrase, ALSO_CALLED)) | {""}


class Thesaurus:
    """The usual words for each other name: everyone's, and those of one set of rules."""

    def __init__(self, own_names: Iterable[tuple[str, str]] = ()) -> None:
        self._usual = USUAL_NAMES
        self._starts = _starts(USUAL_NAMES)
        self.own = {
            phrase: " ".join(self._replace_names(stems(usual)))
            for name, usual in own_names
            if (phrase := " ".join(stems(name))) not in _RESERVED
        }
        self._usual = USUAL_NAMES | self.own
        self._starts |= _starts(self.own)
        self.words = {word for name in self._usual for word in name.split()}

    def terms(self, words: Sequence[str]) -> frozenset[str]:
        """Returns the stems that matter, each name as the usual one, and the kinds of each."""
        terms = frozenset(self._replace_names(words)) - FILLER_STEMS
        kinds = Counter(KIND_OF[term] for term in terms if term in KIND_OF)
        return terms.union(kinds, (f"many_{kind}" for kind, n in kinds.items() if n >= _MANY))

    def _replace_names(self, words: Sequence[str]) -> Iterator[str]:
        while words:
            length = reach = 1
            while reach < len(words) and " ".join(words[:reach]) in self._starts:
                reach += 1
                if " ".join(words[:reach]) in self._usual:
                    length = reach
            name = " ".join(words[:length])
            yield from self._usual.get(name, name).split()
            words = words[length:]


def _starts(names: Iterable[str]) -> set[str]:
    """Returns every run of words that a longer name starts with."""
    return {name[:n] for name in names for n, letter in enumerate(name) if letter == " "}


def features(terms: frozenset[str]) -> list[str]:
    """Lists what a weight may be given to: each term, each pair, and the whole question."""
    ordered = sorted(terms)
    return [*ordered, *map(" ".join, combinations(ordered, 2)), whole(terms)]


def whole(terms: frozenset[str]) -> str:
    return "=" + " ".join(sorted(terms))


def as_said(word: str) -> str:
    """Names the feature of a stem as it was said, even if it is filler or part of a name."""
    return "'" + word


def meant_by(typed: str, known: Sequence[str], *, is_last: bool) -> list[str]:
    """Reads a typed word as a known stem, the start of one, a slip for one, or two run together.

    Where several fit, the earliest in `known` is taken.
    """
    word = stem(typed)
    if word in known or not re.fullmatch("[a-z]+", word):
        return [word]
    if is_last and (started := [k for k in known if k.startswith(word) and k not in FILLER_STEMS]):
        return started[:1]
    if len(typed) < _SHORTEST_SLIP:
        return [word]
    slips = _less_a_letter(word) | _less_a_letter(typed)
    near = [k for k in known if k[0] == word[0] and k[2:] and slips & _less_a_letter(k)]
    # Letters are more often swapped, doubled or lost than wrong.
    apart = {each: len(set(each) ^ set(word)) for each in near}
    if near := [k for k in near if apart[k] <= 1 or len(word) >= _SHORTEST_WRONG_LETTER]:
        return [min(near, key=apart.__getitem__)]
    halves = ([stem(typed[:n]), stem(typed[n:])] for n in range(2, len(typed) - 1))
    return next((both for both in halves if all(half in known for half in both)), [word])


def _less_a_letter(word: str) -> set[str]:
    """Returns a word, whole and without each letter. Two that differ by a slip share one."""
    return {word[:n] + word[n + 1 :] for n in range(len(word) + 1)}
