import pytest

from tests.phones.phone import CABIN, NAMES, Phone, start_node
from tests.tables import play, start


@pytest.fixture
def finished(family):
    return play(start(family, NAMES, CABIN), [10, 20], [30, 40], [50, 60])


@pytest.fixture
def phones(family, finished):
    """Three phones that have each seen a finished game of Ann against Bo."""
    with start_node() as node:
        yield [Phone(node, family, seed) for seed in (1, 2, 3)]
