"""Rules that a release stored stay the same rules, whatever settings have been added since.

A release's presets.json has its presets as its `RulesCopy` rows held them.
"""

import json
from pathlib import Path

import pytest

import rules
from rules.fingerprints import digest, game_fingerprint, scoring_fingerprint
from rules.referee import judge_melds, read_cards
from rules.reference import at_a_glance
from rules.rules_of_play import Deal
from scorekeeper.games.actions import change_rules
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.models import Game, RulesCopy
from scorekeeper.store.rule_choices import rule_choices

STORED = {
    f"{file.parent.name} {key}": row
    for file in sorted(Path(__file__).parent.glob("*/presets.json"))
    for key, row in json.loads(file.read_bytes()).items()
}


@pytest.mark.parametrize("name", STORED)
def test_a_stored_preset_keeps_its_data_and_its_place_in_the_stats(name):
    row = STORED[name]
    stored = rules.Profile.load(row["data"])
    assert stored.as_dict() == row["data"]
    assert digest(stored.as_dict()) == row["digest"]
    for profile in (stored, rules.preset(name.split()[1])):
        assert scoring_fingerprint(profile) == row["scoring_fingerprint"]
        assert game_fingerprint(profile) == row["game_fingerprint"]


@pytest.mark.parametrize("name", STORED)
def test_later_keys_spelled_out_at_their_defaults_leave_the_rules_the_same(name):
    data = STORED[name]["data"]
    spelled = data | {
        "table": data["table"] | {"jokers_per_deck": 2},
        "deal": data["deal"]
        | {each: [data["deal"][each]] * 4 for each in ("hand", "knee", "foot")},
        "opening": data["opening"] | {"wilds_count": True, "whole_hand": False},
    }
    assert rules.Profile.load(spelled) == rules.Profile.load(data)
    assert digest(rules.Profile.load(spelled).as_dict()) == STORED[name]["digest"]


def test_a_later_setting_is_stored_only_when_it_is_changed():
    class LaterDeal(Deal):
        shuffles: bool = True

    class LaterProfile(rules.Profile):
        deal: LaterDeal = LaterDeal()

    data = STORED["1.0.0 partners"]["data"]
    later = LaterProfile.load(data)
    assert later.as_dict() == data
    assert later.every_value()["deal"]["shuffles"] is True
    assert later.changed({"deal.shuffles": False}).as_dict()["deal"]["shuffles"] is False


def test_the_defaults_that_stored_rules_leave_out_never_change():
    meant = {
        "bonuses.red_three.replaces_score": False,
        "melds.wild_free_to_open": False,
        "melds.no_wild_ranks": [],
        "melds.wild_melds": "any",
        "melds.threes_laid": "at_once",
        "melds.threes_replaced": True,
        "pile.top_finishes_book": True,
        "pile.barred_discards": [],
        "pile.barred_until": "round_ends",
        "pile.reshuffled": False,
        "opening.over": False,
        "opening.wilds_count": True,
        "opening.whole_hand": False,
        "table.jokers_per_deck": 2,
        "going_out.needs_foot": True,
        "going_out.floating": False,
        "going_out.barred_last_discards": [],
    }
    stored = rules.Profile.load(STORED["1.0.0 partners"]["data"])
    assert {name: stored.setting(name) for name in meant} == meant


def test_a_familys_own_penalty_for_a_black_three_does_not_become_a_three_that_is_laid():
    own = {"key": "black_three", "name": "black three", "points": -100}
    stored = rules.Profile.load(
        STORED["1.0.0 partners"]["data"] | {"bonuses": [own], "assumed": {}}
    )
    assert judge_melds(stored, [read_cards("black3")]).verdict is False
    assert at_a_glance(stored).turn[1].rest == "if you wish."


def test_a_game_by_a_preset_since_corrected_keeps_its_rules_and_the_next_gets_the_preset(game):
    for name, row in STORED.items():
        copy = RulesCopy.objects.update_or_create(
            digest=row["digest"], defaults=row | {"name": row["data"]["name"]}
        )[0]
        Game.objects.filter(pk=game.pk).update(rules=copy)
        game.refresh_from_db()
        change_rules(game=game, profile=rules.Profile.load(row["data"]))
        game.refresh_from_db()
        assert game.rules_id == row["digest"]
        assert rule_choices(game.family)[0].value == name.split()[1]


def test_a_familys_stored_rules_sent_again_make_no_second_set(family):
    data = STORED["1.0.0 straights"]["data"] | {"name": "Ours"}
    house = family.house_rules.create(data=data)
    assert add_rules(family=family, profile=rules.Profile.load(data), rename=True) == house
