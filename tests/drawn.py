"""A game's board as a phone draws it, from the site's own templates under Node."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from tests.twin.phone import NODE


def json_in(page, name):
    found = re.search(f'<script id="{name}" type="application/json">(.*?)</script>', page)
    return found and json.loads(found[1])


def board_of(state, links, *, big=False):
    """Returns the board's HTML."""
    return _ask(state | {"links": links, "url": links["board"], "big": big})


def announcement_of(state):
    return _ask({"game": state["game"]})


def _ask(page):
    node = _node()
    print(json.dumps(page), file=node.stdin)
    return json.loads(node.stdout.readline())


def with_board(page):
    """Returns a game's page with its board drawn, and no plain one. Any other is left as it is."""
    place, state = '<div id="board"></div>', json_in(page, "state")
    if not state or place not in page:
        return page
    board = board_of(state, json_in(page, "links"), big="data-big=" in page)
    return re.sub(r"(?s)<noscript>.*?</noscript>", "", page).replace(place, board)


@cache
def _node():
    """One process serves every test, and ends when its input closes."""
    if not NODE:
        pytest.skip("Node is not installed.")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [NODE, Path(__file__).with_suffix(".js")]
    return subprocess.Popen(command, **pipes, encoding="utf-8", bufsize=1)
