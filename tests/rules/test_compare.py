from itertools import pairwise

import pytest

import rules
from rules.compare import OTHERWISE_ALIKE, Difference, compare

PARTNERS = rules.preset("partners")


def test_only_the_row_that_differs_is_shown():
    assert compare(PARTNERS, PARTNERS.changed({"books.dirty.points": 250})) == [
        Difference("Scoring", "What is a book worth?", ("Dirty book: 300",), ("Dirty book: 250",))
    ]


def test_a_name_a_credit_or_an_idle_setting_is_no_difference():
    smith = rules.preset("smith")
    assert compare(smith, smith.changed({"name": "Ours", "credit": "Gran", "pile.cards": 3})) == []


def test_the_same_quota_in_other_words_is_no_difference():
    headings = [difference.heading for difference in compare(PARTNERS, rules.preset("club"))]
    assert "Which books do we need to go out?" not in headings
    assert "Must I ask my partner?" in headings


def test_the_two_smiths_differ_in_the_opening_and_the_end():
    differences = compare(rules.preset("smith"), rules.preset("smith-10000"))
    assert [difference.section for difference in differences] == ["Opening", "The end"]


def test_an_answer_that_is_only_added_to_is_not_shown_as_missing():
    differences = compare(rules.preset("canasta"), rules.preset("samba"))
    opening = next(each for each in differences if each.heading == "What must we open with?")
    assert (opening.a, opening.b) == ((OTHERWISE_ALIKE,), ("From 7,000: 160",))


def test_a_rule_that_only_one_has_keeps_its_place():
    ours = PARTNERS.changed({"written": [{"topic": "turn", "text": "Knock."}], "end.rounds": 3})
    first, last = compare(PARTNERS, ours)
    assert (first.section, first.a, first.b) == ("Your turn", (), ("Knock.",))
    assert last.section == "The end"


@pytest.mark.parametrize(("a", "b"), list(pairwise(map(rules.preset, rules.preset_keys()))))
def test_it_reads_the_same_from_either_side(a, b):
    assert compare(a, a) == []
    assert {(d.a, d.b) for d in compare(a, b)} == {(d.b, d.a) for d in compare(b, a)} != set()
