"""Turns text into the terms that search compares, so that two ways to say a thing are equal."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from rules.reference.synonyms import ALSO_CALLED, FILLER, SPELLINGS

# Each is tried once, in this order.
_ENDINGS = (
    (re.compile(r"(?<=..)ies$"), "y"),
    (re.compile(r"(?<=.[^su])s$"), ""),
    (re.compile(r"(?<=...)(ing|ed|e)$"), ""),
    (re.compile(r"(?<=.)([dgnpt])\1$"), r"\1"),
)


def plain_words(text: str) -> tuple[str, ...]:
    """Splits text into words, without accents, capitals or a number's commas."""
    plain = re.sub(r"['’\u0300-\u036f]|(?<=\d),(?=\d)", "", unicodedata.normalize("NFKD", text))
    return tuple(re.findall(r"red(?=3)|black(?=3)|\w+", plain.casefold()))


def stem(word: str) -> str:
    """Returns what a word's forms share: "take", "takes" and "taking" are all "tak"."""
    word = SPELLINGS.get(word, word)
    if word.isalpha():
        for ending, replacement in _ENDINGS:
            word = ending.sub(replacement, word)
    return word


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, plain_words(text)))


FILLER_STEMS = frozenset(stems(FILLER))
_USUAL = {
    stems(name): stems(usual)
    for usual, names in ALSO_CALLED.items()
    for name in (usual, *names.split(", "))
}


class Thesaurus:
    """The usual words for each other name: everyone's, and those of one set of rules."""

    def __init__(self, own_names: Iterable[tuple[str, str]]) -> None:
        # A family may call a book a "pile", but can't take that word from the discard pile.
        own = {stems(name): _USUAL.get(stems(usual), stems(usual)) for name, usual in own_names}
        self._usual = {name: usual for name, usual in own.items() if name} | _USUAL
        self._longest = max(map(len, self._usual))
        self.words = {word for name in self._usual for word in name}

    def terms(self, words: Sequence[str]) -> frozenset[str]:
        """Returns the stems that matter, with each name replaced by the usual one."""
        return frozenset(self._replace_names(tuple(words))) - FILLER_STEMS

    def _replace_names(self, words: tuple[str, ...]) -> Iterator[str]:
        while words:
            starts = (words[:length] for length in range(self._longest, 0, -1))
            name = next((start for start in starts if start in self._usual), words[:1])
            yield from self._usual.get(name, name)
            words = words[len(name) :]
