"""The server and the phone name several of a family's own kind alike, and rightly."""

from rules.text.words import plural_of
from tests.twin.phone import assert_same

PLURALS = {
    "Black three caught": "Black threes caught",
    "black 3 left in hand": "black 3s left in hand",
    "black threes caught": "black threes caught",
    "Joker discarded": "Jokers discarded",
    "Foot not played": "Feet not played",
    "unplayed foot": "unplayed feet",
    "mixed wild book": "mixed wild books",
    "Wild book (clean)": "Wild books (clean)",
    "book of sevens": "books of sevens",
    "whole book at once": "whole books at once",
    "joker on the pile": "jokers on the pile",
    "near cut": "near cuts",
    "cut bonus": "cut bonuses",
    "royal flush": "royal flushes",
    "slow play penalty": "slow play penalties",
    "black trey": "black treys",
    "five hundred": "five hundreds",
    "Caught with a foot": "Caught with a foot",
    "never opened": "never opened",
    "going out concealed": "going out concealed",
    "李": "李",
}


def two_of(name):
    books = [{"key": "own", "name": name, "plural": ""}]
    quota = [{"books": {"own": 2}, "any": 0}]
    return ["describeQuota", {"books": books, "going_out": {"quota": quota}}, 1]


def test_plurals():
    assert {name: plural_of(name) for name in PLURALS} == PLURALS
    assert_same([(two_of(one), f"2 {many}") for one, many in PLURALS.items()])
