import gc
import os
from random import Random
from types import SimpleNamespace

import pytest
from cachetools import LRUCache
from django.template import Template
from django.test import Client
from django.test.signals import template_rendered
from hypothesis import is_hypothesis_test, settings

from rules.play import dealing
from scorekeeper.families.actions import create_family
from scorekeeper.models import clubs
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
SLOW_FIXTURES = {"browser", "new_install", "postgres", "dice"}
SLOW_FILES = ("browser/*", "pdf/*", "printing/*", "test_every_*", "test_any_*")
# No database changes a sheet's layout or a hidden card, so these long sweeps run on SQLite alone.
SQLITE_FILES = (
    "printing/test_booklet_and_pack.py",
    "printing/test_presets.py",
    "printing/test_score_sheets.py",
    "online/test_hidden_cards.py",
)


def is_slow(item):
    """True of what needs a browser, processes of its own or sheets in PDF, and of the sweeps."""
    return (
        not SLOW_FIXTURES.isdisjoint(item.fixturenames)
        or any(map(item.path.match, SLOW_FILES))
        or hasattr(item.module, "subprocess")
        or is_hypothesis_test(item.obj)
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: is left out of quick mode")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(item.fixturenames)
        stores = fixtures & {"db", "transactional_db"} or item.get_closest_marker("django_db")
        if stores and "browser" not in fixtures and not any(map(item.path.match, SQLITE_FILES)):
            item.add_marker("database")
        if is_slow(item):
            item.add_marker("slow")


def pytest_collection_finish():
    """Spares the garbage collector from walking every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session", autouse=True)
def _only_pages_contexts_kept(django_test_environment):
    """Has the test client keep only pages' contexts. Copying each partial's too is slow."""

    def render(template, context):
        if context.template is template and "forms/" not in (template.name or ""):
            template_rendered.send(sender=template, template=template, context=context)
        return template.nodelist.render(context)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Template, "_render", render)
        yield


@pytest.fixture(autouse=True)
def _no_cached_pdfs():
    pdf_cache.clear()


@pytest.fixture(autouse=True)
def _same_draws_and_deals(request, monkeypatch):
    """Seeds a night's draw and the shuffle, so that a test gets the same ones in every run."""
    luck = Random(request.node.nodeid + os.environ.get("LUCK", ""))
    seeded = SimpleNamespace(randbits=luck.getrandbits, token_hex=lambda n: luck.randbytes(n).hex())
    for module in (clubs, dealing):
        monkeypatch.setattr(module, "secrets", seeded)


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
    monkeypatch.setattr(pool, "render", lambda *parts: "".join(parts).encode(errors="replace"))
    monkeypatch.setattr("scorekeeper.pdf.responses.pdf_cache", LRUCache(0, len))
