"""Which rows the entry form shows without More."""

import pytest

import rules
from rules.rules_of_scoring import Bonus
from scorekeeper.games.entry_fields import EntryFields, is_up_front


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
