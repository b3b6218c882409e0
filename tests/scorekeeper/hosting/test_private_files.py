"""Other users of the computer can read nothing that the site keeps."""

import os
import stat

import pytest

from tests.servers import Visitor, wait_until

SECRETS = {"handfoot.sqlite3", "handfoot.sqlite3-wal", "handfoot.sqlite3-shm", "secret-key"}


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def readable_by_others(folder):
    """The names of the files that another user could reach from this folder, and read."""
    if not folder.stat().st_mode & (stat.S_IXGRP | stat.S_IXOTH):
        return set()
    found = set()
    for path in folder.iterdir():
        if path.is_dir():
            found |= readable_by_others(path)
        elif path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH):
            found.add(path.name)
    return found


def open_up(folder):
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)


def secrets_on_show(folder):
    return {name for name in readable_by_others(folder) if name in SECRETS or "sqlite" in name}


def serve_a_game(install, invitation):
    Visitor(install.serve(), invitation).start_game()
    wait_until(lambda: any(install.folder.glob("backups/daily-*.sqlite3")))
    assert {path.name for path in install.folder.iterdir()} >= SECRETS


def test_a_new_folder_is_private(new_install, tmp_path):
    new_install(HANDFOOT_DATA_DIR=str(tmp_path / "new")).new_family()
    assert readable_by_others(tmp_path / "new") == set()


def test_a_folder_that_was_there_is_closed_with_the_log_in_it(install):
    open_up(install.folder)
    serve_a_game(install, install.new_family())
    assert install.log.read_text()
    assert readable_by_others(install.folder) == set()


def test_in_a_shared_folder_only_the_sites_own_files_are_closed(install):
    (install.folder / "photos").mkdir()
    (install.folder / "photos" / "lake.jpg").touch()
    serve_a_game(install, install.new_family())
    assert secrets_on_show(install.folder) == set()

    # As an earlier release left them, when it was killed.
    install.kill()
    open_up(install.folder)
    assert secrets_on_show(install.folder) > SECRETS
    install.run("check")
    assert secrets_on_show(install.folder) == set()
    assert "lake.jpg" in readable_by_others(install.folder)


def test_a_database_made_by_migrate_or_restore_is_private(new_install, tmp_path):
    first, second = new_install(), new_install()
    for each in (first, second):
        each.folder.chmod(0o1777)
    first.run("migrate")
    assert secrets_on_show(first.folder) == set()
    first.run("backup", tmp_path / "copy.sqlite3")
    second.run("restore", tmp_path / "copy.sqlite3")
    assert secrets_on_show(second.folder) == set()
    assert stat.S_IMODE(second.folder.stat().st_mode) == 0o1777
