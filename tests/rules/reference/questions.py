"""Measures search on questions.toml: python -m tests.rules.reference.questions.

It lists the misses among the questions for tuning, and only counts the others.
"""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import rules
from rules.reference import reference, search

FAMILY = rules.preset("partners").changed(
    {
        "books": [
            {"key": "clean", "name": "lily", "plural": "lilies", "points": 500}
            | {"made_of": "clean"},
            {"key": "dirty", "name": "skunk", "points": 300, "made_of": "dirty"},
            {"key": "wild", "name": "zoo", "points": 1500, "made_of": "wild"},
            {"key": "sevens", "name": "lucky seven", "points": 2000, "made_of": "clean"}
            | {"rank": "7"},
        ],
        "bonuses": [
            {"key": "bullseye", "name": "bullseye", "points": 100, "at_deal": True},
            {"key": "slowpoke", "name": "slowpoke", "points": -50},
            {"key": "red_three", "name": "red three", "points": 100},
            {"key": "red_three_caught", "name": "red three caught", "points": -500},
        ],
        "melds.all_wild": True,
        "written": [
            {"text": "No table talk."},
            {"text": "The losers buy the ice cream."},
            {"topic": "pile", "text": "Nobody may look through the discards."},
        ],
    }
)
CORE = ("partners", "smith", "smith-10000", "club", "straights")
REFERENCES = {key: reference(rules.preset(key)) for key in CORE} | {"family": reference(FAMILY)}


@dataclass(frozen=True)
class Question:
    text: str
    answer: str
    under: tuple[str, ...]
    batch: str

    @property
    def held_out(self):
        return self.batch == "written" and crc32(self.text.encode()) % 3 == 0

    def misses(self):
        """Returns what comes first instead, under each set of rules where the answer doesn't."""
        found = {name: search(REFERENCES[name], self.text) for name in self.under}
        first = {name: hits[0].rule.key if hits else None for name, hits in found.items()}
        return {name: key for name, key in first.items() if key != self.answer}


_FILE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
QUESTIONS = [
    Question(text, answer, tuple(REFERENCES) if under == "every" else (under,), batch)
    for batch, tables in _FILE.items()
    for under, answers in tables.items()
    for answer, texts in answers.items()
    for text in texts
]
HELD_OUT = [question for question in QUESTIONS if question.held_out]
LATER = [question for question in QUESTIONS if question.batch == "later"]
TUNING = [question for question in QUESTIONS if question not in HELD_OUT + LATER]


def count_right(questions):
    return sum(not question.misses() for question in questions)


if __name__ == "__main__":
    for question in TUNING:
        if misses := question.misses():
            print(f"{question.text}: wanted {question.answer}, found {misses}")
    print(f"Tuning: {count_right(TUNING)} of {len(TUNING)}")
    print(f"Held out: {count_right(HELD_OUT)} of {len(HELD_OUT)}")
    print(f"Later: {count_right(LATER)} of {len(LATER)}")
