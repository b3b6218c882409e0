"""The site's slow work in a worker: the same answers, from a process that gives way."""

import os
import pickle
import re
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from django.urls import reverse

from scorekeeper.management.demo_family import create_demo
from scorekeeper.management.web_server import THREADS
from scorekeeper.pdf.pool import pool as pdf_pool
from scorekeeper.stats import family_stats as stats_module
from scorekeeper.stats.family_stats import family_stats, stats_pool
from scorekeeper.stats.report import as_json, as_text
from scorekeeper.transfer.views import transfer_pool
from scorekeeper.workers import site_pool
from scorekeeper.workers.pool import Busy
from scorekeeper.workers.site_pool import SiteWorkerPool, workers_in_use
from tests.scorekeeper.workers.jobs import wait_until
from tests.servers import Visitor, workers_of
from tests.tables import text_of

SHEET = "Date\tAnn\tBobby\n2024-11-28\t3105\t2980\n2024-12-25\t4485\t4140"


@pytest.fixture
def pool(monkeypatch, tmp_path):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "scorekeeper.settings")
    monkeypatch.setenv("HANDFOOT_DATA_DIR", str(tmp_path))
    pool = SiteWorkerPool(max_jobs=1, timeout=120)
    yield pool
    pool.stop()


@pytest.fixture
def crowded(monkeypatch):
    """Every job needs a worker, and finds its queue full."""

    def refuse(*_, **__):
        raise Busy

    for module in (site_pool, stats_module):
        monkeypatch.setattr(module, "workers_in_use", lambda: True)
    monkeypatch.setattr(stats_module, "MAX_GAMES_WITHOUT_A_WORKER", -1)
    monkeypatch.setattr(SiteWorkerPool, "call", refuse)


@pytest.mark.slow
def test_a_worker_gives_way_outlives_an_error_and_ends_when_idle(pool):
    first = pool.call(os.getpid)
    assert first != os.getpid()
    assert pool.call(os.nice, 0) > os.nice(0)
    with pytest.raises(ValueError, match="'x'"):
        pool.call(int, "x")

    pool.max_idle = 0.01
    assert pool.call(os.getpid) == first
    wait_until(lambda: not psutil.pid_exists(first))
    assert pool.call(os.getpid) != first


def test_only_a_servers_threads_use_workers(settings):
    settings.USE_WORKERS = True
    with ThreadPoolExecutor() as threads:
        assert (workers_in_use(), threads.submit(workers_in_use).result()) == (False, True)


def test_full_queues_leave_threads_for_scoring():
    assert THREADS - sum(each.max_jobs for each in (pdf_pool, stats_pool, transfer_pool)) >= 4


def test_stats_are_the_same_after_the_trip_from_a_worker(db):
    stats = family_stats(create_demo(games=12, seed=1))
    copy = pickle.loads(pickle.dumps(stats))
    assert (as_json(copy), list(as_text(copy))) == (as_json(stats), list(as_text(stats)))
    histories = [[c.history for c in each.standings] for each in (stats, copy)]
    assert histories[0] == histories[1] != []


def test_a_busy_page_asks_again_by_itself(member, family, game, crowded, caplog):
    for name in ("stats:standings", "transfer:export_csv"):
        page = member.get(reverse(name, args=[family.pk]))
        assert (page.status_code, page["Refresh"], page["Retry-After"]) == (503, "3", "3")
        assert "will open by itself" in text_of(page)
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []


def test_a_busy_import_keeps_its_form_and_can_be_cancelled(member, outsider, family, crowded):
    url = member.post(reverse("transfer:import", args=[family.pk]), {"pasted": SHEET}).url
    page = member.post(url, {"import": "", "rules": "smith"})
    assert (page.status_code, 'name="rules" value="smith"' in page.text) == (503, True)
    assert outsider.get(url).status_code == 404
    member.post(url, {"cancel": ""})
    assert not family.imports.exists()


def test_a_real_server_imports_exports_and_ranks_through_its_workers(install):
    invitation = install.new_family()
    port = install.serve()
    phone, server = Visitor(port, invitation), install.servers[port].pid
    sheet = SHEET + "".join(f"\n2025-01-01\t{3000 + 5 * n}\t2000" for n in range(100))

    assert phone.request(f"{phone.home}import/", {"pasted": sheet}) == 302
    preview = phone.headers["Location"]
    assert phone.request(preview) == 200
    assert b"102 games to add" in phone.body
    assert phone.request(preview, {"import": ""}) == 302
    phone.request(phone.headers["Location"])
    assert b"Imported 102 games." in phone.body
    assert phone.request(f"{phone.home}export.csv") == 200
    assert phone.headers["Content-Disposition"].startswith("attachment")
    assert phone.body.count(b"Bobby") == 102
    assert phone.request(f"{phone.home}stats/records/") == 200
    assert re.search(rb"102\swins", phone.body)

    assert len(workers_of(server)) == 2
    assert "Traceback" not in install.log.read_text()
