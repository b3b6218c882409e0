import os
from random import Random

import pytest
from django.test import Client
from hypothesis import settings

from scorekeeper.families.actions import create_family
from scorekeeper.pdf.pool import pool
from scorekeeper.pdf.responses import pdf_cache
from tests.postgres import Postgres, programs_folder
from tests.servers import NGINX, PUBLIC_HOST, Install, free_port, start_nginx
from tests.tables import join, start

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Playwright runs an event loop in the test's thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
# A worker has a low priority, so on a busy machine it may take many times as long as it needs.
pool.timeout = 600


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
def _no_cached_pdfs():
    pdf_cache.clear()


@pytest.fixture(params=range(int(os.environ.get("FUZZ_SEEDS", 1))))
def dice(request):
    """A seeded source of chance. With FUZZ_SEEDS=100, its test is run with a hundred seeds."""
    return Random(request.node.name)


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


@pytest.fixture
def new_install(tmp_path):
    """new_install(**environment): a data folder whose servers end with the test."""
    made = []

    def make(*command, **environment):
        made.append(Install(tmp_path / f"install-{len(made)}", *command, **environment))
        return made[-1]

    yield make
    for each in made:
        each.kill()


@pytest.fixture
def install(new_install):
    return new_install()


@pytest.fixture
def postgres():
    if not programs_folder():
        pytest.skip("PostgreSQL is not installed")
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
def public_site(new_install):
    """public_site(processes, **environment): an install behind nginx with TLS, at its `port`."""
    if not NGINX:
        pytest.skip("nginx is not installed")
    proxies = []

    def make(processes=1, **environment):
        port = free_port()
        site = new_install(HANDFOOT_PUBLIC_URL=f"https://{PUBLIC_HOST}:{port}", **environment)
        site.port, upstream = port, [site.serve() for _ in range(processes)]

        def connect():
            proxies.append(start_nginx(site.folder, port, upstream))

        def disconnect():
            proxies[-1].kill()
            proxies.pop().wait()

        site.connect, site.disconnect = connect, disconnect
        connect()
        return site

    yield make
    for proxy in proxies:
        proxy.kill()
        proxy.wait()


@pytest.fixture
def pdfs_as_html(monkeypatch):
    """Every PDF is the HTML that it would be made from: quick, and easy to search."""
    monkeypatch.setattr(pool, "render", lambda html: html.encode(errors="replace"))
    monkeypatch.setattr(pdf_cache, "put", lambda *_: None)
