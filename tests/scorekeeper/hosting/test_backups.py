import json
import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from scorekeeper.hosting import backups, sqlite_files
from tests.servers import ROOT, Visitor, wait_until

RELEASED = ROOT / "tests/releases/1.0.0/database.sqlite3"


@pytest.fixture
def live(settings, tmp_path, monkeypatch):
    """A database with games in it, which stands in for the live one."""
    settings.DATA_DIR = tmp_path
    file = shutil.copyfile(RELEASED, tmp_path / "live")
    run_sql(file, "PRAGMA journal_mode=WAL")
    connection = SimpleNamespace(vendor="sqlite", settings_dict={"NAME": file})
    for module in (backups, sqlite_files):
        monkeypatch.setattr(module, "connection", connection)
    return file


def zero_a_page_of(file, table_or_index):
    with closing(sqlite3.connect(file)) as database:
        where = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = database.execute(where, [table_or_index]).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with file.open("r+b") as writing:
        writing.seek((page - 1) * size)
        writing.write(bytes(size))


def families(install):
    return [line.split("  ")[1] for line in install.run("links").stdout.splitlines()]


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def test_a_backup_beside_the_live_site_restores_once_it_has_stopped(install):
    invitation = install.new_family()
    port = install.serve()
    phone = Visitor(port, invitation)
    game = phone.start_game()
    one, two = phone.sides(game)
    phone.save(game, 1, one, 500)
    install.run("backup", "copy.sqlite3")
    phone.save(game, 1, two, 700)
    assert "The site is running" in install.refusal("restore", "copy.sqlite3")

    install.kill()
    install.run("restore", "copy.sqlite3")
    install.serve(port)
    assert phone.saved_totals(game) == {(1, one): 500}

    install.kill()
    install.run("restore", *install.folder.glob("backups/before-restore-*"))
    install.serve(port)
    assert phone.saved_totals(game) == {(1, one): 500, (1, two): 700}
    assert len(list(install.folder.glob("backups/daily-*"))) == 1


def test_a_ruined_database_can_be_restored(install):
    install.new_family()
    install.run("backup", "copy")
    (install.folder / "handfoot.sqlite3").write_bytes(b"ruined" * 1000)
    assert "DAMAGED" in install.refusal("links")
    install.run("restore", "copy")
    assert families(install) == ["The Parkers"]


def test_what_is_not_a_good_backup_is_refused_and_changes_nothing(install):
    install.new_family()
    install.run("backup", "newer")
    (install.folder / "cut").write_bytes((install.folder / "newer").read_bytes()[:9000])
    (install.folder / "letter").write_text("Dear Ann")
    run_sql(
        install.folder / "newer", "INSERT INTO django_migrations VALUES (99, 'scorekeeper', 'x', 0)"
    )
    assert "newer release" in install.refusal("restore", "newer")
    assert "damaged" in install.refusal("restore", "cut")
    assert "not a backup" in install.refusal("restore", "letter")
    assert "No such file" in install.refusal("restore", "missing")
    assert "not a backup" in install.refusal("backup", "letter")
    assert "live database" in install.refusal("backup", "handfoot.sqlite3")
    assert families(install) == ["The Parkers"]


def test_a_copy_is_made_before_a_migration(install):
    install.new_family()
    assert not list(install.folder.glob("backups/*"))
    as_if_older = "DELETE FROM django_migrations WHERE app = 'sessions'; DROP TABLE django_session"
    run_sql(install.folder / "handfoot.sqlite3", as_if_older)
    assert families(install) == ["The Parkers"]
    (copy,) = install.folder.glob("backups/before-migration-*")
    install.run("restore", copy)
    assert families(install) == ["The Parkers"]


def test_only_the_newest_copies_are_kept(live):
    made = [backups.add_backup("daily") for _ in range(16)]
    assert sorted(live.parent.glob("backups/*")) == made[2:]


def test_a_new_copy_is_kept_though_older_ones_are_named_for_later(live, settings):
    settings.HOST_ZONE = ZoneInfo("Pacific/Kiritimati")
    for _ in range(5):
        backups.add_backup("before-migration")
    settings.HOST_ZONE = ZoneInfo("Pacific/Pago_Pago")
    assert backups.add_backup("before-migration").exists()
    assert len(list(live.parent.glob("backups/*"))) == 5


def test_trying_one_backup_after_another_keeps_what_was_there_first(live):
    made = [backups.add_backup("before-restore") for _ in range(7)]
    assert sorted(live.parent.glob("backups/*")) == made
    for file, days in zip(made, (15, 13), strict=False):
        then = file.stat().st_mtime - days * 24 * 60 * 60
        os.utime(file, (then, then))
    made.append(backups.add_backup("before-restore"))
    assert sorted(live.parent.glob("backups/*")) == made[1:]


@pytest.mark.parametrize("part", ["scorekeeper_entry", "games_by_date", "django_migrations"])
def test_a_damaged_database_replaces_and_retires_no_backup(live, part):
    made = [backups.add_backup("daily") for _ in range(14)]
    good = made[0].read_bytes()
    zero_a_page_of(live, part)
    shutil.copy(live, live.parent / "backups/daily-2999-made-by-1.0.0.sqlite3")
    before = sorted(live.parent.glob("backups/*"))
    for attempt in (lambda: backups.add_backup("daily"), backups.add_daily_backup):
        with pytest.raises(backups.BackupError, match="DAMAGED") as refusal:
            attempt()
        assert f"last good backup is {made[-1]}" in str(refusal.value)
    with pytest.raises(backups.BackupError, match="DAMAGED"):
        backups.back_up(made[0])
    assert sorted(live.parent.glob("backups/*")) == before
    assert made[0].read_bytes() == good


def test_damage_is_told_by_the_command_and_the_site_until_a_restore(install):
    install.run("demo", "--games", 2)
    install.run("backup", "good")
    zero_a_page_of(install.folder / "handfoot.sqlite3", "games_by_rules")
    port = install.serve()
    wait_until(lambda: "THE DATABASE IS DAMAGED" in install.log.read_text())
    assert Visitor(port).request("/healthz") == 503
    assert "last good backup is good" in install.refusal("backup", "good")
    assert not list(install.folder.glob("backups/*"))

    install.kill()
    assert "backups/damaged-" in install.run("restore", "good").stdout
    assert Visitor(install.serve()).request("/healthz") == 200


def test_a_page_that_meets_damage_says_not_saved_and_tells_the_host(install):
    invitation = install.new_family()
    phone = Visitor(install.serve(), invitation)
    game = phone.start_game()
    side = phone.sides(game)[0]
    wait_until(lambda: list(install.folder.glob("backups/daily-*")))
    run_sql(install.folder / "handfoot.sqlite3", "PRAGMA wal_checkpoint(TRUNCATE)")
    zero_a_page_of(install.folder / "handfoot.sqlite3", "scorekeeper_entry")
    # Another connection's write makes the site's own read the file again.
    run_sql(install.folder / "handfoot.sqlite3", "UPDATE scorekeeper_family SET name = 'Us'")
    assert phone.save(game, 1, side, 1295) == 503
    assert phone.request("/healthz") == 503
    assert "last good backup is" in install.log.read_text()
    assert "Traceback" not in install.log.read_text()


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_another_programs_database_is_not_overwritten(live, journal):
    theirs = live.parent / "theirs" / "recipes.sqlite3"
    theirs.parent.mkdir()
    run_sql(theirs, f"PRAGMA journal_mode={journal}; CREATE TABLE django_migrations (app, name)")
    before = theirs.read_bytes()
    with pytest.raises(backups.BackupError, match="not a backup"):
        backups.back_up(theirs)
    assert (list(theirs.parent.iterdir()), theirs.read_bytes()) == ([theirs], before)


def test_nor_is_another_sites_database_or_a_folder(live):
    other = shutil.copy(live, live.with_name("other"))
    for file in (other, live.parent):
        with pytest.raises(backups.BackupError, match="not a backup"):
            backups.back_up(file)


def test_a_database_made_afresh_does_not_replace_the_backup_of_a_lost_one(new_install, tmp_path):
    copy = shutil.copy(RELEASED, tmp_path / "copy")
    assert "has no family" in new_install().refusal("backup", copy)
    assert copy.read_bytes() == RELEASED.read_bytes()


def test_what_a_killed_backup_left_is_cleared_away(live):
    today = backups.add_backup("daily")
    (today.parent / ".daily-2025-01-01.sqlite3.0a1b2c3d.draft").touch()
    (today.parent / "tmpa1b2c3d4").mkdir()
    (today.parent / "tmpa1b2c3d4/backup").touch()
    backups.add_daily_backup()
    assert list(today.parent.iterdir()) == [today]


@pytest.mark.parametrize("lost", [False, True])
def test_no_id_is_used_again_after_a_restore(install, lost):
    def start_a_game():
        phone = Visitor(install.serve(), install.run("links").stdout.split()[-1])
        game = phone.start_game()
        return phone, game, phone.sides(game)[0]

    # From an earlier release, so that migrations remake its tables.
    install.run("restore", RELEASED)
    _, earlier, its_side = start_a_game()
    install.kill()
    if lost:
        for file in install.folder.glob("handfoot.sqlite3*"):
            file.unlink()
    install.run("restore", RELEASED)
    phone, later, side = start_a_game()
    assert later != earlier
    assert side != its_side
    assert phone.save(earlier, 1, its_side, 500) == 404
    assert phone.saved_totals(later) == {}


def test_an_older_backup_gets_the_same_uids_each_time(install):
    def uids():
        install.run("restore", RELEASED)
        with closing(sqlite3.connect(install.folder / "handfoot.sqlite3")) as database:
            both = "SELECT uid FROM scorekeeper_side UNION ALL SELECT uid FROM scorekeeper_player"
            return sorted(database.execute(both))

    first = uids()
    assert uids() == first
    assert len(set(first)) == len(first) > 10


def test_a_backup_and_an_export_need_no_room_beside_the_database(install, tmp_path):
    install.run("demo", "--games", 2)
    # As on a full disk, SQLite can't make the file that connections share.
    (install.folder / "handfoot.sqlite3-shm").symlink_to(tmp_path / "nowhere" / "shm")
    install.run("backup", tmp_path / "copy")
    install.run("export_games", "--family", "Demo", "--output", tmp_path / "games.json")
    assert sqlite_files.has_a_family(tmp_path / "copy")
    assert len(json.loads((tmp_path / "games.json").read_text())["games"]) == 3


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_on_postgresql_both_name_pg_dump(new_install, tmp_path, command):
    install = new_install(DATABASE_URL=f"postgresql:///none?host={tmp_path}")
    assert "pg_dump" in install.refusal(command, "file")
