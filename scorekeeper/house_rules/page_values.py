"""What a family's own page says of each row of the short form."""

import re
from dataclasses import dataclass

import rules
from rules.own_page import Suggestion, suggestions
from rules.own_page.sentences import sentences
from rules.presets.own import as_our_own
from rules.rules_of_play import MAX_ROUNDS
from rules.text.words import format_number, shortened
from scorekeeper.store.rule_names import FIRST_NAME

_LONGEST_QUOTE = 160
# A figure that looks like points: a round number of 50 or more.
_POINTS = re.compile(r"\b(?:[5-9]0|75|[1-9]\d{1,3}0)\b")
# The row for each of the reader's keys.
ROWS = {
    "hand": "deal.hand",
    "foot": "deal.foot",
    "rounds": "end.rounds",
    "target": "end.target",
    "openings": "opening.by_round",
    "clean": "books.clean.points",
    "dirty": "books.dirty.points",
    "wild": "books.wild.points",
    "need_clean": "going_out.quota.*.books.clean",
    "need_dirty": "going_out.quota.*.books.dirty",
    "going_out": "going_out.points",
    "exact_cut": "bonuses.exact_cut.points",
    "red_three": "bonuses.red_three.points",
    "red_three_caught": "bonuses.red_three_caught.points",
    "black_three_caught": "cards.caught.black3",
    "joker": "cards.laid.joker",
    "two": "cards.laid.2",
    "ace": "cards.laid.A",
    "pile_cards": "pile.take",
}


@dataclass(frozen=True)
class Said:
    """One thing that a page says: the text for a row's boxes, and the words that it came from."""

    texts: list[str]
    label: str
    words: str

    @property
    def quote(self) -> str:
        return shortened(self.words, _LONGEST_QUOTE)


def rules_to_fill_in(page: str = "") -> rules.Profile:
    """Returns the usual rules with a page, and with no bonus that the page would have to name."""
    usual = as_our_own(rules.preset(rules.default_preset_key()), FIRST_NAME)
    return usual.changed({"bonuses": [], "own_page": page})


def said_by(page: str) -> dict[str, list[Said]]:
    """Lists what a page says of each row that the reader looks for, which may be nothing."""
    said: dict[str, list[Said]] = {name: [] for name in ROWS.values()}
    for key, found in suggestions(page).items():
        said[ROWS[key]] = [_said(key, each) for each in (found, *found.others)]
    if targets := said["end.target"]:
        said["end.rounds"].append(Said(["total"], "a total", targets[0].words))
    return said


def left_over(page: str, said: dict[str, list[Said]]) -> list[str]:
    """Lists the sentences with points in them that went into no row, such as a book of sevens."""
    taken = [each for row in said.values() for each in row]
    left = []
    for sentence in sentences(page):
        words = " ".join(page[sentence.start : sentence.end].split())
        used = " ".join(each.label for each in taken if words in each.words).replace(",", "")
        if set(_POINTS.findall(sentence.marked)) - set(_POINTS.findall(used)):
            left.append(shortened(words, _LONGEST_QUOTE))
    return list(dict.fromkeys(left))


def _said(key: str, found: Suggestion) -> Said:
    figures = found.value if isinstance(found.value, list) else [found.value]
    texts = [format_number(figure) for figure in figures[:MAX_ROUNDS]]
    blanks = [""] * (MAX_ROUNDS - len(texts)) if key == "openings" else []
    return Said(texts + blanks, ", ".join(texts), " ".join(found.quote.split()))
