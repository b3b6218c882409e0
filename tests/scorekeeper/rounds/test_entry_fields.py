"""Which rows the entry form shows without More, and its special hands."""

import pytest

import rules
from rules.rules_of_scoring import Bonus
from scorekeeper.games.entry_fields import EntryFields, is_up_front
from scorekeeper.models import Entry
from tests.tables import join, post_entry, start


@pytest.mark.parametrize(
    ("bonus", "up_front"),
    [
        ({"points": -300}, True),
        ({"points": -299}, False),
        ({"points": 500}, False),
        ({"points": 100, "common": True}, True),
        ({"points": -100, "steps": [{"count": 4, "points": -800}]}, True),
        ({"points": 300, "negative_unless": {"has": "meld"}}, True),
    ],
)
def test_a_penalty_of_300_or_more_is_never_behind_more(bonus, up_front):
    assert is_up_front(Bonus(key="three", name="three", **bonus)) is up_front


def test_a_heavy_penalty_has_one_row_and_does_not_open_more():
    fields = EntryFields(rules.preset("hand-knee-foot"))
    last = fields.common_counts[-1]
    assert (last.label, last.worth) == ("Red threes caught", "−500 each")
    assert fields.rare_counts == []
    assert not EntryFields(fields.profile, {last.name: "1"}).more_is_used


def test_with_no_scripts_a_special_hand_goes_out_and_that_can_be_corrected(family):
    game, client = start(family, ("Ann", "Bo"), "modern"), join(family.invitation)
    for version in (0, 1):
        post_entry(client, game, {"bonuses.garbage_hand": 1, "version": version})
    assert [entry.tally.went_out for entry in Entry.objects.order_by("pk")] == [True, False]


def test_a_forfeit_does_not_go_out(family):
    forfeit = Bonus(key="renege", name="renege", points=-1000, replaces_score=True)
    profile = rules.preset("partners").model_copy(update={"bonuses": (forfeit,)})
    post_entry(join(family.invitation), start(family, profile=profile), {"bonuses.renege": 1})
    assert Entry.objects.get().tally.as_dict() == {"bonuses": {"renege": 1}}
