import pytest

import rules
from scorekeeper.families.actions import create_family
from scorekeeper.house_rules.actions import add_rules
from tests.tables import join


@pytest.fixture
def house(family):
    ours = rules.preset("partners").changed({"name": "Ours", "books.clean.points": 700})
    return add_rules(family=family, profile=ours)


@pytest.fixture
def other_family(db):
    return create_family(name="The Nguyens", time_zone="")


@pytest.fixture
def neighbour(other_family):
    return join(other_family.invitation)
