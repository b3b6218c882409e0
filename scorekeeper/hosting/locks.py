"""Locks between processes. They are SQLite's, which work everywhere and die with their holder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings


class Busy(Exception):
    """Another process holds the lock."""


@contextmanager
def locked(name: str, *, shared: bool = False, timeout: float = 0) -> Iterator[None]:
    """Holds a named lock, alone or `shared` with other processes. Raises Busy after `timeout`."""
    file = settings.DATA_DIR / f"{name}.lock"
    with closing(sqlite3.connect(file, timeout=timeout, isolation_level=None)) as holder:
        try:
            holder.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            holder.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Busy from None
            raise
        yield
