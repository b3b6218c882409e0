import os

import pytest
from django.core.cache import cache
from django.test import Client
from hypothesis import settings

from scorekeeper.families.actions import create_family
from tests.tables import join, start

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Playwright runs an event loop in the test's thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(item.fixturenames)
        stores = fixtures & {"db", "transactional_db"} or item.get_closest_marker("django_db")
        if stores and "browser" not in fixtures:
            item.add_marker("database")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture
def family(db):
    return create_family(name="The Parkers", time_zone="America/Los_Angeles")


@pytest.fixture
def game(family):
    """Ann & Bo against Cy & Di, by the default rules, with nothing scored."""
    return start(family)


@pytest.fixture
def member(family):
    return join(family.invitation)


@pytest.fixture
def guest(game):
    return join(game.code)


@pytest.fixture
def watcher(game):
    return join(game.watch_token)


@pytest.fixture
def outsider(db):
    return Client()
