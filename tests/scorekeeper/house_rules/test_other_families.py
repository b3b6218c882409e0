"""The editor reaches the rules that other families play, and the referee's pages follow them."""

from urllib.parse import urlencode

import pytest

import rules
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.house_rules.forms import RulesForm
from tests.rules.test_other_families import VARIED
from tests.scorekeeper.house_rules.test_editor import editor, saved, send
from tests.tables import text_of


@pytest.mark.parametrize("name", VARIED)
def test_the_editor_gives_them_back_unchanged(name):
    assert saved(RulesForm(None, VARIED[name]), {}) == VARIED[name]


def test_a_deal_is_made_to_grow_and_to_stay_the_same_again():
    grown = saved(editor("partners"), {"deal.later.hand.2": "15"})
    assert (grown.deal.hand, grown.deal.foot) == ((11, 11, 15), 11)
    assert (
        saved(RulesForm(None, grown), {"deal.later.hand.2": ""}).deal
        == rules.preset("partners").deal
    )


def test_a_later_round_that_cannot_be_dealt_is_refused_at_its_box():
    form = send(editor("partners"), {"deal.later.hand.2": "99"})
    assert list(form.errors) == ["deal.later.hand.2"]


def test_the_referee_asks_whether_it_is_the_whole_hand(member, family):
    house = add_rules(family=family, profile=VARIED["whole hand"], rename=True)
    address = f"{house.get_absolute_url()}opening/?" + urlencode({"cards": "4 4 4"})
    assert "Not yet: 15 of 50" in (page := member.get(address).text)
    assert 'name="whole_hand"' in page
    assert "Yes: your whole hand opens" in member.get(address + "&whole_hand=on").text


@pytest.mark.parametrize(
    ("name", "sheet", "words"),
    [
        ("growing", "score-sheet", "round 2: 13 in the hand, 13 in the foot"),
        ("growing", "cheat-sheet", "11, 13, 15 in the hand"),
        ("no jokers", "cheat-sheet", "5 decks (no jokers)"),
        ("naturals open", "cheat-sheet", "Wild cards add nothing toward opening"),
        ("whole hand", "cheat-sheet", "Your whole hand at once always opens"),
        ("black book", "cheat-sheet", "Black threes only as a whole book"),
        ("red book", "cheat-sheet", "Books of threes bear no penalty"),
        ("red book", "score-sheet", "Books of threes"),
    ],
)
def test_the_sheets_say_so(member, family, pdfs_as_html, name, sheet, words):
    house = add_rules(family=family, profile=VARIED[name], rename=True)
    assert words in text_of(member.get(f"{house.get_absolute_url()}{sheet}.pdf"))


@pytest.mark.parametrize("sheet", ["score-sheet", "cheat-sheet", "large-print", "table-cards"])
def test_no_sheet_gives_a_value_to_jokers_that_are_left_out(member, family, pdfs_as_html, sheet):
    house = add_rules(family=family, profile=VARIED["no jokers"], rename=True)
    said = text_of(member.get(f"{house.get_absolute_url()}{sheet}.pdf")).lower()
    assert "clean book" in said and "joker" not in said.replace("no jokers", "")
