"""Works out how much each term, and each pair of terms, speaks for each rule.

It is logistic regression on example questions, rounded to whole numbers so that a phone adds
them up to the same scores.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import exp
from random import Random

from rules.reference.terms import WEAK_STEMS, features, whole

# By feature, then by answer.
Weights = dict[str, dict[str, int]]

# A lead of this much makes one answer e times as likely as another.
UNIT = 10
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


def learn(examples: Sequence[tuple[frozenset[str], str]]) -> Weights:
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


def add_up(wanted: Iterable[str], *tables: Weights) -> Counter[str]:
    """Returns each answer's score for some features."""
    scores = Counter[str]()
    for feature in wanted:
        for table in tables:
            scores.update(table.get(feature, {}))
    return scores
