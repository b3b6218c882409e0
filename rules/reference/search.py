"""Finds rules by the words that people use for them, and by the start of a word being typed.

Scores are whole numbers, and ties keep the reference's order, so a ranking is the same anywhere.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import log

from rules.reference.parts import Rule, Section
from rules.reference.synonyms import ALSO_ASKED, KINDS
from rules.reference.terms import FILLER_STEMS, Thesaurus, plain_words, stem, stems

_MAX_NEAR_MISSES = 4
# What a term counts for anywhere in a rule, in any of its questions, and in the nearest of them.
_ANYWHERE, _IN_A_QUESTION, _IN_THE_NEAREST = 1, 1, 4
# In a shorter word, one wrong letter is more often another word than a slip.
_SHORTEST_SLIP = 5
# These use the words of many a question, and answer none.
_BACKGROUND = ("example", "glossary")
_KINDS = {stem(kind): frozenset(stems(members)) for kind, members in KINDS.items()}


@dataclass(frozen=True)
class Found:
    section: Section
    rule: Rule


class _Entry:
    """A rule's terms: those of each way to ask for it, and all that it has anywhere."""

    def __init__(self, section: Section, rule: Rule, thesaurus: Thesaurus) -> None:
        self.found = Found(section, rule)
        asked = [rule.heading, *filter(None, ALSO_ASKED.get(rule.key, "").split(", "))]
        if "written" in rule.settings:  # Its heading says nothing of what it is about.
            asked += rule.sentences
        answer = [stems(line) for line in (section.title, *rule.lines)]
        self.word_for_word = set(map(plain_words, asked))
        self.words = [word for line in (*map(stems, asked), *answer) for word in line]
        self.questions = [thesaurus.terms(stems(question)) for question in asked]
        self.asked = frozenset[str]().union(*self.questions)
        self.anywhere = self.asked.union(self.words, *map(thesaurus.terms, answer))

    def score(self, terms: frozenset[str], weights: Mapping[str, int]) -> int:
        def weigh(some: frozenset[str]) -> int:
            return sum(weights[term] for term in some)

        # What a question shares with the query, scaled by how much of the question that is.
        nearest = max(weigh(terms & each) ** 2 // (weigh(each) or 1) for each in self.questions)
        score = (
            _ANYWHERE * weigh(terms & self.anywhere)
            + _IN_A_QUESTION * weigh(terms & self.asked)
            + _IN_THE_NEAREST * nearest
        )
        return score // 3 if self.found.section.key in _BACKGROUND else score


class _Index:
    """A reference, ready to be searched."""

    def __init__(self, sections: tuple[Section, ...]) -> None:
        rules = [(section, rule) for section in sections for rule in section.rules]
        self.thesaurus = Thesaurus(name for _, rule in rules for name in rule.own_names)
        self.entries = [_Entry(section, rule, self.thesaurus) for section, rule in rules]
        # A term that few rules have says more about which is wanted.
        having = Counter(term for entry in self.entries for term in entry.anywhere)
        self.weights = {term: round(10 * log(1 + len(rules) / n)) for term, n in having.items()}
        uses = Counter(word for entry in self.entries for word in entry.words)
        words = (uses.keys() | self.thesaurus.words) - FILLER_STEMS
        self.commonest_first = sorted(words, key=lambda word: (-uses[word], word))

    def meant_by(self, word: str, *, is_last: bool) -> str:
        """Returns the word itself, or else the known one that it starts or is a slip for."""
        known = self.commonest_first
        if word in FILLER_STEMS or word in known or not word.isalpha():
            return word
        meant = [each for each in known if is_last and each.startswith(word)]
        if not meant and len(word) >= _SHORTEST_SLIP:
            slips = _less_a_letter(word)
            meant = [each for each in known if each[0] == word[0] and slips & _less_a_letter(each)]
        return meant[0] if meant else word


# Each letter typed is another search of the same rules.
_index = lru_cache(maxsize=16)(_Index)


def search(sections: Iterable[Section], query: str) -> list[Found]:
    """Finds the rules with every term or, failing that, the few nearest. Best first."""
    words = stems(query)
    if not words:
        return []
    index = _index(tuple(sections))
    typed = index.thesaurus.terms(
        [index.meant_by(word, is_last=n == len(words)) for n, word in enumerate(words, start=1)]
    )
    known = typed.intersection(index.weights)
    if not known or len(known) * 2 < len(typed):
        return []
    terms = known.union(kind for kind, members in _KINDS.items() if typed & members)
    scores = {entry: entry.score(terms, index.weights) for entry in index.entries}
    as_put = plain_words(query)
    ranked = sorted(scores, key=lambda entry: (as_put not in entry.word_for_word, -scores[entry]))
    if known <= ranked[0].anywhere:
        return [entry.found for entry in ranked if known <= entry.anywhere]
    best = scores[ranked[0]]
    return [entry.found for entry in ranked[:_MAX_NEAR_MISSES] if scores[entry] * 2 > best]


def _less_a_letter(word: str) -> set[str]:
    """Returns a word, whole and without each letter. Two that differ by a slip share one."""
    return {word[:n] + word[n + 1 :] for n in range(len(word) + 1)}
