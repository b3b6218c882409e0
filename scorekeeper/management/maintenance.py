"""Upkeep that a running site does by itself, so that a host needs no cron job."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from scorekeeper.archive.second_folder import CopyFailed, copy_changed_families
from scorekeeper.families.actions import erase_family
from scorekeeper.hosting.backups import BackupError, DatabaseDamaged, add_daily_backup
from scorekeeper.models import Attempts, Family, OnlineTable, TableVisit
from scorekeeper.play.actions import erase_idle_games
from scorekeeper.play.online.actions import erase_idle_table
from scorekeeper.play.online.loading import load_table
from scorekeeper.play.online.presence import note_absences, note_those_heard
from scorekeeper.play.online.turns import play_computer
from scorekeeper.stats.family_stats import prepare_stats
from scorekeeper.store.online_tables import idle_tables
from scorekeeper.transfer.actions import delete_abandoned_previews
from scorekeeper.workers.pool import Busy

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_RUNS = 60 * 60
SECONDS_BETWEEN_TABLE_CHECKS = 0.25
# While no computer has a move to make. It is less than the computer's pause before one.
SECONDS_BETWEEN_QUIET_TABLE_CHECKS = 0.8
SECONDS_BETWEEN_COPIES = 10 * 60
SECONDS_BETWEEN_STATS_CHECKS = 5
SECONDS_TO_STOP = 20
_TABLE_FAILED = "An online table failed, and will be tried again."


def erase_deleted_families() -> None:
    for family in Family.objects.filter(deleted_at__lt=timezone.now() - Family.GRACE):
        erase_family(family=family)


def erase_idle_tables() -> None:
    for table in idle_tables().select_related("family"):
        erase_idle_table(table=table)


def delete_old_attempts() -> None:
    Attempts.objects.filter(resets_at__lt=timezone.now()).delete()


TASKS = (
    add_daily_backup,
    erase_deleted_families,
    erase_idle_games,
    erase_idle_tables,
    delete_old_attempts,
    delete_abandoned_previews,
    SessionStore.clear_expired,
)


def run_maintenance() -> None:
    for task in TASKS:
        try:
            task()
        except DatabaseDamaged as error:
            logger.critical("%s", error)
            # Writing to it could make things worse.
            return
        except BackupError as error:
            logger.error("%s It will be tried again in an hour.", error)
        except Exception:
            logger.exception(
                "A maintenance task failed, and will be tried again: %s", task.__name__
            )


def tend_tables() -> float:
    """Notes who is at the online tables, and makes the computer's moves that are due.

    Returns how many seconds may pass before it is called again.
    """
    with _logging_failure(_TABLE_FAILED):
        note_those_heard()
        note_absences(TableVisit.objects.all())
        pending = OnlineTable.objects.filter(computer_due_at__isnull=False, family__deleted_at=None)
        if not pending.exists():
            return SECONDS_BETWEEN_QUIET_TABLE_CHECKS
        for table in pending.filter(computer_due_at__lte=timezone.now()).select_related("family"):
            with _logging_failure(_TABLE_FAILED):
                play_computer(load_table(table, None))
    return SECONDS_BETWEEN_TABLE_CHECKS


def keep_stats_ready() -> None:
    with _logging_failure("Stats couldn't be worked out ahead of time."):
        prepare_stats()


@contextmanager
def _logging_failure(message: str) -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        logger.error("The database failed: %s", error)
        connection.close()
    except Exception:
        logger.exception(message)


def copy_to_second_folder(*, in_a_worker: bool = True) -> None:
    try:
        copy_changed_families(in_a_worker=in_a_worker)
    except CopyFailed as error:
        logger.warning("%s It will be tried again.", error)
    except Busy:
        logger.info("The second folder will get its copy when the worker is free.")
    except Exception:
        logger.exception("A copy to the second folder failed, and will be tried again.")


class Maintenance:
    """The threads that do the upkeep."""

    def __init__(self) -> None:
        self._threads: list[threading.Thread] = []
        self._stop = threading.Event()

    def start(self) -> None:
        self._stop = threading.Event()
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        for task, seconds in (
            (run_maintenance, SECONDS_BETWEEN_RUNS),
            (copy_to_second_folder, SECONDS_BETWEEN_COPIES),
            (tend_tables, SECONDS_BETWEEN_TABLE_CHECKS),
            (keep_stats_ready, SECONDS_BETWEEN_STATS_CHECKS),
        ):
            repeat = partial(_repeat, task, seconds, self._stop)
            self._threads.append(threading.Thread(target=repeat, name=task.__name__, daemon=True))
            self._threads[-1].start()

    def stop(self) -> None:
        """Waits for the tasks in hand. Raises TimeoutError if one goes on too long."""
        self._stop.set()
        for thread in self._threads:
            thread.join(SECONDS_TO_STOP)
            if thread.is_alive():
                raise TimeoutError


def _repeat(task: Callable[[], float | None], seconds: float, stop: threading.Event) -> None:
    """Calls a task again and again. It may return the seconds to wait in place of `seconds`."""
    while not stop.is_set():
        pause = task() or seconds
        if pause > SECONDS_BETWEEN_QUIET_TABLE_CHECKS:
            connection.close()
        stop.wait(pause)
    connection.close()
