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
from scorekeeper.printing import press as press_module
from scorekeeper.printing.press import PLACES, Busy, NotRendered, Press
from tests.scorekeeper.printing import stand_in
from tests.scorekeeper.printing.reading import Pdf

STAND_IN = [sys.executable, "-P", stand_in.__file__]


@pytest.fixture
def press():
    press = Press(STAND_IN, workers=1)
    yield press
    press.stop()


def wait_for(file):
    deadline = time.monotonic() + 30
    while not file.exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_worker_stays_warm_until_it_has_done_its_share(press, monkeypatch):
    monkeypatch.setattr(press_module, "RENDERS_PER_WORKER", 2)
    first, second, third = (press.render("who") for _ in range(3))
    assert first == second != third


@pytest.mark.parametrize("order", ["crash", "fail"])
def test_the_render_after_a_crash_succeeds(press, order):
    before = press.render("who")
    with pytest.raises(NotRendered):
        press.render(order)
    assert press.render("who") != before


def test_a_worker_that_died_while_idle_costs_nobody_a_pdf(press):
    before = press.render("who")
    press.workers[0].process.kill()
    press.workers[0].process.wait()
    assert press.render("who") != before


def test_a_hung_worker_is_ended_and_replaced(press, tmp_path):
    press.render("who")
    hung = press.workers[0].process
    with pytest.raises(NotRendered):
        press.workers[0].render(f"hang {tmp_path / 'begun'}", seconds=0.2)
    assert hung.returncode is not None
    assert int(press.render("who")) != hung.pid


def test_a_crowd_is_turned_away_and_leaves_most_threads_for_scoring(press, tmp_path):
    assert PLACES < THREADS / 2
    with ThreadPoolExecutor(THREADS) as threads:
        hung = threads.submit(press.render, f"hang {tmp_path / 'begun'}")
        wait_for(tmp_path / "begun")
        answers = as_completed([threads.submit(press.render, "who") for _ in range(THREADS - 1)])
        for _ in range(THREADS - PLACES):
            assert isinstance(next(answers).exception(), Busy)
        press.workers[0].process.kill()
        assert [answer.exception() for answer in answers] == [None] * (PLACES - 1)
    assert isinstance(hung.exception(), NotRendered)


def test_a_killed_server_leaves_no_worker_even_in_mid_render(tmp_path):
    script = (
        "import sys; from scorekeeper.printing.press import Press;"
        "Press(sys.argv[2:]).render('hang ' + sys.argv[1])"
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
    press = Press([*press_module.worker_command()[:-2], "/static/", str(static)])
    try:
        sheet = Pdf(press.render(html))
    finally:
        press.stop()
    assert sheet.text.replace(" ", "") == "OURS-"
    assert not sheet.reader.attachments
    assert asked == []
