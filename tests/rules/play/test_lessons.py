"""Lessons under every preset, and under random house rules."""

from random import Random

import pytest

import rules
from rules import play
from rules.play.lessons import lessons
from tests.rules.play.test_any_deal import DEALT, house_rules


def lesson(key, by="partners"):
    return next(each for each in lessons(rules.preset(by)) if each.key == key)


@pytest.mark.parametrize("key", DEALT)
def test_a_preset_has_every_lesson_that_it_has_a_use_for(key):
    profile = rules.preset(key)
    wanted = {
        "turn": True,
        "opening": True,
        "books": True,
        "straights": key in ("straights", "samba", "bolivia"),
        "wild-books": key in ("straights", "pagat", "hand-knee-foot", "pennies", "bolivia"),
        "put-ready": key not in ("smith", "smith-10000"),
        "pile": profile.pile.take != "never",
        "foot": profile.deal.foot,
        "choosing": key == "straights",
        "going-out": True,
    }
    found = lessons(profile)
    assert [each.key for each in found] == [key for key, is_used in wanted.items() if is_used]
    assert found[-1].after([step.move for step in found[-1].steps]).table.went_out == 0


@pytest.mark.slow
def test_any_house_rules_have_lessons_that_can_be_finished():
    for seed in range(60):
        found = lessons(house_rules(Random(seed)))
        assert len(found) >= 4, seed
        for each in found:
            each.after([str(step.move) for step in each.steps])


def test_a_lessons_figures_are_those_of_the_rules():
    assert "worth 50 points or more" in lesson("opening").steps[0].text
    assert "worth 90 points or more" in lesson("opening", "vegas").steps[0].text
    assert "a red pile, worth 500" in lesson("books", "club").steps[0].text
    assert "a dirty book, worth 100" in lesson("books", "simpson").steps[1].text


def test_the_lesson_on_put_ready_needs_both_of_its_melds():
    ready = lesson("put-ready")
    assert "Tap your kings, and press Put ready. Then tap your 9s and the 2" in ready.steps[0].text
    for alone in ("meld Kh Ks Kd", "meld 9h 9s 2h"):
        with pytest.raises(play.IllegalMove, match="too few to open"):
            ready.after([alone])
    assert len(ready.after(["meld 9h 9s 2h, Kh Ks Kd"]).view(0).melds) == 2


def test_a_learner_may_choose_a_discard_but_not_skip_a_step():
    turn = lesson("turn")
    assert turn.after(["draw", "discard Kh"]).turn == 1
    with pytest.raises(play.IllegalMove, match="Start your turn by drawing"):
        turn.after(["discard Kh"])
    with pytest.raises(play.IllegalMove, match="would allow that, but this lesson"):
        lesson("books").after(["discard 3s"])
    with pytest.raises(play.IllegalMove, match="over"):
        turn.after(["draw", "discard Kh", "draw"])


def test_the_lessons_tell_what_a_first_round_will_meet():
    assert "Red threes are a bonus" in lesson("turn").summary
    assert "Never keep a red three" in lesson("turn", "club").summary
    assert "Jokers: 50. Aces and 2s: 20." in lesson("opening").steps[1].text
    assert "at most 3 wild cards" in lesson("books", "pennies").summary
    assert "hold two cards of its top card’s rank" in lesson("pile").steps[0].text
    assert "up to 7 cards" in lesson("pile").summary
    assert "must have opened first" in lesson("pile").summary
    assert "freezes it" in lesson("pile", "canasta").summary


def test_the_lessons_follow_the_rules_of_straights():
    assert "Up to half of a meld may be wild" in lesson("books", "straights").summary
    assert "at most" not in lesson("books", "straights").summary
    assert "a straight, worth 1,500" in lesson("straights", "straights").steps[1].text
    assert "a book of 2s, worth 2,000" in lesson("wild-books", "straights").steps[0].text
    assert "mixed wild book is worth 1,000" in lesson("wild-books", "straights").summary
    assert "ends with no discard" in lesson("going-out", "straights").summary
    assert "Once a side has 10,000" in lesson("going-out", "straights").summary
    assert "with no discard" in lesson("going-out", "vegas").steps[-1].text
