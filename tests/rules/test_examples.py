"""Known answers: each line of examples/ is a game file and what it must score."""

import json
from pathlib import Path

import pytest

import rules
from rules.game_file import dump_game, load_game
from rules.report import as_json

CASES = {
    f"{path.stem}-{number}": json.loads(line)
    for path in sorted(Path(__file__).with_name("examples").glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), start=1)
}


@pytest.mark.parametrize("name", CASES)
def test_example(name):
    case = CASES[name]
    game = load_game(case["game"])
    result = as_json(game)
    assert {key: result[key] for key in case["expected"]} == case["expected"]
    assert as_json(load_game(json.loads(json.dumps(dump_game(game))))) == result


def test_every_example_file_has_its_preset():
    keys = {case["game"]["rules"] for case in CASES.values()}
    assert len(keys) == 15
    assert keys <= set(rules.preset_keys())


@pytest.mark.parametrize("key", rules.preset_keys())
def test_every_assumption_names_a_setting(key):
    profile = rules.preset(key)
    assert profile.without_assumptions_changed_from(profile).assumed == profile.assumed
