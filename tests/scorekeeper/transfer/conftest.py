import datetime

import pytest

import rules
from scorekeeper.games import actions, lineup
from scorekeeper.models import Entry
from scorekeeper.store.loading import load_game
from tests.tables import enter, play, start

ODD_NAMES = ("=1+1", "'@home", "Salt & Pepper", "Total", "李", "007")


@pytest.fixture
def lived_in(family):
    """A family with one of everything that an export has to keep."""
    ours = rules.preset("partners").changed({"name": "Ours", "books.clean.points": 700})
    house = family.house_rules.create(data=ours.as_dict(), published_as="a-published-secret")
    family.default_rules = house.choice
    family.save()

    first = start(family)
    itemised = {"books": {"clean": 2}, "melded": {"8-K": 9}, "went_out": True, "note": "=Wow"}
    play(first, [itemised, {"base": -300, "count": 355}], [1000, 900], [5, 0], [800, 700])
    enter(first, 2, 1, 950)
    Entry.objects.filter(version=2).update(by_guest=True)
    actions.change_rules(game=first, profile=ours)
    day = datetime.date(2024, 3, 4)
    actions.update_game(game=first, played_on=day, place="-Lake-", note="Pie,\r\n“then” coffee")
    rematch = actions.play_again(game=first)
    play(rematch, [1200, 300], [400, None])

    odd = play(start(family, [ODD_NAMES[:2], *ODD_NAMES[2:]], "smith"), [9000, 200, 300, 400, 500])
    lineup.drop_side(game=odd, side=load_game(odd).sides[0])
    lineup.add_side(game=odd, names=["Łucja"])
    play(odd, [None, 100, 100, 100, 100, 50], [None, 5, None, None, None, None])
    actions.end_game(game=odd, drop_unfinished_rounds=True)
    actions.abandon_game(game=play(start(family, ["Ann", "Cy"]), [100, 200]))
    actions.delete_game(game=play(start(family, ["Bo", "Di"]), [300, 400]))
    start(family, ["Ann", "Di"])
    family.players.create(name="Old Ed", key="old ed", retired=True, is_guest=True)
    return family
