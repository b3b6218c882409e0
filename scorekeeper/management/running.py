"""Runs the site from start to stop, for `serve` and for the window."""

import errno
import gc
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event

from django.core.management.base import CommandError
from django.db import connection

from scorekeeper.hosting.locks import SECONDS_FOR_A_RESTORE, Busy, locked
from scorekeeper.hosting.pauses import pauses
from scorekeeper.management.database_command import prepared_database
from scorekeeper.management.maintenance import Maintenance, copy_to_second_folder
from scorekeeper.management.web_server import web_server
from scorekeeper.web.reaching import note_served_address
from scorekeeper.workers.pool import stop_workers

# WSAEACCES, for a port that another program has to itself.
_RESERVED_ON_WINDOWS = 10013


class PortInUse(CommandError):
    pass


def is_running() -> bool:
    """True if a process is serving this data folder."""
    with suppress(Busy), locked("serving"):
        return False
    return True


def run_site(host: str, port: int, *, stop: Event, on_ready: Callable[[], None]) -> None:
    """Runs the site until `stop` is set. Raises CommandError if it can't start."""
    maintenance = Maintenance()
    with ExitStack() as serving:

        def claim_database() -> None:
            # Held for as long as the site runs, so that `restore` can tell.
            serving.enter_context(locked("serving", shared=True, timeout=SECONDS_FOR_A_RESTORE))

        @contextmanager
        def alone() -> Iterator[None]:
            with ExitStack() as afterwards:
                afterwards.callback(maintenance.start)
                maintenance.stop()
                stop_workers()
                # Closes the connections of the threads that have ended.
                gc.collect()
                serving.close()
                afterwards.callback(claim_database)
                yield

        claim_database()
        with prepared_database(), _listen(host, port) as listener:
            # A full disk must not keep the site from showing its games.
            with suppress(OSError):
                note_served_address(host, listener.getsockname()[1])
            run = web_server(listener, stop, alone)
            pauses.are_possible = True
            on_ready()
            connection.close()
            maintenance.start()
            run()
            # Or the evening's last game would wait for the next start.
            copy_to_second_folder(in_a_worker=False)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"There is no port {port}: ports go up to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        is_reserved = getattr(error, "winerror", None) == _RESERVED_ON_WINDOWS
        if is_reserved or getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUse(
                f"Port {port} is in use: is the site already running? Stop that, "
                f"or pick another port, as in --port {port + 1}."
            ) from None
        raise CommandError(f"Can't listen on {host}, port {port}: {error}") from None
