"""Loads the search weights that learning.py writes. Every set of rules shares them."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import log

# By feature, then by answer.
Weights = dict[str, dict[str, int]]

# A lead of this much makes one answer e times as likely as another.
UNIT = 10
# The answer to a question that no rule answers.
UNSAID = "unsaid"
LEARNED = "learned.json"


@dataclass(frozen=True)
class SharedIndex:
    answers: list[str]
    weights: Weights
    # How many of `size` examples have each term, and each word as said.
    uses: dict[str, int]
    size: int
    # Where a slip fits several equally, the first is taken, which is the commonest.
    words: list[str]

    def rarity(self, feature: str) -> float:
        """Returns 1 for a term or word that no example has, down to 0 for one that all have."""
        return 1 - log(1 + self.uses.get(feature, 0)) / log(1 + self.size)


@cache
def shared_index() -> SharedIndex:
    return SharedIndex(**json.loads(files(__package__).joinpath(LEARNED).read_bytes()))


def add_up(wanted: Iterable[str], *tables: Weights) -> Counter[str]:
    """Returns each answer's score for some features."""
    scores = Counter[str]()
    for feature in wanted:
        for table in tables:
            scores.update(table.get(feature, {}))
    return scores
