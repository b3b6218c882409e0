import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules.book_checks import book_warnings
from rules.questions import QUESTIONS, nearest, varied_name
from rules.reference import reference

WITH_A_FOOT = [each for each in map(rules.preset, rules.preset_keys()) if each.deal.foot]


def answers_of(key):
    said = {question.key: question.answer_of(rules.preset(key)) for question in QUESTIONS}
    return {q.key: a.key for q in QUESTIONS for a in q.answers.values() if a.words == said[q.key]}


@pytest.mark.parametrize("key", rules.preset_keys())
def test_each_preset_is_found_by_its_own_answers(key):
    assert nearest(answers_of(key)) == rules.preset(key)


def test_no_answers_lead_to_the_default():
    assert nearest({}) == rules.preset("partners")


def test_an_answer_that_differs_is_applied():
    match = nearest(answers_of("vegas") | {"end": "at-10000-points"})
    assert match.name == "Vegas, varied"
    assert (match.end.rounds, match.end.target) == (None, 10_000)


def test_a_book_of_one_kind_and_any_other_are_two_books():
    assert answers_of("bolivia")["out"] == answers_of("modern")["out"] == "any-2-books"


def test_a_table_with_a_foot_is_never_sent_to_a_game_without_one():
    match = nearest(answers_of("canasta") | {"deal": answers_of("partners")["deal"]})
    assert match.name in {varied_name(each.name) for each in WITH_A_FOOT}


@settings(max_examples=200)
@given(st.fixed_dictionaries({q.key: st.sampled_from([*q.answers, ""]) for q in QUESTIONS}))
def test_every_answer_holds_in_the_result(answers):
    profile = nearest(answers)
    for question in QUESTIONS:
        if key := answers[question.key]:
            assert question.answer_of(profile) == question.answers[key].words
    assert book_warnings(profile) == []
    if profile.table.side_size == 1:
        assert not profile.going_out.ask_partner and not profile.going_out.partner_in_foot


@pytest.mark.parametrize(
    ("key", "question", "gone"),
    [
        ("club", "sides", "Ask your partner"),
        ("hand-knee-foot", "sides", "Ask your partner"),
        ("pennies", "books", "7s"),
    ],
)
def test_an_answer_takes_away_the_rules_that_hung_on_the_old_one(key, question, gone):
    def words(profile):
        return " ".join(rule.text for section in reference(profile) for rule in section.rules)

    match = nearest(answers_of(key) | {question: answers_of("smith")[question]})
    assert match.name == varied_name(rules.preset(key).name)
    assert gone in words(rules.preset(key)) and gone not in words(match)


def test_a_varied_name_fits_and_is_varied_once():
    assert varied_name(varied_name("Ours")) == "Ours, varied"
    assert len(varied_name("x" * 60)) == 60


def test_where_red_threes_only_cost_black_ones_are_not_laid_either():
    match = nearest(
        {"deal": "hand-13-no-foot", "end": "at-8500-points", "threes": "they-only-ever-cost"}
    )
    assert match.name == "Modern American Canasta, varied"
    assert {bonus.role for bonus in match.bonuses} == {"red_threes_caught", None}
