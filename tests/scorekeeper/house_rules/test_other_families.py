"""The editor reaches the rules that other families play, and the referee's pages follow them."""

from urllib.parse import urlencode

import pytest

import rules
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.house_rules.forms import RulesForm
from tests.rules.test_other_families import VARIED
from tests.scorekeeper.house_rules.test_editor import editor, saved, send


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
