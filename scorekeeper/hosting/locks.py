"""Locks between processes, which die with their holder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from filelock import ReadWriteLock, Timeout

SECONDS_FOR_A_RESTORE = 600


class Busy(Exception):
    """Another process holds the lock."""


@contextmanager
def locked(name: str, *, shared: bool = False, timeout: float = 0) -> Iterator[None]:
    """Holds a named lock, alone or `shared` with other processes. Raises Busy after `timeout`."""
    file = settings.DATA_DIR / f"{name}.lock"
    with ExitStack() as held:
        try:
            lock = held.enter_context(closing(ReadWriteLock(file, timeout, is_singleton=False)))
            held.enter_context(lock.read_lock() if shared else lock.write_lock())
        except Timeout:
            raise Busy from None
        except (sqlite3.Error, OSError, ValueError) as error:
            raise ImproperlyConfigured(
                f"Can't use the lock file {file}: {getattr(error, 'strerror', error)}. "
                "Delete it while the site is stopped, and check that its folder can be written."
            ) from None
        yield
