"""A family's own book or penalty is never silently doubled, denied or mis-pluralised."""

import pytest

import rules
from rules.reference import reference
from scorekeeper.house_rules.forms import RulesForm
from tests.rules.referee.asking import add, lay
from tests.scorekeeper.house_rules.editing import drawn, send
from tests.scorekeeper.house_rules.test_editor import editor, saved


def answer(profile, key):
    return " ".join(next(r for s in reference(profile) for r in s.rules if r.key == key).sentences)


def stored_with(kinds, **own):
    partners = rules.preset("partners")
    return partners.changed({kinds: [*partners.setting(kinds), {"key": "own", **own}]})


def own_bonus(name, sign="costs", points=100):
    typed = {"bonuses.2.name": name, "bonuses.2.sign": sign, "bonuses.2.points": points}
    return send(editor("partners", "add bonuses.2 own"), typed)


def test_an_own_book_must_say_what_it_is_made_of():
    typed = {"books.2.name": "clean wild book", "books.2.points": 2000}
    form = send(editor("partners", "add books.2 own"), typed)
    assert form.errors == {"books.2.made_of": ["Choose one."]}
    assert send(form, {"books.2.made_of": "other"}).errors.keys() == {"books.2.note"}
    profile = saved(form, {"books.2.made_of": "wild", "melds.all_wild": "on"})
    assert answer(profile, "all_wild").startswith("Yes.")
    assert lay(profile, "2*7").headline == "Yes: a clean wild book"


@pytest.mark.parametrize(
    ("kinds", "name", "question", "cards", "extra"),
    [
        ("books", "clean wild book", "all_wild", "2*7", "2"),
        ("bonuses", "book of jokers", "all_wild", "joker*3", "joker"),
        ("books", "run of seven", "straights", "4h 5h 6h", "7h"),
        ("books", "book of black threes", "black_threes", "3s*7", "3c"),
    ],
)
def test_a_book_that_is_only_a_name_is_not_denied(kinds, name, question, cards, extra):
    profile = stored_with(kinds, name=name, points=2000)
    assert "as your table makes them" in answer(profile, question)
    assert lay(profile, cards).verdict is None
    assert add(profile, cards, extra).verdict is None
    assert lay(profile, "K K 2 2").verdict is False


def test_a_book_with_no_wild_card_is_no_wild_book():
    profile = stored_with("books", name="sunset", points=900, note="Red cards, with no wild card.")
    assert answer(profile, "all_wild").startswith("No.")


@pytest.mark.parametrize(
    ("name", "sign", "together"),
    [
        ("Black three caught", "costs", 105),
        ("caught with a black 3", "costs", 105),
        ("Black 3's left in hand", "costs", 105),
        ("Joker penalty", "costs", 150),
        ("Red 3 in your foot", "costs", 200),
        ("Going out", "adds", 200),
    ],
)
@pytest.mark.slow
def test_what_the_rules_score_already_is_not_saved_again(name, sign, together):
    assert f"making {together}." in own_bonus(name, sign).errors["bonuses.2.name"][0]


@pytest.mark.parametrize("name", ["Joker discarded", "Three aces held", "Foot not played"])
def test_other_penalties_are_saved(name):
    assert own_bonus(name).is_valid()


@pytest.mark.parametrize(("sign", "points"), [("costs", "100"), ("adds", "-100")])
@pytest.mark.slow
def test_one_tap_makes_the_penalty_the_cards_cost(sign, points):
    form = own_bonus("Black three caught", sign, points)
    assert "Just make black threes cost 100 each" in drawn(form)
    profile = saved(send(form, {"row": "remove bonuses.2 for its cards"}))
    assert [bonus.key for bonus in profile.bonuses] == ["red_three", "red_three_caught"]
    assert rules.score(profile, rules.Tally(leftover={"black3": 1})).total == -100


def test_a_stored_penalty_scores_as_it_did_and_is_owned_up_to():
    profile = stored_with("bonuses", name="Black three caught", points=-100)
    score = rules.score(profile, rules.Tally(bonuses={"own": 2}, leftover={"black3": 2}))
    assert (score.total, score.lines[0].label) == (-210, "2 Black threes caught")
    assert "costs 105: a penalty of 100, and 5 as a card" in answer(profile, "black_threes")
    form = RulesForm(None, profile)
    assert "making 105" in drawn(form)
    assert saved(form) == profile


def test_threes_under_a_familys_own_name_are_known_for_what_they_are():
    typed = {"bonuses.1.name": "Red 3 in hand", "bonuses.1.sign": "costs", "bonuses.1.points": 300}
    profile = saved(editor("smith", "remove bonuses.1", "add bonuses.1 own"), typed)
    assert profile.bonus_for("red_threes_caught").points == -300
    laid = own_bonus("Black three laid", "adds")
    assert laid.is_valid() and laid.profile.bonus_for("black_threes_laid").points == 100
