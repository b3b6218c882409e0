"""Works out how much each term, and each pair of terms, speaks for each rule.

It is logistic regression on example questions, rounded to whole numbers so that a phone adds
them up to the same scores. That takes a second, so the result is kept in learned.json. To write
it again: python -m rules.reference.learning
"""

import json
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from math import exp
from pathlib import Path
from random import Random

from rules.reference.synonyms import NOT_SLIPS
from rules.reference.terms import (
    FILLER_STEMS,
    PAST_MARK,
    WEAK_STEMS,
    Thesaurus,
    as_said,
    asked,
    features,
    stems,
    whole,
)
from rules.reference.weights import LEARNED, UNIT, UNSAID, SharedIndex, Weights

_WAYS = tomllib.loads(Path(__file__).with_name("ways_to_ask.toml").read_text("utf-8"))
# Example questions, by the key of the rule that answers them.
ALSO_ASKED = {key: re.split(r"\s*[|\n]\s*", ways.strip()) for key, ways in _WAYS.items()}

_PASSES = 6
_STEP = 0.5
# A weak word or a pair of terms learns more slowly, and a pair not at all unless it recurs.
_WEAK_SHARE = 0.35
_PAIR_SHARE = 0.35
_LEAST_USES = 2
# Alone, a term or two may ask for another rule than they do in a sentence.
_TERSE = 2
_TERSE_SHARE = 1.5
# Smaller errors and weights are dropped, which keeps the work and the phone's download small.
_LEAST_ERROR = 0.04
_LEAST_WEIGHT = 3


def learn_index() -> SharedIndex:
    thesaurus = Thesaurus()
    examples = [(asked(way), key) for key, ways in ALSO_ASKED.items() for way in ways]
    # Written rules are often about slips and what is unsaid, so those words must stay rare.
    usual = [words for words, key in examples if key != UNSAID and not key.startswith("mistake")]
    uses = Counter(term for words in usual for term in thesaurus.terms(words))
    uses.update(as_said(word) for words in usual for word in set(words))
    said = Counter(word for words, _ in examples for word in words if word != PAST_MARK)
    known = said.keys() | thesaurus.words | FILLER_STEMS | set(stems(NOT_SLIPS))
    return SharedIndex(
        answers=list(ALSO_ASKED),
        weights=_learn([(thesaurus.terms(words), key) for words, key in examples]),
        uses=dict(uses),
        size=len(usual),
        words=sorted(known, key=lambda word: (-said[word], word)),
    )


def _learn(examples: Sequence[tuple[frozenset[str], str]]) -> Weights:
    """Takes the terms of each question, with its answer."""
    uses = Counter(feature for terms, _ in examples for feature in features(terms))
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    lessons = [
        ([(weights[each], share) for each, share in _shares(terms, uses)], answer)
        for terms, answer in examples
    ]
    answers = dict.fromkeys((answer for _, answer in examples), 0.0)
    order = Random(0)
    for _ in range(_PASSES):
        order.shuffle(lessons)
        for rows, answer in lessons:
            scores = answers.copy()
            for row, _share in rows:
                for each, weight in row.items():
                    scores[each] += weight
            for each, error in _errors(scores, answer):
                for row, share in rows:
                    row[each] = row.get(each, 0) + _STEP * share * error
    return {feature: kept for feature, row in weights.items() if (kept := _rounded(row))}


def _shares(terms: frozenset[str], uses: Mapping[str, int]) -> Iterator[tuple[str, float]]:
    """Gives the features of a question that are worth a weight, each with its share of a step."""
    for feature in features(terms):
        if feature in terms:
            yield feature, _WEAK_SHARE if feature in WEAK_STEMS else 1
        elif feature == whole(terms) and len(terms) <= _TERSE:
            yield feature, _TERSE_SHARE
        elif uses[feature] >= _LEAST_USES:
            yield feature, _PAIR_SHARE


def _errors(scores: Mapping[str, float], answer: str) -> Iterable[tuple[str, float]]:
    """Says how much more likely each answer should have been."""
    odds = list(map(exp, scores.values()))
    total = sum(odds)
    errors = (
        (each, (each == answer) - odd / total) for each, odd in zip(scores, odds, strict=True)
    )
    return [(each, error) for each, error in errors if abs(error) >= _LEAST_ERROR]


def _rounded(row: Mapping[str, float]) -> dict[str, int]:
    units = {answer: round(weight * UNIT) for answer, weight in row.items()}
    return {answer: weight for answer, weight in units.items() if abs(weight) >= _LEAST_WEIGHT}


if __name__ == "__main__":
    learned = json.dumps(asdict(learn_index()), sort_keys=True, separators=(",", ":"))
    Path(__file__).with_name(LEARNED).write_text(learned + "\n", "utf-8")
