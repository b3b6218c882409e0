"""What the phone does with a whole game. test_changes.py has its changes."""

import json
from random import Random

import pytest
from django.core.serializers.json import DjangoJSONEncoder

import rules
from scorekeeper.games.entry_fields import form_values
from scorekeeper.games.phone_record import game_record
from scorekeeper.games.phone_rules import for_phone
from scorekeeper.games.rematches import next_table
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import load_game
from tests.tables import start
from tests.twin.phone import ask, assert_same
from tests.twin.random_games import random_profile, random_tally


def test_a_tally_opens_the_same_form():
    def read(values):
        """Leaves out the counter's labels, which follow a key's own spelling, and their order."""
        cards = {name: json.loads(rows) for name, rows in values.items() if name.endswith(".cards")}
        return values | {name: sorted(row[:3] for row in rows) for name, rows in cards.items()}

    profiles = [(random, random_profile(random)) for random in map(Random, range(200))]
    cases = [(profile, random_tally(random, profile)) for random, profile in profiles]
    answers = ask([["formValues", for_phone(profile), tally.as_dict()] for profile, tally in cases])
    assert [read(each) for each in answers] == [read(form_values(t, p)) for p, t in cases]


def test_every_presets_groups_of_cards_and_quotas_have_the_same_words():
    profiles = [rules.preset(key) for key in rules.preset_keys()]
    groups = [group for each in profiles for group in each.laid_groups]
    quotas = [
        (["describeQuota", for_phone(each), number], each.describe_quota(each.quota(number)))
        for each in profiles
        for number in (1, 2, 5)
    ]
    assert_same([*quotas, *((["groupLabel", group.key], group.label) for group in groups)])


@pytest.mark.database
def test_play_again_seats_the_same_table(family):
    games = [start(family), start(family, ("Ann", "Bo", "Cy")), start(family, ("Ed", "Flo"))]
    cases = []
    for random in map(Random, range(60)):
        loaded = load_game(random.choice(games))
        left = {side.pk: random.choice([None, None, None, 1]) for side in loaded.sides}
        for seat in loaded.seats:
            seat.side.last_round = left[seat.side_id]
            seat.player.retired = random.random() < 0.15
        loaded.game.sitting_out = random.choice([None, family.players.get(name="Ed")])
        try:
            chairs, waiting = next_table(loaded)
        except Refused as refusal:
            expected = str(refusal)
        else:
            sides = sorted({side for _, side in chairs})
            seats = [{"name": each.name, "side": sides.index(side) + 1} for each, side in chairs]
            expected = [seats, waiting.name if waiting else ""]
        record = json.loads(json.dumps(game_record(loaded), cls=DjangoJSONEncoder))
        cases.append((["nextTable", record], expected))
    assert {type(expected) for _, expected in cases} == {str, list}
    assert_same(cases)
