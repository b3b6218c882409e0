"""Reading the values out of a family's own page of rules."""

import tomllib
from pathlib import Path

import pytest

from rules.own_page import LONGEST, suggestions
from tests.fuzz.damage import junk, mistyped


def load(name):
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text("utf-8"))


PAGES, SAYINGS = load("working"), load("sayings")


def values(text):
    return {key: found.value for key, found in suggestions(text).items()}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_gives_what_it_states_and_no_more(name):
    assert values(PAGES[name]["text"]) == PAGES[name]["states"]


def test_each_saying_gives_what_it_states_and_no_more():
    assert {text: values(text) for text in SAYINGS} == SAYINGS


@pytest.mark.parametrize("name", ["held_out", *(f"tuned_on/pages_{n}" for n in range(1, 5))])
def test_most_values_are_found_and_few_are_wrong(name):
    stated = right = given = 0
    for page in load(name).values():
        found = values(page["text"])
        stated, given = stated + len(page["states"]), given + len(found)
        right += sum(found.get(key) == value for key, value in page["states"].items())
    print(f"{right} of {stated} found, and {given - right} of {given} wrong")
    assert right >= 0.85 * stated
    assert given - right <= 0.03 * given


@pytest.mark.parametrize("ending", ["\r\n", "\r", " \n"])
def test_line_endings_change_nothing(ending):
    for page in PAGES.values():
        assert values(page["text"].replace("\n", ending)) == page["states"]


def test_a_value_comes_with_its_own_words():
    found = suggestions("Bring a pie.\r\nA dirty book is three hundred. Aces are 15!")
    assert found["dirty"].quote == "A dirty book is three hundred."
    assert found["ace"].quote == "Aces are 15!"


def test_a_page_that_says_two_things_offers_both():
    found = suggestions("Clean books are 500.\nA red book is 500.\nP.S. Make a clean book 700.")
    offered = [(each.value, each.quote) for each in (found["clean"], *found["clean"].others)]
    assert offered == [(500, "Clean books are 500."), (700, "Make a clean book 700.")]
    [other] = suggestions("Going out is 100 or 200.")["going_out"].others
    assert other.value == 200


def test_a_page_past_the_limit_is_refused():
    assert values("Aces are 15.".ljust(50_000)) == {"ace": 15}
    with pytest.raises(ValueError, match="the most is 50,000 characters"):
        suggestions("x" * (LONGEST + 1))


def test_any_text_gives_only_words_that_are_in_it(dice):
    words = ("red 3", "clean", " out ", "two", " hundred", "500", "-", "\n", "hand 11", "meld 50")
    texts = [page["text"] for page in PAGES.values()]
    for _ in range(100):
        for text in (junk(dice, words), mistyped(dice, dice.choice(texts), words)):
            for found in suggestions(text).values():
                assert found.quote and found.quote in text
