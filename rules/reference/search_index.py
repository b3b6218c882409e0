"""What search knows: the part that all rules share, and the part that is one reference's own."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from math import log

from rules.reference.parts import Rule, Section
from rules.reference.synonyms import ALSO_ASKED
from rules.reference.terms import FILLER_STEMS, Thesaurus, features, stems, whole
from rules.reference.weights import UNIT, Weights, add_up, learn

# Where a reference lacks the rule on the left, the one on the right answers for it.
_INSTEAD = {
    "pile_cards": "take_pile",
    "pile_blocked": "take_pile",
    "pile_to_open": "take_pile",
    "unplayed_foot": "pick_up_foot",
    "word_foot": "pick_up_foot",
    "word_knee": "deal",
    "word_frozen": "pile_blocked",
    "word_straight": "straights",
}
# A rule's heading, word for word, outweighs anything else.
_HEADING = 20 * UNIT
# A word of a rule's text that no example question has.
_NEW_WORD = 2 * UNIT
# How many times over a written rule, typed whole, beats the next best answer.
_WRITTEN_LEAD = 1.5
_LEAST_RIVAL = 5 * UNIT


class SharedIndex:
    """What example questions teach about any set of rules."""

    def __init__(self, ways: Mapping[str, Iterable[str]]) -> None:
        thesaurus = Thesaurus()
        asked = [(stems(way), key) for key, some in ways.items() for way in some]
        examples = [(thesaurus.terms(words), key) for words, key in asked]
        self.answers = frozenset(ways)
        self.weights = learn(examples)
        self._uses = Counter(term for terms, _ in examples for term in terms)
        self._questions = len(examples)
        uses = Counter(word for words, _ in asked for word in words)
        # A slip is read as the first of these that fits.
        self.words = sorted(
            uses.keys() | thesaurus.words | FILLER_STEMS, key=lambda word: (-uses[word], word)
        )

    def rarity(self, term: str) -> float:
        return log(self._questions / (self._uses[term] + 1))


@cache
def shared_index() -> SharedIndex:
    return SharedIndex({key: ways.split(", ") for key, ways in ALSO_ASKED.items()})


class OwnIndex:
    """What one reference adds: its names for things, its words and its written rules."""

    def __init__(self, sections: Iterable[Section], shared: SharedIndex) -> None:
        self.shared = shared
        rules = [rule for section in sections for rule in section.rules]
        self.thesaurus = Thesaurus(name for rule in rules for name in rule.own_names)
        # The rule to show for each answer. Ties go to the earlier one.
        self.answers = {rule.key: rule.key for rule in rules}
        for missing, instead in _INSTEAD.items():
            if instead in self.answers:
                self.answers.setdefault(missing, self.answers[instead])
        self.weights: Weights = defaultdict(dict)
        words = {word for rule in rules for word in stems(" ".join((rule.heading, *rule.lines)))}
        self.words = sorted((words | self.thesaurus.words).difference(shared.words))
        for rule in rules:
            if "written" in rule.settings:
                for number, sentence in enumerate(rule.sentences):
                    self.answers[f"{rule.key} {number}"] = rule.key
                    self._weigh_sentence(sentence, f"{rule.key} {number}")
            elif not rule.key.startswith("example"):
                self._weigh_rule(rule)

    def _terms(self, text: str) -> frozenset[str]:
        return self.thesaurus.terms(stems(text))

    def _weigh_rule(self, rule: Rule) -> None:
        for term in sorted(self._terms(" ".join((rule.heading, *rule.lines)))):
            if term not in self.shared.weights:
                self.weights[term][rule.key] = _NEW_WORD
        if not rule.heading.endswith("?"):
            return
        if rule.key not in self.shared.answers:
            self._weigh_sentence(rule.heading, rule.key)
        terms = self._terms(rule.heading)
        if self._leader(terms)[0] != rule.key:
            self.weights[whole(terms)][rule.key] = _HEADING

    def _weigh_sentence(self, sentence: str, answer: str) -> None:
        """Makes most of a sentence enough to find it, with its rarer terms counting for more."""
        terms = self._terms(sentence)
        rarity = {term: self.shared.rarity(term) for term in sorted(terms)}
        total = _WRITTEN_LEAD * max(self._leader(terms)[1], _LEAST_RIVAL)
        for term, each in rarity.items():
            share = round(total * each / sum(rarity.values()))
            self.weights[term][answer] = share + _NEW_WORD * (term not in self.shared.weights)

    def _leader(self, terms: frozenset[str]) -> tuple[str, int]:
        """Returns the best answer by the shared weights alone, and its score."""
        scores = add_up(features(terms), self.shared.weights)
        return max(scores.items(), key=lambda scored: scored[1], default=("", 0))
