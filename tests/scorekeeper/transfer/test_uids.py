"""Sides and players keep their uids through an export."""

import json

import pytest
from django.core.management import CommandError, call_command

from scorekeeper.models import Family, Side
from scorekeeper.players.actions import update_player


@pytest.fixture
def export(game, tmp_path):
    call_command("export_games", "--family", "The Parkers", "--output", tmp_path / "family.json")
    return tmp_path / "family.json"


def uids(family):
    sides = Side.objects.filter(game__family=family).values_list("position", "uid")
    return dict(sides), dict(family.players.values_list("name", "uid"))


def test_they_are_the_same_in_the_family_that_imports_it(family, export):
    call_command("import_games", export, "--family", "Moved")
    assert uids(Family.objects.get(name="Moved")) == uids(family)


def test_a_player_renamed_since_keeps_theirs(family, export):
    ann = family.players.get(name="Ann")
    update_player(player=ann, name="Anne", retired=False, is_occasional=False)
    call_command("import_games", export, "--family", "The Parkers")
    assert family.players.get(uid=ann.uid).name == "Anne"


@pytest.mark.parametrize("key", ["players", "sides"])
def test_one_that_is_there_twice_is_refused(export, key, capsys):
    data = json.loads(export.read_text())
    first, second, *_ = data.get(key) or data["games"][0][key]
    second["uid"] = first["uid"]
    export.write_text(json.dumps(data))
    with pytest.raises(CommandError) as refusal:
        call_command("import_games", export, "--family", "Moved")
    assert f"{key}[2].uid" in f"{refusal.value} {capsys.readouterr()}"
