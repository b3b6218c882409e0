"""Keeps SQLite from giving a row id, or a live page's version, out twice.

Phones hold ids, in addresses and in scores that are waiting to be sent. An id used again after a
restore would put such a score in another game.
"""

import datetime
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from django.utils import timezone

from scorekeeper.hosting.sqlite_files import APP, Damaged, opened

_EPOCH = datetime.datetime(2025, 1, 1, tzinfo=datetime.UTC)
_WITH_LIVE_PAGES = {f"{APP}_game", f"{APP}_night", f"{APP}_onlinetable"}


def last_ids(file: Path) -> dict[str, int]:
    """Returns the highest id that each table has given out, or nothing if that can't be read."""
    with suppress(Damaged, sqlite3.Error), opened(file) as database:
        return dict(database.execute("SELECT name, seq FROM sqlite_sequence"))
    return {}


def skip_used_ids(restored: Path, *, replaced: Path) -> None:
    """Makes a restored database go on from past every id given out since it was copied.

    The replaced database may be lost, or be a new machine's empty one. So ids also skip to a count
    of seconds, which grows faster than they do.
    """
    seconds, used = _seconds(), last_ids(replaced)
    _skip_to(restored, {table: max(seconds, used.get(table, 0)) for table in _tables(restored)})


def raise_versions(restored: Path, *, replaced: Path) -> None:
    """Makes what was restored newer than any copy that a phone or a cache holds."""
    for table in _WITH_LIVE_PAGES.intersection(_tables(restored)):
        version = max(
            _seconds(), *(_last_version(file, table) + 1 for file in (restored, replaced))
        )
        with opened(restored) as database, database:
            database.execute(f"UPDATE {table} SET version = ?", [version])


@contextmanager
def keeping_last_ids(file: Path) -> Iterator[None]:
    """Carries the last ids over a migration, which forgets them for each table that it remakes."""
    used = last_ids(file)
    yield
    if used:
        _skip_to(file, {table: used[table] for table in _tables(file) if table in used})


def _seconds() -> int:
    return int((timezone.now() - _EPOCH).total_seconds())


def _last_version(file: Path, table: str) -> int:
    with suppress(Damaged, sqlite3.Error), opened(file) as database:
        return int(database.execute(f"SELECT max(version) FROM {table}").fetchone()[0] or 0)
    return 0


def _tables(file: Path) -> list[str]:
    counting = "SELECT name FROM sqlite_master WHERE name GLOB ? AND sql LIKE '%AUTOINCREMENT%'"
    with opened(file) as database:
        return [name for (name,) in database.execute(counting, [f"{APP}_*"])]


def _skip_to(file: Path, ids: Mapping[str, int]) -> None:
    with opened(file) as database, database:
        for table, last in ids.items():
            raising = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?"
            if not database.execute(raising, [last, table]).rowcount:
                database.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last])
