"""Measures search on the files in asked/: python -m tests.rules.reference.questions.

In a file, a table is named for the rules that its questions are asked under, and each key is the
rule that answers them:

    [club]
    partner = ["can I go out without asking"]

Where several rules each answer a question, the key is like "deal or pick_up_foot".
The name is a preset's, a family's, or `every`: the core presets and that file's families. A family
is a table `[rules.NAME]` in any of the files, with `based_on` and the settings that it changes.
A question is right only if its rule comes first under all the rules that it is asked under.

"unsaid" labels a question that no rule answers, and is right if nothing is found.

Never tune on held_out.toml or slips_held_out.toml. Their misses are counted, and listed
only with --held-out-misses.
"""

import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

import rules
from rules.reference import reference, search

CORE = ("partners", "smith", "smith-10000", "club", "straights")
_FILES = {
    path.stem: tomllib.loads(path.read_text("utf-8"))
    for path in sorted(Path(__file__).with_name("asked").glob("*.toml"))
}


def _family(based_on, **changes):
    return rules.preset(based_on).changed(changes)


REFERENCES = {key: reference(rules.preset(key)) for key in rules.preset_keys()} | {
    name: reference(_family(**settings))
    for tables in _FILES.values()
    for name, settings in tables.get("rules", {}).items()
}
_FAMILIES = [name for tables in _FILES.values() for name in tables.get("rules", ())]
assert len(set(_FAMILIES)) == len(_FAMILIES), "Two files have a family of the same name."


@dataclass(frozen=True)
class Question:
    text: str
    answers: tuple[str, ...]
    under: tuple[str, ...]

    def misses(self):
        """Returns what comes first instead, under each set of rules where no answer does."""
        found = {name: search(REFERENCES[name], self.text) for name in self.under}
        first = {name: hits[0].rule.key if hits else "unsaid" for name, hits in found.items()}
        return {name: key for name, key in first.items() if key not in self.answers}


def _questions(tables):
    every = (*CORE, *tables.get("rules", ()))
    return [
        Question(text, tuple(keys.split(" or ")), every if under == "every" else (under,))
        for under, answers in tables.items()
        if under != "rules"
        for keys, texts in answers.items()
        for text in texts
    ]


SETS = {name: _questions(tables) for name, tables in _FILES.items()}
QUESTIONS = [question for questions in SETS.values() for question in questions]


def count_right(questions):
    return sum(not question.misses() for question in questions)


if __name__ == "__main__":
    for name, questions in SETS.items():
        right = count_right(questions)
        print(f"{name}: {right} of {len(questions)} ({right / len(questions):.1%})")
        if unsaid := [each for each in questions if each.answers == ("unsaid",)]:
            print(f"  of which unsaid: {count_right(unsaid)} of {len(unsaid)}")
        if "held_out" not in name or "--held-out-misses" in sys.argv:
            for question in questions:
                if misses := question.misses():
                    print(f"  {question.text}: wanted {question.answers}, found {misses}")
