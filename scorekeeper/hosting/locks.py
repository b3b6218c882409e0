"""Locks between processes. They are SQLite's, which work everywhere and die with their holder."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from scorekeeper.hosting.sqlite_files import is_damage


class Busy(Exception):
    """Another process holds the lock."""


@contextmanager
def locked(name: str, *, shared: bool = False, timeout: float = 0) -> Iterator[None]:
    """Holds a named lock, alone or `shared` with other processes. Raises Busy after `timeout`."""
    file = settings.DATA_DIR / f"{name}.lock"
    try:
        try:
            holder = _take(file, shared, timeout)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            # Nothing is kept in the file, so whatever has got into it can go.
            os.truncate(file, 0)
            holder = _take(file, shared, timeout)
    except (sqlite3.Error, OSError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise Busy from None
        raise ImproperlyConfigured(
            f"Can't use the lock file {file}: {getattr(error, 'strerror', error)}. "
            "Delete it while the site is stopped, and check that its folder can be written."
        ) from None
    with closing(holder):
        yield


def _take(file: Path, shared: bool, timeout: float) -> sqlite3.Connection:
    holder = sqlite3.connect(file, timeout=timeout, isolation_level=None)
    try:
        # With no journal, a lock needs no room on the disk.
        holder.execute("PRAGMA journal_mode=MEMORY")
        holder.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        holder.execute("SELECT * FROM sqlite_master").fetchall()
    except sqlite3.Error:
        holder.close()
        raise
    return holder
