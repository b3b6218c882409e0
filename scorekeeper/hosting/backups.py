"""Copies of the SQLite database: on request, daily, and before a migration or a restore."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from scorekeeper.hosting.locks import Busy, locked

MAX_BACKUPS = {"daily": 14, "before-migration": 5, "before-restore": 5}
_SQLITE_MARK = b"SQLite format 3\0"


class BackupError(Exception):
    """A backup or a restore failed. Its message is for the user."""


def is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def require_sqlite() -> None:
    if not is_sqlite():
        raise BackupError("This site is on PostgreSQL: use pg_dump and pg_restore instead.")


def back_up(file: Path) -> None:
    """Copies the database to `file`, which is then whole or untouched.

    Safe beside a running site.
    """
    try:
        if file.exists() and file.resolve() == _live_file().resolve():
            raise BackupError(f"{file} is the live database. Name another file.")
        if file.exists() and _first_bytes(file) not in (b"", _SQLITE_MARK):
            raise BackupError(f"{file} is there already, and is not a backup. Name another file.")
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            _copy(_live_file(), draft)
            with closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode=DELETE")
            draft.replace(file)
    except OSError as error:
        raise BackupError(f"Can't write {file}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise BackupError(f"Can't back up to {file}: {error}.") from error


def add_backup(occasion: str) -> Path:
    """Adds a backup to the data folder, and deletes the oldest of its kind past the limit."""
    file = _new_file(occasion)
    back_up(file)
    for old in _backups(occasion)[: -MAX_BACKUPS[occasion]]:
        old.unlink(missing_ok=True)
    return file


def add_daily_backup() -> None:
    today = f"daily-{timezone.now():%Y-%m-%d}"
    if is_sqlite() and not any(file.name.startswith(today) for file in _backups("daily")):
        add_backup("daily")


def restore(file: Path) -> Path | None:
    """Replaces the database with a backup. Returns where the old one now lies, if there was one."""
    try:
        with locked("serving"), tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
            # Copied first: the backup made next may push this very file past the bound.
            incoming = Path(folder, "incoming")
            _take_in(file, incoming)
            connection.close()
            replaced = _set_aside() if _live_file().exists() else None
            _copy(incoming, _live_file())
            return replaced
    except Busy:
        raise BackupError("The site is running. Stop it, then restore.") from None


def _take_in(file: Path, incoming: Path) -> None:
    try:
        if _first_bytes(file) != _SQLITE_MARK:
            raise BackupError(f"{file} is not a backup. For an export, use import_games.")
        _copy(file, incoming)
        with closing(sqlite3.connect(incoming)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
    except OSError as error:
        raise BackupError(f"Can't read {file}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise BackupError(f"{file} is damaged, or is not our backup: {error}.") from None
    if verdict != "ok":
        raise BackupError(f"{file} is damaged: {' '.join(verdict.split())}.")
    ours = {migration for migration in applied if migration[0] == "scorekeeper"}
    if not ours:
        raise BackupError(f"{file} is some other program's database.")
    if ours - set(MigrationLoader(None).disk_migrations):
        raise BackupError(f"{file} comes from a newer release. Upgrade first.")


def _set_aside() -> Path:
    try:
        return add_backup("before-restore")
    except BackupError as error:
        damage = getattr(error.__cause__, "sqlite_errorcode", None)
        if damage not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
    damaged = _new_file("damaged")
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{_live_file()}{ending}")).exists():
            part.rename(f"{damaged}{ending}")
    return damaged


def _copy(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(source, timeout=20)) as reading,
        closing(sqlite3.connect(target, timeout=20)) as writing,
    ):
        reading.backup(writing)


def _first_bytes(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(len(_SQLITE_MARK))


def _live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _new_file(occasion: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S-%f}.sqlite3"


def _backups(occasion: str) -> list[Path]:
    """Lists the backups of one kind, oldest first."""
    return sorted((settings.DATA_DIR / "backups").glob(f"{occasion}-*.sqlite3"))
