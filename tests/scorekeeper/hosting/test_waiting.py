"""Phones that wait for changes on real servers, and the limits of `serve`."""

import json
import re
import signal
import socket
import sqlite3
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from copy import copy
from http.client import HTTPException
from select import select

import psycopg
import pytest

from tests.servers import ROOT, Visitor, wait_until, workers_of
from tests.slow_proxy import SlowProxy

TICKET = "Handfoot-Ticket"
# Far less than a request is held for, so that only a change can have ended the wait.
SOON = 20
HALF_A_FORM = b"POST /join/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf"


def handfoot_with(**limits):
    """The `handfoot` command, with some of its limits lowered."""
    script = f"""
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
django.setup()
from scorekeeper import cli
from scorekeeper.management import web_server
from scorekeeper.web import waiting
for name, value in {limits!r}.items():
    (module,) = (each for each in (web_server, waiting) if hasattr(each, name))
    setattr(module, name, value)
cli.main()
"""
    return (sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{script}")


class Page:
    """An open page, which asks as static/js/shared/changes.js does."""

    def __init__(self, phone, url):
        self.phone, self.url, self.ticket = copy(phone), url, "wanted"
        # The first ticket has no mark, and the second has.
        assert [self.ask(), self.ask()] == [204, 204]

    def ask(self):
        status = self.phone.request(self.url, **{TICKET: self.ticket})
        self.ticket = self.phone.headers[TICKET]
        return status


def board(phone, game):
    return Page(phone, f"{game}poll/?version={phone.state(game)['version']}")


@pytest.fixture
def hold(new_install):
    """hold(page): the status to come, of a request that the site is seen to hold."""
    pool = ThreadPoolExecutor(12)

    def start(page):
        status = pool.submit(page.ask)
        assert not wait([status], 0.5).done
        return status

    yield start
    pool.shutdown(wait=False)


def at_a_game(install):
    invitation = install.new_family()
    ann = Visitor(install.serve(), invitation)
    game = ann.start_game()
    return ann, Visitor(ann.port, invitation), game, ann.sides(game)[0]


def test_a_save_reaches_a_waiting_board_even_if_its_reply_is_lost(install, hold):
    ann, cy, game, side = at_a_game(install)
    with closing(SlowProxy(ann.port)) as proxy:
        cy.port = proxy.port
        page = board(cy, game)
        with proxy.losing_replies(f"GET {game}poll/"):
            lost = hold(page)
            ann.save(game, 1, side, 1295)
            assert isinstance(lost.exception(SOON), OSError | HTTPException)
        assert page.ask() == 200
        assert b'"total": 1295' in page.phone.body


def test_a_wait_with_no_change_ends_in_a_204_that_is_marked_as_the_sites(new_install, hold):
    ann, cy, game, side = at_a_game(new_install(handfoot_with(SECONDS_HELD=2)))
    page = board(cy, game)
    assert hold(page).result(SOON) == 204
    assert page.phone.headers["Handfoot-Site"] == "1"
    assert "Content-Security-Policy" not in page.phone.headers, "Django was asked"
    # As a phone that slept through the save does.
    ann.save(game, 1, side, 1295)
    assert page.ask() == 200


def test_changes_cross_two_processes_and_nginx_which_buffers(public_site, postgres, hold):
    site = public_site(2, DATABASE_URL=postgres.url)
    ann = Visitor(site.port, site.new_family(), tls=True)
    game = ann.start_game()
    side = ann.sides(game)[0]
    pages = [board(ann, game) for _ in range(2)]
    # nginx sends requests to each process in turn, so one waits on each.
    statuses = list(map(hold, pages))
    ann.save(game, 1, side, 1295)
    assert [status.result(SOON) for status in statuses] == [200, 200]
    assert all(b'"total": 1295' in page.phone.body for page in pages)

    status = hold(board(ann, game))
    postgres.stop()
    assert status.result(SOON) == 204
    postgres.start()
    wait_until(
        lambda: all(
            ann.request(f"{game}poll/", **{TICKET: "wanted"}) == 200 and ann.headers[TICKET]
            for _ in range(2)
        )
    )
    status = hold(board(ann, game))
    ann.save(game, 2, side, 5)
    assert status.result(SOON) == 200


def test_a_clubs_room_and_television_wait_for_what_they_show(new_install, postgres, hold):
    site = new_install(DATABASE_URL=postgres.url)
    invitation = site.run("demo", "--club").stdout.strip().rpartition("#")[2]
    organiser = Visitor(site.serve(), invitation)
    with psycopg.connect(postgres.url) as database:
        night, game = database.execute(
            "SELECT night_id, game.id FROM scorekeeper_game game"
            " JOIN scorekeeper_sitting sitting ON sitting.id = sitting_id WHERE state = 'playing'"
        ).fetchone()
    night, game = f"/nights/{night}/", f"/games/{game}/"

    def found(url, pattern):
        assert organiser.request(url) == 200
        return re.search(pattern, organiser.body.decode())[1]

    organiser.request(f"{night}standings/share/", {"do": "share"})
    shared = found(f"{night}standings/share/", r"(/standings/\w{32}/)") + "tv/"
    television = Visitor(organiser.port)

    def standings():
        return Page(television, f"{shared}?version=" + found(shared, 'data-version="(.*?)"'))

    statuses = [hold(Page(organiser, found(night, 'data-poll="(.*?)"'))), hold(standings())]
    assert organiser.request(f"{game}abandon/", {}) == 302
    assert [status.result(SOON) for status in statuses] == [200, 200]
    status = hold(standings())
    organiser.request(f"{night}standings/share/", {"do": "withdraw"})
    assert status.result(SOON) == 404


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_lets_waiting_phones_go_and_a_restart_misses_nothing(install, hold, stop):
    ann, cy, game, side = at_a_game(install)
    page = board(cy, game)
    ticket, status = page.ticket, hold(page)
    install.servers[ann.port].send_signal(stop)
    assert status.result(SOON) == 204
    assert install.servers[ann.port].wait(SOON) == 0
    assert not re.search("Traceback|ERROR", install.log.read_text())
    install.serve(ann.port)
    ann.save(game, 1, side, 1295)
    page.ticket = ticket
    assert page.ask() == 200


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_gives_up_a_workers_job(install, stop):
    invitation = install.new_family()
    ann = Visitor(install.serve(), invitation)
    server = install.servers[ann.port]
    assert ann.request(f"{ann.home}export.csv") == 200
    (worker,) = workers_of(server.pid)
    ann.request(f"{ann.home}import/", {"pasted": "Date,Ann,Bo\n2024-11-28,3105,2980"})
    (database,) = install.folder.glob("*.sqlite3")
    with ThreadPoolExecutor() as threads, closing(sqlite3.connect(database)) as other:
        # The import can't end while this lock is held.
        other.execute("BEGIN IMMEDIATE")
        status = threads.submit(ann.request, ann.headers["Location"], {"import": ""})
        assert not wait([status], 2).done
        server.send_signal(stop)
        assert (status.result(SOON), server.wait(SOON), worker.is_running()) == (503, 0, False)
    assert "Traceback" not in install.log.read_text()


@pytest.mark.parametrize(("seconds", "presses"), [(0.5, 1), (600, 2)])
def test_stopping_drops_a_stalled_upload_quietly(install, seconds, presses):
    install.command = handfoot_with(SECONDS_TO_FINISH=seconds)
    port = install.serve()
    with socket.create_connection(("127.0.0.1", port)) as stalled:
        stalled.sendall(b"POST /join/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\na")
        Visitor(port)
        for _ in range(presses):
            install.servers[port].send_signal(signal.SIGINT)
            time.sleep(0.5)
        assert install.servers[port].wait(SOON) == 0
    assert not re.search("Traceback|ERROR", install.log.read_text())


def test_a_phone_that_is_signed_out_hears_that_and_no_more(install, hold):
    ann, _, game, side = at_a_game(install)
    ann.request(f"{game}invite/", {})
    guest = Visitor(ann.port, read(install, "SELECT code FROM scorekeeper_game"))
    page = board(guest, game)
    ticket, status = page.ticket, hold(page)
    # Any writer is seen, and this one leaves the game's version alone.
    read(install, "UPDATE scorekeeper_visit SET ended_at = joined_at RETURNING id")
    assert (status.result(SOON), page.ticket) == (404, None)
    page.ticket = ticket
    assert (page.ask(), page.ticket) == (404, None)

    # Nor is a ticket any good on another phone, or altered.
    ticket, stranger = board(ann, game).ticket, Visitor(ann.port)
    for shown in (ticket, ticket.replace("Game/", "Night/"), "é"):
        assert stranger.request(f"{game}poll/", **{TICKET: shown}) == 404
        assert TICKET not in stranger.headers
    assert ann.save(game, 1, side, 5) == 200


def read(install, query):
    with closing(sqlite3.connect(install.folder / "handfoot.sqlite3", timeout=20)) as db, db:
        return db.execute(query).fetchall()[0][0]


def test_past_its_share_a_household_is_answered_at_once(new_install, hold):
    ann, cy, game, side = at_a_game(new_install(handfoot_with(MAX_HELD_FOR_A_HOUSEHOLD=2)))
    *two, third = (board(cy, game) for _ in range(3))
    statuses = list(map(hold, two))
    assert (third.ask(), third.ticket) == (204, None)
    ann.save(game, 1, side, 5)
    assert [status.result(SOON) for status in statuses] == [200, 200]
    hold(board(cy, game))


def test_past_the_sites_share_anyone_is_answered_at_once(new_install, hold):
    # Five connections in six may wait.
    ann, cy, game, side = at_a_game(new_install(handfoot_with(MAX_CONNECTIONS=12)))
    *ten, eleventh = (board(cy, game) for _ in range(11))
    statuses = list(map(hold, ten))
    assert (eleventh.ask(), eleventh.ticket) == (204, None)
    ann.save(game, 1, side, 5)
    assert {status.result(SOON) for status in statuses} == {200}


@pytest.mark.parametrize("sent", [b"", HALF_A_FORM], ids=["nothing", "half a form"])
def test_silent_connections_past_the_limit_keep_nobody_out(new_install, hold, sent):
    ann, cy, game, side = at_a_game(new_install(handfoot_with(MAX_CONNECTIONS=12)))
    status = hold(board(cy, game))
    with ExitStack() as stack:
        links = []
        for _ in range(15):
            links.append(stack.enter_context(socket.create_connection(("127.0.0.1", ann.port))))
            links[-1].sendall(sent)
            time.sleep(0.05)
        assert ann.save(game, 1, side, 5) == 200
        assert status.result(SOON) == 200
        hung_up, *_ = select(links, [], [], 0)
        assert len(links) - len(hung_up) < 12


def test_silent_connections_hold_no_thread_and_are_dropped(new_install):
    port = new_install(handfoot_with(SECONDS_OF_SILENCE=2, THREADS=1)).serve()
    with ExitStack() as stack:
        links = []
        for sent in (b"", b"GET / HTTP/1.1\r\nHost:", HALF_A_FORM):
            links.append(stack.enter_context(socket.create_connection(("127.0.0.1", port), SOON)))
            links[-1].sendall(sent)
        assert Visitor(port).request("/healthz") == 200
        assert [link.recv(12) for link in links] == [b"", b"", b""]


def test_a_request_past_the_limit_is_refused_before_it_is_sent(install):
    phone = Visitor(install.serve())
    assert phone.request("/join/", {"a": 1}, **{"Content-Length": str(22 * 1024 * 1024)}) == 413
    assert phone.headers["Handfoot-Site"] == "1"


def test_a_request_may_name_a_whole_url(install):
    phone = Visitor(install.serve())
    assert phone.request(f"http://cards.test:{phone.port}/healthz") == 200


@pytest.mark.parametrize(("proxy", "status"), [("*", 429), ("localhost", 429), ("127.0.0.9", 301)])
def test_only_the_proxy_is_believed_about_a_phones_address(new_install, proxy, status):
    site = new_install(HANDFOOT_PUBLIC_URL="https://cards.test", HANDFOOT_PROXY=proxy)
    phone, https = Visitor(site.serve()), {"X-Forwarded-Proto": "https"}
    phone.cookies["csrftoken"] = "a" * 32

    def guess(forwarded):
        headers = https | {"X-Forwarded-For": forwarded, "Origin": "https://cards.test"}
        return phone.request("/join/", {"invitation": "AAAAAAAA"}, **headers)

    assert [guess(f"127.1.0.{n}, 127.2.0.1") for n in range(11)][-1] == status
    assert guess("127.2.0.2") != 429


def test_with_no_phone_asking_the_computer_moves_and_the_silent_are_away(install, hold):
    ann = Visitor(install.serve(), install.new_family())
    ann.request(f"{ann.home}tables/new/", {"uid": uuid.uuid4(), "name": "Ann", "rules": "partners"})
    table = ann.headers["Location"]
    ann.request(f"{table}computer/", {"computers": 0})
    ann.request(f"{table}deal/", {})
    assert ann.request(f"{table}call/") == 200
    page = Page(ann, f"{table}call/?version={json.loads(ann.body)['version']}")
    status = hold(page)
    ann.request(f"{table}pause/", {})
    assert status.result(SOON) == 200
    ann.request(f"{table}resume/", {})

    moves = read(install, "SELECT count(*) FROM scorekeeper_dealtmove")
    read(install, "UPDATE scorekeeper_tableseat SET stand_in = NOT is_computer RETURNING id")
    long_ago = "'2020-01-01 00:00:00'"
    read(install, f"UPDATE scorekeeper_tablevisit SET seen_at = {long_ago} RETURNING id")
    read(install, f"UPDATE scorekeeper_onlinetable SET computer_due_at = {long_ago} RETURNING id")
    wait_until(lambda: read(install, "SELECT count(*) FROM scorekeeper_dealtmove") > moves)
    wait_until(lambda: not read(install, "SELECT is_connected FROM scorekeeper_tablevisit"))
