"""SQLite databases as files: copying one, and finding out what is in it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from django.db import connection

from scorekeeper.hosting.private_files import create_private

APP = "scorekeeper"
# A connection that keeps the database to itself needs no -shm file, so it opens on a full disk.
WITHOUT_SHARED_MEMORY = "PRAGMA locking_mode=EXCLUSIVE"
_MARK = b"SQLite format 3\0"
_WAL_MODE = b"\2\2"


class Damaged(Exception):
    """A database is damaged. Its message is what SQLite found."""


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def create_live_file() -> None:
    """Makes the database's file before SQLite can, since SQLite lets every user read it.

    The -wal and -shm files then take the same mode.
    """
    if connection.vendor == "sqlite":
        create_private(live_file())


def live_files() -> list[Path]:
    """Lists the live database, and the two files that SQLite keeps beside it."""
    return [Path(f"{live_file().resolve()}{ending}") for ending in ("", "-wal", "-shm")]


def is_damage(error: BaseException | None) -> bool:
    return _kind(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def lacks_room_to_share(file: Path) -> bool:
    """True if a database fails to open as it does on a full disk, for want of its -shm file."""
    try:
        with closing(_connect(file, "mode=rw")) as database:
            database.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return _kind(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    return False


def is_database(file: Path) -> bool:
    return _header(file).startswith(_MARK)


def is_backup(file: Path) -> bool:
    """True for a copy of this app's database, but not for one that a site runs on."""
    if not is_database(file) or _header(file).endswith(_WAL_MODE):
        return False
    try:
        # Immutable, so that looking at another program's file leaves no trace.
        with closing(_connect(file, "immutable=1")) as database:
            return bool(_migrations(database))
    except sqlite3.Error:
        return False


@contextmanager
def opened(file: Path) -> Iterator[sqlite3.Connection]:
    """Opens a database that exists, even on a full disk. Damage met in the block raises Damaged."""
    try:
        with closing(_connect(file, "mode=rw")) as database:
            if lacks_room_to_share(file):
                database.execute(WITHOUT_SHARED_MEMORY)
            yield database
    except sqlite3.Error as error:
        if is_damage(error):
            raise Damaged(str(error)) from error
        raise


def copy(source: Path, target: Path) -> None:
    with opened(source) as reading, closing(_connect(target, "mode=rwc")) as writing:
        writing.execute("PRAGMA fullfsync=ON")
        reading.backup(writing)


def copy_to_draft(source: Path, draft: Path) -> None:
    """Copies a database to an empty file, which then needs no other beside it."""
    with opened(source) as reading, closing(_connect(draft, "mode=rw")) as writing:
        writing.executescript(f"{WITHOUT_SHARED_MEMORY}; PRAGMA journal_mode=OFF")
        writing.execute("PRAGMA fullfsync=ON")
        reading.backup(writing)
    with opened(draft) as database:
        database.execute("PRAGMA journal_mode=DELETE")


def verify(file: Path) -> None:
    """Reads every table and index, and raises Damaged unless all is well."""
    with opened(file) as database:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])


def migrations(file: Path) -> set[str]:
    """Returns the names of this app's migrations that a database has had: none, if not ours."""
    with opened(file) as database:
        return _migrations(database)


def has_a_family(file: Path) -> bool:
    with opened(file) as database:
        return bool(database.execute(f"SELECT 1 FROM {APP}_family LIMIT 1").fetchone())


def has_triggers(file: Path) -> bool:
    """This app makes none, and one could copy a later family's secrets to where it can be read."""
    with opened(file) as database:
        query = "SELECT 1 FROM sqlite_master WHERE type = 'trigger'"
        return bool(database.execute(query).fetchone())


def uri_of(file: PurePath) -> str:
    """Returns a file's URI for SQLite, which refuses a host in one: a share's goes in the path."""
    uri = file.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _migrations(database: sqlite3.Connection) -> set[str]:
    if not database.execute("PRAGMA table_info(django_migrations)").fetchall():
        return set()
    rows = database.execute("SELECT name FROM django_migrations WHERE app = ?", [APP])
    return {name for (name,) in rows}


def _connect(file: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{uri_of(file.absolute())}?{options}", uri=True, timeout=20)


def _header(file: Path) -> bytes:
    with file.open("rb") as reading:
        return reading.read(len(_MARK) + 4)


def _kind(error: BaseException | None) -> int:
    """Returns SQLite's primary result code for an error of its own, or else 0."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
