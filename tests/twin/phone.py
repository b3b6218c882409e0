"""Asks the phone's engine, under Node, and puts the server's answers in the same shape."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rules
from rules.game_file import dump_game
from scorekeeper.games.phone_rules import for_phone

NODE = shutil.which("node", path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")


def ask(calls, script="answer.js"):
    """Answers every call, a function's name and then its arguments, in one process."""
    if not NODE:
        pytest.skip("Node is not installed.")
    command = [NODE, Path(__file__).with_name(script)]
    sent = json.dumps(calls).encode()
    return json.loads(subprocess.check_output(command, input=sent, timeout=120))


def assert_same(cases):
    """Takes pairs of a call and the server's answer, and shows the first that differs."""
    calls, expected = zip(*cases, strict=True)
    for call, phones, servers in zip(calls, ask(calls), expected, strict=True):
        assert phones == servers, json.dumps(call, ensure_ascii=False)


def plain(value):
    """Returns the engine's results as JSON would, with every field that they have."""

    def fields(each):
        return each.as_dict() if isinstance(each, rules.Tally) else vars(each)

    return json.loads(json.dumps(value, default=fields))


def game_file(game):
    return dump_game(game) | {"rules": game.profile.as_dict()}


def scoreboard_case(game):
    """Returns a call and its answer. The phone gets only the settings that a game's page has."""
    sent = dump_game(game) | {"rules": for_phone(game.profile)}
    return ["scoreboardOf", sent], plain(rules.score_game(game))
