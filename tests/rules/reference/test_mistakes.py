"""Remedies for slips are suggestions, and give way to what a family has written."""

import pytest

import rules
from rules.referee import judge_melds, read_melds
from rules.reference import reference, search
from rules.reference.mistakes import MISTAKES

PARTNERS = rules.preset("partners")


def ours(*texts):
    return PARTNERS.changed({"written": [{"text": text} for text in texts]})


def slips(profile):
    return next(section.rules for section in reference(profile) if section.key == "mistakes")


@pytest.mark.parametrize("key", rules.preset_keys())
def test_every_preset_has_ten_remedies_each_marked_as_a_suggestion(key):
    marked = [rule.text.startswith("A suggestion") for rule in slips(rules.preset(key))]
    assert marked == [True] * 10


@pytest.mark.parametrize(
    ("text", "settles"),
    [
        ("If you draw three cards, the next player picks one to bury.", "overdraw"),
        ("Forget to discard and you lose 50.", "forgot"),
        ("A card laid is a card played.", "take_back"),
        ("Looking at your foot early costs 200.", "foot_early"),
        ("If you open short, take your cards back and add 10.", "opening_short"),
        ("An illegal meld goes back in your hand.", "bad_meld"),
        ("Anyone who goes out without the books loses 500.", "out_early"),
        ("On a misdeal we shuffle again.", "misdeal"),
        ("No table talk!", "table_talk"),
        ("If you play out of turn, take your cards back.", "out_of_turn"),
        ("Drawing three cards costs 100 points.", "overdraw"),
        ("A player who goes out by mistake takes back two cards.", "out_early"),
        ("You cannot go out without two clean books.", None),
        ("Draw an extra card for each red three.", None),
        ("You may look at the bottom card of your foot.", None),
        ("Draw three cards in the last round.", None),
        ("You may go out without asking.", None),
        ("Say “footsie” when you pick up your foot.", None),
        ("No talking about politics.", None),
    ],
)
def test_a_familys_own_rule_takes_the_place_of_that_suggestion_only(text, settles):
    own = {rule.key: rule.text for rule in slips(ours(text)) if not rule.is_suggestion}
    assert own == ({f"mistake_{settles}": f"Your rule: {text}"} if settles else {})


@pytest.mark.parametrize("slip", MISTAKES, ids=lambda slip: slip.key)
def test_search_finds_the_suggestion_and_then_what_was_decided_instead(slip):
    assert search(reference(PARTNERS), slip.heading)[0].rule.key == slip.key
    found = search(reference(ours(f"{slip.heading}: they buy the pie.")), slip.heading)
    assert "they buy the pie" in found[0].rule.text
    assert slip.key not in [hit.rule.key for hit in found]


def test_a_remedy_puts_no_doubt_on_the_referees_rulings():
    decided = ours("Somebody opened with too few points: the melds go back, and the opening rises.")
    ruling = judge_melds(decided, read_melds("A A A"), 50)
    assert (ruling.verdict, ruling.written) == (True, ())
