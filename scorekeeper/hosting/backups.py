"""Copies of the SQLite database: on request, daily, and before a migration or a restore.

A copy is verified before it replaces or retires another.
"""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from scorekeeper.hosting import damage, sqlite_files
from scorekeeper.hosting.atomic_writes import DRAFT_ENDING, replacing
from scorekeeper.hosting.locks import Busy, locked
from scorekeeper.hosting.notes import erase_notes
from scorekeeper.hosting.row_ids import raise_versions, skip_used_ids
from scorekeeper.hosting.sqlite_files import Damaged, live_file

MAX_BACKUPS = {"daily": 14, "by-hand": 10, "before-migration": 5, "before-restore": 5}
_SECONDS_FOR_A_BACKUP = 600
# Somebody may try one backup after another, and only the first restore kept the latest games.
_SECONDS_TO_UNDO_A_RESTORE = 14 * 24 * 60 * 60


class BackupError(Exception):
    """A backup or a restore failed. Its message is for the user."""


class InUse(BackupError):
    """Another process is using the database."""


class DatabaseDamaged(BackupError):
    """The live database is damaged. The message names the last good backup."""


def is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def require_sqlite() -> None:
    if not is_sqlite():
        raise BackupError("This site is on PostgreSQL: use pg_dump and pg_restore instead.")


def back_up(file: Path) -> None:
    """Copies the database to `file`, which is then a good backup or untouched.

    Safe beside a running site.
    """
    with _failing_as(f"Can't back up to {file}"):
        _check_replaceable(file)
        with replacing(file, mode=0o600) as draft:
            try:
                sqlite_files.copy_to_draft(live_file(), draft)
                sqlite_files.verify(draft)
            except Damaged:
                # The fault may be that of the disk which the copy is on.
                check_database(file)
                raise
            if not sqlite_files.migrations(draft):
                raise BackupError(f"{live_file()} is empty, so there is nothing to back up.")
            if _has_a_family(file) and not _has_a_family(draft):
                raise BackupError(
                    f"The database has no family, but the backup {file} has. "
                    "Restore that, or name another file."
                )
    damage.clear()


def check_database(*other_backups: Path) -> None:
    """Verifies the live database, and raises DatabaseDamaged unless all is well."""
    with _failing_as(f"Can't check {live_file()}"):
        try:
            sqlite_files.verify(live_file())
        except Damaged as error:
            raise DatabaseDamaged(damage.report(error, *other_backups)) from None
    damage.clear()


def add_backup(occasion: str) -> Path:
    """Adds a backup to the data folder, and deletes the oldest of its kind past the limit."""
    with _in_backups_folder():
        file = _new_file(occasion)
        back_up(file)
        # By name alone, a new one is not the last if the clock or its zone has been put back.
        earlier = [each for each in _backups(occasion) if each != file]
        for old in earlier[: 1 - MAX_BACKUPS[occasion]]:
            age = time.time() - old.stat().st_mtime
            if occasion != "before-restore" or age > _SECONDS_TO_UNDO_A_RESTORE:
                old.unlink(missing_ok=True)
    return file


def add_daily_backup() -> None:
    """Makes today's backup. If that is there already, verifies the database instead."""
    if not is_sqlite():
        return
    with _in_backups_folder():
        today = f"daily-{timezone.localdate(timezone=settings.HOST_ZONE)}"
        done = any(file.name.startswith(today) for file in _backups("daily"))
    if done:
        check_database()
    else:
        add_backup("daily")


def restore(file: Path) -> Path | None:
    """Replaces the database with a backup. Returns where the old one now lies, if there was one."""
    try:
        with (
            _failing_as(f"Can't restore {file}"),
            locked("serving"),
            locked("writing"),
            _incoming() as incoming,
        ):
            # Copied first: the backup made next may push this very file past the bound.
            _take_in(file, incoming)
            connection.close()
            skip_used_ids(incoming, replaced=live_file())
            raise_versions(incoming, replaced=live_file())
            replaced = _set_aside()
            # They say which copies hold the games that are here now.
            erase_notes("family-*")
            sqlite_files.create_live_file()
            sqlite_files.copy(incoming, live_file())
    except Busy:
        raise InUse("The site is running, or a command is. Stop it, then restore.") from None
    damage.clear()
    return replaced


def check_backup(file: Path, *, called: str) -> None:
    """Raises BackupError unless a database is a whole backup that this release can open."""
    with _failing_as(f"{called} can't be read"), _damage_told(called):
        sqlite_files.verify(file)
        applied = sqlite_files.migrations(file)
        if not applied or sqlite_files.has_triggers(file):
            raise BackupError(f"{called} is some other program's database.")
    if applied - {name for _, name in MigrationLoader(None).disk_migrations}:
        raise BackupError(f"{called} comes from a newer release. Upgrade first.")


@contextmanager
def _damage_told(called: str) -> Iterator[None]:
    try:
        yield
    except Damaged as error:
        good = damage.last_good_backup()
        advice = f" The last good backup is {good}." if good else ""
        raise BackupError(f"{called} is damaged: {error}.{advice}") from None


@contextmanager
def _failing_as(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupError(f"{failure}: {error.strerror}.") from None
    except (sqlite3.Error, Damaged) as error:
        raise BackupError(f"{failure}: {error}.") from error


@contextmanager
def _in_backups_folder() -> Iterator[None]:
    """Has the folder to itself, and deletes the drafts that a killed process left there."""
    folder = damage.backups_folder()
    with _failing_as(f"Can't back up to {folder}"):
        folder.mkdir(mode=0o700, exist_ok=True)
        with locked("backing-up", timeout=_SECONDS_FOR_A_BACKUP):
            for occasion in MAX_BACKUPS:
                for draft in folder.glob(f".{occasion}-*{DRAFT_ENDING}*"):
                    draft.unlink()
            # Release 1.0.0 made its drafts in folders.
            for draft in folder.glob("tmp????????/backup"):
                shutil.rmtree(draft.parent, ignore_errors=True)
            yield


@contextmanager
def _incoming() -> Iterator[Path]:
    """Yields an empty file for a restore's own use. Its name is fixed, so none can pile up."""
    file: Path = settings.DATA_DIR / f".restore{DRAFT_ENDING}"
    for left in file.parent.glob(f"{file.name}*"):
        left.unlink()
    file.touch(mode=0o600)
    try:
        yield file
    finally:
        file.unlink()


def _check_replaceable(file: Path) -> None:
    if file.resolve() in sqlite_files.live_files():
        raise BackupError(f"{file} is the live database. Name another file.")
    if not file.exists():
        return
    if not file.is_file() or (file.stat().st_size and not sqlite_files.is_backup(file)):
        raise BackupError(f"{file} is there already, and is not a backup. Name another file.")


def _has_a_family(file: Path) -> bool:
    with suppress(Damaged, sqlite3.Error):
        return sqlite_files.has_a_family(file)
    return False


def _take_in(file: Path, incoming: Path) -> None:
    if not sqlite_files.is_database(file):
        raise BackupError(f"{file} is not a backup. For an export, use import_games.")
    with _damage_told(str(file)):
        sqlite_files.copy_to_draft(file, incoming)
    check_backup(incoming, called=str(file))


def _set_aside() -> Path | None:
    """Keeps what the database holds now: as a backup, or if damaged, as it is."""
    with suppress(Damaged, DatabaseDamaged):
        if not live_file().exists() or not sqlite_files.migrations(live_file()):
            return None
        return add_backup("before-restore")
    damage.backups_folder().mkdir(mode=0o700, exist_ok=True)
    damaged = _new_file("damaged")
    database, *beside = sqlite_files.live_files()
    for part in (database, *beside):
        if part.exists():
            shutil.move(part, f"{damaged}{part.name.removeprefix(database.name)}")
    return damaged


def _new_file(occasion: str) -> Path:
    now = timezone.localtime(timezone=settings.HOST_ZONE)
    return damage.backups_folder() / f"{occasion}-{now:%Y-%m-%d-%H%M%S-%f}.sqlite3"


def _backups(occasion: str) -> list[Path]:
    """Lists the backups of one kind, oldest first."""
    return sorted(damage.backups_folder().glob(f"{occasion}-*.sqlite3"))
