import uuid

import pytest

from scorekeeper.games.actions import start_game
from tests.phones.phone import CABIN, NAMES, Phone, start_node
from tests.tables import play


@pytest.fixture
def finished(family):
    seating = [(name, side) for side, name in enumerate(NAMES)]
    game = start_game(family=family, profile=CABIN, seating=seating, uid=uuid.UUID(int=1))
    return play(game, [10, 20], [30, 40], [50, 60])


@pytest.fixture
def phones(family, finished):
    """Three phones that have each seen a finished game of Ann against Bo."""
    with start_node() as node:
        yield [Phone(node, family, seed) for seed in (1, 2, 3)]
