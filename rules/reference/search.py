"""Finds rules by the words that people use for them, and by the start of a word being typed.

Scores are whole numbers, and ties keep the reference's order, so a ranking is the same anywhere.
static/js/engine/search.js is its twin.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rules.reference.parts import Rule, Section
from rules.reference.search_index import INHERITED_PERCENT, LEAST_OWN_SCORE, OwnIndex
from rules.reference.synonyms import SPELLINGS
from rules.reference.terms import (
    ENDINGS,
    FILLER_STEMS,
    KIND_OF,
    PAST_MARK,
    PAST_WORDS,
    USUAL_NAMES,
    meant_by,
    plain_words,
    tense,
)
from rules.reference.weights import UNIT, UNSAID, shared_index

_MAX_FOUND = 5
_LEAST_SCORE = UNIT
# Each word that neither the examples nor the rules have speaks this much for no rule answering.
_STRANGE_WORD = 2 * UNIT
# What a family's own sentence must score to answer such a question.
_LEAST_WRITTEN = 4 * UNIT


@dataclass(frozen=True)
class Found:
    section: Section
    rule: Rule


@lru_cache(maxsize=32)
def _own_index(sections: tuple[Section, ...]) -> OwnIndex:
    return OwnIndex(sections, shared_index())


def search(sections: Iterable[Section], query: str) -> list[Found]:
    """Finds the few rules that best answer a word or a question, best first, or none."""
    sections = tuple(sections)
    if not plain_words(query):
        return []
    found = {rule.key: Found(section, rule) for section in sections for rule in section.rules}
    return [found[key] for key in best_keys(_own_index(sections), query)]


def best_keys(own: OwnIndex, query: str) -> list[str]:
    """Returns the keys of the rules that score at least a quarter as much as the best."""
    typed, known = plain_words(query), [*own.shared.words, *own.words]
    words = [
        word
        for number, each in enumerate(typed, start=1)
        for word in meant_by(each, known, is_last=number == len(typed))
    ]
    scores = own.scores([*words, *tense(query)])
    ranked = sorted(own.answers, key=lambda answer: -scores[answer])
    unsaid = scores[UNSAID] + _STRANGE_WORD * sum(word not in known for word in words)
    if scores[ranked[0]] < unsaid:
        # The examples can't know what a family has written.
        ranked = [each for each in ranked if each in own.bends and scores[each] >= _LEAST_WRITTEN]
    good = (each for each in ranked if scores[each] >= max(_LEAST_SCORE, scores[ranked[0]] / 4))
    return list(dict.fromkeys(own.answers[each] for each in good))[:_MAX_FOUND]


def shared_search_data() -> dict[str, Any]:
    """Returns what the phone needs to search any rules, ready for JSON."""
    shared = shared_index()
    return {
        "spellings": SPELLINGS,
        "endings": ENDINGS,
        "filler": sorted(FILLER_STEMS),
        "past": dict.fromkeys(sorted(PAST_WORDS), PAST_MARK),
        "kinds": KIND_OF,
        "names": USUAL_NAMES,
        "words": shared.words,
        "weights": shared.weights,
        "max_found": _MAX_FOUND,
        "least_score": _LEAST_SCORE,
        "strange_word": _STRANGE_WORD,
        "least_written": _LEAST_WRITTEN,
        "least_own_score": LEAST_OWN_SCORE,
        "inherited_percent": INHERITED_PERCENT,
    }


def own_search_data(sections: Iterable[Section]) -> dict[str, Any]:
    """Returns what the phone also needs to search one reference, ready for JSON."""
    own = _own_index(tuple(sections))
    return {
        "answers": own.answers,
        "bends": own.bends,
        "names": own.thesaurus.own,
        "words": own.words,
        "weights": own.weights,
    }
