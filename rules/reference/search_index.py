"""What search knows: the part that all rules share, and the part that is one reference's own."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations

from rules.reference.parts import Rule, Section
from rules.reference.synonyms import ALSO_ASKED, NOT_SLIPS
from rules.reference.terms import FILLER_STEMS, WEAK_STEMS, Thesaurus, features, stems, whole
from rules.reference.weights import UNIT, Weights, add_up, learn

# Where a reference lacks the rule on the left, the one on the right answers for it.
_INSTEAD = {
    "pile_cards": "take_pile",
    "pile_blocked": "take_pile",
    "pile_to_open": "take_pile",
    "barred_discards": "discard",
    "unplayed_foot": "pick_up_foot",
    "word_foot": "pick_up_foot",
    "word_knee": "deal",
    "word_frozen": "pile_blocked",
    "word_straight": "straights",
}
# A word of a rule's text that no example question has.
_NEW_WORD = 2 * UNIT
# A family's own sentence is found by its rarest few terms, and by their pairs. These are the
# weights of a term and of a pair that no example has; they fall as more examples do.
_MAX_TELLING = 8
_RARE_TERM = 10 * UNIT
_RARE_PAIR = 6 * UNIT
# A term that this many examples have counts for half.
_HALF_RARE = 8


class SharedIndex:
    """What example questions teach about any set of rules."""

    def __init__(self, ways: Mapping[str, Iterable[str]]) -> None:
        thesaurus = Thesaurus()
        asked = [(stems(way), key) for key, some in ways.items() for way in some]
        examples = [(thesaurus.terms(words), key) for words, key in asked]
        self.answers = frozenset(ways)
        self.weights = learn(examples)
        self.uses = Counter(feature for terms, _ in examples for feature in features(terms))
        uses = Counter(word for words, _ in asked for word in words)
        known = uses.keys() | thesaurus.words | FILLER_STEMS | set(stems(NOT_SLIPS))
        # Where a slip fits several equally, the commonest is taken.
        self.words = sorted(known, key=lambda word: (-uses[word], word))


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
        said = [(text, rule) for rule in rules for text in _own_sentences(rule, shared)]
        for number, (text, rule) in enumerate(said):
            self.answers[f"{rule.key} {number}"] = rule.key
            self._weigh_sentence(text, f"{rule.key} {number}")
        for rule in rules:
            if not rule.key.startswith(("example", "written")):
                self._weigh_new_words(rule)
        for text, rule in [*said, *((r.heading, r) for r in rules if r.heading.endswith("?"))]:
            self._put_first(text, rule)

    def scores(self, terms: frozenset[str]) -> Counter[str]:
        return add_up(features(terms), self.shared.weights, self.weights)

    def _terms(self, text: str) -> frozenset[str]:
        return self.thesaurus.terms(stems(text))

    def _weigh_new_words(self, rule: Rule) -> None:
        for term in sorted(self._terms(" ".join((rule.heading, *rule.lines)))):
            if not self.shared.uses[term]:
                self.weights[term][rule.key] = _NEW_WORD

    def _weigh_sentence(self, sentence: str, answer: str) -> None:
        """Weighs a sentence by what sets it apart from the example questions."""
        uses = self.shared.uses
        terms = sorted(self._terms(sentence) - WEAK_STEMS, key=lambda term: (uses[term], term))
        telling = sorted(terms[:_MAX_TELLING])
        for term in telling:
            self.weights[term][answer] = UNIT + _RARE_TERM * _HALF_RARE // (_HALF_RARE + uses[term])
        for pair in map(" ".join, combinations(telling, 2)):
            self.weights[pair][answer] = _RARE_PAIR // (1 + uses[pair])

    def _put_first(self, text: str, rule: Rule) -> None:
        """Makes some words, typed whole, find their rule first."""
        if terms := self._terms(text):
            scores = self.scores(terms)
            best = max(self.answers, key=scores.__getitem__)
            if self.answers[best] != rule.key:
                self.weights[whole(terms)][rule.key] = scores[best] - scores[rule.key] + UNIT


def _own_sentences(rule: Rule, shared: SharedIndex) -> tuple[str, ...]:
    """Returns what a rule says that no example question can know of."""
    if "written" in rule.settings or (rule.key == "bonuses" and rule.own_names):
        return rule.sentences
    return (rule.heading,) if rule.heading.endswith("?") and rule.key not in shared.answers else ()
