"""Workers that crash, hang, crowd each other, lose their server, or are shown other files."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from django.conf import settings

from scorekeeper.management.commands.serve import THREADS
from scorekeeper.pdf import pool as pool_module
from scorekeeper.pdf.pool import MAX_JOBS, PdfWorkerPool
from scorekeeper.workers.pool import Busy, NotDone
from tests.scorekeeper.pdf import stand_in
from tests.scorekeeper.pdf.reading import Pdf

STAND_IN = [sys.executable, "-P", stand_in.__file__]


@pytest.fixture
def pool():
    pool = PdfWorkerPool(STAND_IN, workers=1)
    yield pool
    pool.stop()


def wait_for(file):
    deadline = time.monotonic() + 30
    while not file.exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_worker_stays_warm_until_it_has_done_its_share(pool, monkeypatch):
    monkeypatch.setattr("scorekeeper.workers.pool.MAX_JOBS_PER_WORKER", 2)
    first, second, third = (pool.render("who") for _ in range(3))
    assert first == second != third


@pytest.mark.parametrize("order", ["crash", "fail"])
def test_the_render_after_a_crash_succeeds(pool, order):
    before = pool.render("who")
    with pytest.raises(NotDone):
        pool.render(order)
    assert pool.render("who") != before


def test_a_worker_that_died_while_idle_costs_nobody_a_pdf(pool):
    before = pool.render("who")
    pool.workers[0].process.kill()
    pool.workers[0].process.wait()
    assert pool.render("who") != before


def test_a_hung_worker_is_ended_and_replaced(pool, tmp_path):
    pool.render("who")
    hung = pool.workers[0].process
    with pytest.raises(NotDone):
        pool.workers[0].run(f"hang {tmp_path / 'begun'}".encode(), timeout=0.2)
    assert hung.returncode is not None
    assert int(pool.render("who")) != hung.pid


def test_a_crowd_is_turned_away_and_leaves_most_threads_for_scoring(pool, tmp_path):
    assert MAX_JOBS < THREADS / 2
    with ThreadPoolExecutor(THREADS) as threads:
        hung = threads.submit(pool.render, f"hang {tmp_path / 'begun'}")
        wait_for(tmp_path / "begun")
        answers = as_completed([threads.submit(pool.render, "who") for _ in range(THREADS - 1)])
        for _ in range(THREADS - MAX_JOBS):
            assert isinstance(next(answers).exception(), Busy)
        pool.workers[0].process.kill()
        assert [answer.exception() for answer in answers] == [None] * (MAX_JOBS - 1)
    assert isinstance(hung.exception(), NotDone)


def test_a_killed_server_leaves_no_worker_even_in_mid_render(tmp_path):
    script = (
        "import sys; from scorekeeper.pdf.pool import PdfWorkerPool;"
        "PdfWorkerPool(sys.argv[2:]).render('hang ' + sys.argv[1])"
    )
    command = [sys.executable, "-c", script, tmp_path / "begun", *STAND_IN]
    with subprocess.Popen(command, cwd=settings.ASSETS_DIR, stderr=subprocess.PIPE) as server:
        try:
            wait_for(tmp_path / "begun")
        finally:
            server.kill()
        # The worker shares this pipe, which closes only when both have gone.
        assert server.communicate(timeout=20)[1] == b""


@pytest.fixture
def loopback_server():
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_rendering_reads_only_our_own_assets(tmp_path, loopback_server):
    site, asked = loopback_server
    static = tmp_path / "static"
    static.mkdir()
    (static / "ours.css").write_text("p::before { content: 'OURS' }")
    other = tmp_path / "other.css"
    other.write_text("p::after { content: 'OTHER' }")
    urls = ["/static/ours.css", other.as_uri(), other, f"{site}/static/ours.css"]
    urls += ["/static/../other.css", "/static/%2e%2e/other.css", f"/static/{other}"]
    html = "".join(
        f'<link rel="stylesheet" href="{url}"><style>@import "{url}";</style>'
        f'<svg><image href="{url}"/><use href="{url}#a"/></svg><img src="{url}">'
        for url in urls
    )
    html += f'<link rel="attachment" href="{other.as_uri()}"><p>-</p>'
    pool = PdfWorkerPool([*pool_module.worker_command()[:-2], "/static/", str(static)])
    try:
        sheet = Pdf(pool.render(html))
    finally:
        pool.stop()
    assert sheet.text.replace(" ", "") == "OURS-"
    assert not sheet.reader.attachments
    assert asked == []
