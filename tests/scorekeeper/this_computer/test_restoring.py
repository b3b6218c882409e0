"""Restoring a backup while a real server runs."""

import re
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.computer import Host
from tests.scorekeeper.hosting.test_backups import RELEASED, families, run_sql, zero_a_page_of
from tests.scorekeeper.hosting.test_waiting import Page
from tests.servers import ROOT, Visitor, wait_until, workers_of


def patched(code):
    """The `handfoot` command, after some code of the test's own."""
    start = f"""
import os, sys, time
sys.path.insert(0, {str(ROOT)!r})
os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
import django
django.setup()
from scorekeeper import cli
"""
    return (sys.executable, "-c", f"{start}\n{code}\ncli.main()")


class Evening:
    """A running site, with a backup made by hand after one score of 500."""

    def __init__(self, install):
        self.install, invitation = install, install.new_family()
        self.port = install.serve()
        self.phone = Visitor(self.port, invitation)
        self.game = self.phone.start_game()
        self.one, self.two = self.phone.sides(self.game)
        self.phone.save(self.game, 1, self.one, 500)
        self.link = install.run("links", "--computer").stdout
        self.host = Host(self.port, self.link)
        assert "Backed up" in self.host.press("back-up")
        self.phone.save(self.game, 1, self.two, 700)

    def restore(self, occasion="by-hand"):
        self.host.choose_backup(occasion)
        return self.host.submit()

    def totals(self):
        return sorted(self.phone.saved_totals(self.game).values())


def test_a_restore_says_what_is_lost_wakes_phones_and_can_be_taken_back(install):
    site = Evening(install)
    host, phone = site.host, site.phone
    lost_game = phone.start_game("Ann, Zed")
    host.press("families/new", name="The Club")
    assert phone.request(f"{phone.home}export.json") == 200
    (worker,) = workers_of(install.servers[site.port].pid)
    asked = host.choose_backup("by-hand")
    assert "The Parkers: 1 game, the latest changes to 1 game and 1 player." in asked
    assert "The Club: the whole family, with 0 games." in asked

    version, form, url = phone.state(site.game)["version"], host.form(), host.url
    board = Page(phone, f"{site.game}poll/?version={version}")

    def has_news():
        board.ticket = board.ticket or "wanted"
        return board.ask() == 200

    with ThreadPoolExecutor() as threads:
        woken = threads.submit(wait_until, has_news)
        assert "Restored." in host.submit()
        woken.result(timeout=30)
    assert (site.totals(), phone.request(lost_game), worker.is_running()) == ([500], 404, False)
    assert phone.state(site.game)["version"] > version

    # The same form again, as after Back, loses nothing more.
    phone.save(site.game, 1, site.two, 900)
    host.submit(url, **form)
    assert "Not restored yet" in host.submit(url, **form | {"nonce": "an older page's"})
    assert site.totals() == [500, 900]

    site.restore("before-restore")
    assert (site.totals(), families(install)) == ([500, 700], ["The Parkers", "The Club"])
    secret = site.link.strip().rpartition("#")[2].encode()
    files = [file for file in install.folder.rglob("*") if file.is_file()]
    assert [file for file in files if secret in file.read_bytes()] == []
    assert "ERROR" not in install.log.read_text()


def test_every_save_that_is_acknowledged_is_in_the_site_or_in_the_backup_made_first(install):
    site = Evening(install)
    site.host.choose_backup("by-hand")
    acknowledged, is_over = [], []

    def keep_saving():
        for total in range(1000, 11_000, 5):
            if not is_over:
                version = site.phone.state(site.game)["game"]["entries"][f"1/{site.one}"]["version"]
                status = site.phone.save(site.game, 1, site.one, total, version=version)
                assert status in (200, 409)
                acknowledged.extend([total] * (status == 200))

    def wait_for_saves():
        count = len(acknowledged)
        wait_until(lambda: len(acknowledged) > count + 3 or saving.done())

    with ThreadPoolExecutor() as threads:
        saving = threads.submit(keep_saving)
        wait_for_saves()
        outcome = site.host.submit()
        wait_for_saves()
        is_over.append(True)
        saving.result()
    stored = []
    for file in (*install.folder.glob("backups/before-restore-*"), "handfoot.sqlite3"):
        with closing(sqlite3.connect(install.folder / file)) as database:
            query = "SELECT counted ->> 'total' FROM scorekeeper_entry ORDER BY id"
            stored += [total for (total,) in database.execute(query) if total >= 1000]
    assert ("Restored." in outcome, stored) == (True, acknowledged)


def test_it_is_refused_beside_another_server_or_a_long_job(new_install):
    slow = """
from scorekeeper.management import pausing
from scorekeeper.web import health
pausing.SECONDS_TO_GO_QUIET = 0.5
def report():
    if os.path.exists("slow"):
        os.rename("slow", "begun")
        while os.path.exists("begun"):
            time.sleep(0.05)
health.damage.known_report = report
"""
    install = new_install(patched(slow))
    site = Evening(install)
    (install.folder / "slow").touch()
    with ThreadPoolExecutor() as threads:
        long_job = threads.submit(Visitor(site.port).request, "/healthz")
        wait_until((install.folder / "begun").exists)
        refusal = site.restore()
        (install.folder / "begun").unlink()
    assert ("busy with a long job" in refusal, long_job.result()) == (True, 200)

    other = install.servers[install.serve()]
    assert "Another copy of the site" in site.restore()
    assert site.totals() == [500, 700]
    other.kill()
    other.wait()
    assert "The site is running" in install.refusal("restore", RELEASED)
    assert "Restored." in site.restore()


def test_a_crash_in_the_middle_leaves_the_database_as_it_was(new_install):
    crash = """
from scorekeeper.hosting import sqlite_files
def copy(source, target):
    with sqlite_files.opened(source) as reading, sqlite_files.opened(target) as writing:
        writing.execute("PRAGMA cache_size=1")
        stop = lambda _, left, pages: left < pages // 2 and os._exit(1)
        reading.backup(writing, pages=1, progress=stop)
sqlite_files.copy = copy
"""
    site = Evening(new_install(patched(crash)))
    with pytest.raises(OSError):
        site.restore()
    assert site.install.servers[site.port].wait(30) == 1
    site.install.serve(site.port)
    assert site.totals() == [500, 700]


def test_a_damaged_database_is_restored_from_the_page(install):
    site = Evening(install)
    install.kill()
    run_sql(install.folder / "handfoot.sqlite3", "PRAGMA wal_checkpoint(TRUNCATE)")
    zero_a_page_of(install.folder / "handfoot.sqlite3", "scorekeeper_entry")
    install.serve(site.port)
    wait_until(lambda: site.phone.request("/healthz") == 503)
    assert "are damaged" in site.host.go("/computer/")
    assert "Restored." in site.restore()
    assert site.phone.save(site.game, 1, site.two, 900) == 200
    assert site.phone.request("/healthz") == 200
    install.kill()
    install.serve(site.port)
    assert (site.totals(), len(list(install.folder.glob("backups/damaged-*3")))) == ([500, 900], 1)


def test_an_empty_site_takes_the_first_releases_backup_but_none_with_a_trigger(install, tmp_path):
    rigged = tmp_path / "rigged"
    rigged.write_bytes(RELEASED.read_bytes())
    run_sql(rigged, "CREATE TRIGGER t AFTER INSERT ON scorekeeper_family BEGIN SELECT 1; END")
    visitor = Host(install.serve())
    assert "some other program's" in visitor.send_file(rigged.read_bytes(), "/restore/")
    home = visitor.send_file(RELEASED.read_bytes(), "/restore/")
    assert visitor.url.startswith("/families/")
    assert families(install)[0] in home
    assert list(install.folder.glob("backups/*.upload*")) == []


def test_stopping_the_site_copies_the_last_scores_to_the_second_folder(install, stick):
    site = Evening(install)
    site.host.press("second-folder", folder=stick)
    site.phone.save(site.game, 2, site.one, 4325)
    install.servers[site.port].terminate()
    assert install.servers[site.port].wait(60) == 0
    (file,) = stick.iterdir()
    assert '"total":4325' in file.read_text()


def test_a_download_has_the_latest_scores_and_is_taken_back_at_any_size(install, tmp_path):
    site, file = Evening(install), tmp_path / "downloaded"
    site.host.go("/computer/")
    site.host.go(re.search(r'href="(/computer/backup[^"]*)"', site.host.page)[1])
    file.write_bytes(site.host.content)
    run_sql(file, "CREATE TABLE padding AS SELECT zeroblob(22 * 1024 * 1024)")
    site.phone.save(site.game, 2, site.one, 900)
    assert "the latest changes to 1 game" in site.host.send_file(file.read_bytes())
    assert "Restored." in site.host.submit()
    assert site.totals() == [500, 700]

    big = {"Content-Length": str(file.stat().st_size)}
    site.phone.cookies["handfoot_computer"] = "9999999999.guess"
    assert site.phone.request("/computer/restore/", {"a": 1}, **big) == 413
