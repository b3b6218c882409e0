import sqlite3
from contextlib import closing

import pytest

from scorekeeper.hosting import backups
from tests.servers import Visitor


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
    assert "can't be used" in install.refusal("links")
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


def test_only_the_newest_copies_are_kept(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(backups, "_live_file", lambda: tmp_path / "live")
    made = [backups.add_backup("daily") for _ in range(16)]
    assert sorted(tmp_path.glob("backups/*")) == made[2:]


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_on_postgresql_both_name_pg_dump(new_install, tmp_path, command):
    install = new_install(DATABASE_URL=f"postgresql:///none?host={tmp_path}")
    assert "pg_dump" in install.refusal(command, "file")
