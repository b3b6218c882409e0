"""Slips at the table. Each has a suggested remedy, unless the family has written its own."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

from rules.own_words import plain
from rules.reference.parts import Rule
from rules.text.words import capital

SUGGESTION = "A suggestion, not one of your rules:"


@dataclass(frozen=True)
class Mistake:
    key: str
    heading: str
    remedy: str
    spoken_of: list[str]

    def is_settled_by(self, sentence: str) -> bool:
        """True if a family's own sentence is about this slip."""
        if named := mistake_heading(sentence):
            return named == self.heading
        words = plain(sentence)
        return any(
            all(re.search(rf"\b({pattern})\b", words) for pattern in line.split(" & "))
            for line in self.spoken_of
        )


_DATA = tomllib.loads(files(__package__).joinpath("mistakes.toml").read_text("utf-8"))
MISTAKES = tuple(Mistake(f"mistake_{key}", **values) for key, values in _DATA.items())


def mistake_heading(sentence: str) -> str | None:
    """Finds the slip's heading that a sentence starts with, as a decision about that slip does."""
    return next((m.heading for m in MISTAKES if sentence.startswith(m.heading)), None)


def mistakes(others: Sequence[Rule]) -> Iterator[Rule]:
    """Answers each slip, with what the family says in the `others` if it says anything."""
    own = [(rule.key, sentence) for rule in others for sentence in rule.own_sentences]
    for slip in MISTAKES:
        if said := [(key, sentence) for key, sentence in own if slip.is_settled_by(sentence)]:
            sentences = (capital(text.removeprefix(f"{slip.heading}: ")) for _, text in said)
            yield Rule(slip.key, slip.heading, ("Your rule:", *sentences), quotes=said[0][0])
        else:
            yield Rule(slip.key, slip.heading, (SUGGESTION, slip.remedy), is_suggestion=True)
