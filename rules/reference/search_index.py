"""The search index of one set of rules, on top of the shared one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rules.reference.everyday_words import RELATED
from rules.reference.parts import Rule, Section
from rules.reference.terms import Thesaurus, as_said, asked, features, stems, whole
from rules.reference.weights import UNIT, UNSAID, SharedIndex, Weights, add_up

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
# What a family's own sentence gets for a term that no example has, for the very word that it uses,
# and for an everyday word that goes with one of those. Each falls as more examples have it.
_SAME_TERM = 7 * UNIT
_SAME_WORD = 2 * UNIT
_RELATED_WORD = 8 * UNIT
# A related word that this many examples have counts for half.
_HALF_RARE = 8
# A sentence that scores more than this by its own words inherits a share of the best score among
# the rules that it may bend. Otherwise it scores nothing.
LEAST_OWN_SCORE = 2 * UNIT
INHERITED_PERCENT = 50
# It may bend the rules of its section, and this many that it would find if it were a question.
_NEAREST = 2


class OwnIndex:
    """What one reference adds: its names for things, its words and its written rules."""

    def __init__(self, sections: Iterable[Section], shared: SharedIndex) -> None:
        sections = tuple(sections)
        self.shared = shared
        rules = [rule for section in sections for rule in section.rules]
        self.thesaurus = Thesaurus(name for rule in rules for name in rule.own_names)
        # The rule to show for each answer. Ties go to the earlier one.
        self.answers = {rule.key: rule.quotes or rule.key for rule in rules}
        for missing, instead in _INSTEAD.items():
            if instead in self.answers:
                self.answers.setdefault(missing, self.answers[instead])
        self.weights: Weights = defaultdict(dict)
        for rule in rules:
            if not rule.key.startswith(("example", "written", "mistake")):
                self._weigh_new_words(rule)
        # Each of the family's own sentences is an answer, with the standard ones that it may bend.
        self.bends: dict[str, list[str]] = {}
        said = [(t, r, s) for s in sections for r in s.rules for t in r.own_sentences]
        for number, (text, rule, section) in enumerate(said):
            answer = f"{rule.key} {number}"
            self.answers[answer] = rule.key
            self.bends[answer] = self._bent_by(text, section) if rule.is_written else [rule.key]
            self._weigh_sentence(text, answer)
        words = {word for rule in rules for word in stems(" ".join((rule.heading, *rule.lines)))}
        words.update(*(self._related_to(text) for text, _, _ in said))
        self.words = sorted((words | self.thesaurus.words).difference(shared.words))
        for text, rule, _ in said:
            self._put_first(text, rule)
        for rule in rules:
            if rule.heading.endswith("?") or rule.is_suggestion:
                self._put_first(rule.heading, rule)

    def scores(self, words: Sequence[str]) -> Counter[str]:
        """Returns each answer's score for the stems of a question."""
        wanted = [*features(self.thesaurus.terms(words)), *map(as_said, set(words))]
        scores = add_up(wanted, self.shared.weights, self.weights)
        for answer, bent in self.bends.items():
            inherited = max([0, *(scores[each] for each in bent)]) * INHERITED_PERCENT // 100
            own = scores[answer] - LEAST_OWN_SCORE
            scores[answer] = own + inherited if own > 0 else 0
        return scores

    def _terms(self, text: str) -> frozenset[str]:
        return self.thesaurus.terms(stems(text))

    def _weigh_new_words(self, rule: Rule) -> None:
        for term in sorted(self._terms(" ".join((rule.heading, *rule.lines)))):
            if not self.shared.uses.get(term):
                self.weights[term][rule.key] = _NEW_WORD

    def _bent_by(self, sentence: str, section: Section) -> list[str]:
        """Lists the standard answers whose ways of being asked a written rule inherits."""
        standard = [answer for answer in self.answers if answer in self.shared.answers]
        scores = add_up(features(self._terms(sentence)), self.shared.weights)
        nearest = sorted(standard, key=lambda answer: -scores[answer])[:_NEAREST]
        beside = {rule.key for rule in section.rules}
        return [each for each in standard if each in nearest or self.answers[each] in beside]

    def _weigh_sentence(self, sentence: str, answer: str) -> None:
        """Weighs a sentence by what sets it apart from the example questions."""
        terms, words = self._terms(sentence), set(stems(sentence))
        weights = {term: _SAME_TERM * self.shared.rarity(term) for term in terms}
        weights |= {word: _SAME_WORD * self.shared.rarity(word) for word in map(as_said, words)}
        # Filler, such as "Grandma", is no term, but may be what a written rule is about.
        for word in map(as_said, (self._related_to(sentence) | words) - terms):
            related = _RELATED_WORD * _HALF_RARE / (_HALF_RARE + self.shared.uses.get(word, 0))
            weights[word] = max(related, weights.get(word, 0))
        for feature, weight in sorted(weights.items()):
            self.weights[feature][answer] = round(weight)

    def _related_to(self, sentence: str) -> set[str]:
        """Returns the words that go with a sentence's, but for those in the family's own names."""
        related = {other for word in stems(sentence) for other in RELATED.get(word, ())}
        return related.difference(*map(str.split, self.thesaurus.own))

    def _put_first(self, text: str, rule: Rule) -> None:
        """Makes some words, typed whole, find their rule first."""
        if terms := self.thesaurus.terms(asked(text)):
            scores = self.scores(asked(text))
            best = max([*self.answers, UNSAID], key=scores.__getitem__)
            if self.answers.get(best) != rule.key:
                # Twice the gap, as a written rule may inherit up to half of what is added.
                self.weights[whole(terms)][rule.key] = 2 * (scores[best] - scores[rule.key] + UNIT)
