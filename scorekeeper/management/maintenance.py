"""Upkeep that a running site does by itself, so that a host needs no cron job."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from scorekeeper.families.actions import erase_family
from scorekeeper.hosting.backups import BackupError, DatabaseDamaged, add_daily_backup
from scorekeeper.models import Attempts, Family, OnlineTable, TableVisit
from scorekeeper.play.actions import erase_idle_games
from scorekeeper.play.online.actions import erase_idle_table
from scorekeeper.play.online.loading import load_table
from scorekeeper.play.online.presence import note_absences
from scorekeeper.play.online.turns import play_computer
from scorekeeper.store.online_tables import idle_tables
from scorekeeper.transfer.actions import delete_abandoned_previews

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_RUNS = 60 * 60
SECONDS_BETWEEN_TABLE_CHECKS = 0.25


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


def tend_tables() -> None:
    """Notes who has left the online tables, and makes the computer's moves that are due."""
    with _logging_failure():
        note_absences(TableVisit.objects.all())
        due = OnlineTable.objects.filter(computer_due_at__lte=timezone.now())
        for table in due.filter(family__deleted_at=None).select_related("family"):
            with _logging_failure():
                play_computer(load_table(table, None))


@contextmanager
def _logging_failure() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        logger.error("The database failed: %s", error)
        connection.close()
    except Exception:
        logger.exception("An online table failed, and will be tried again.")


def start_maintenance() -> None:
    def run_forever() -> None:
        while True:
            run_maintenance()
            connection.close()
            time.sleep(SECONDS_BETWEEN_RUNS)

    def tend_forever() -> None:
        while True:
            time.sleep(SECONDS_BETWEEN_TABLE_CHECKS)
            tend_tables()

    threading.Thread(target=run_forever, name="maintenance", daemon=True).start()
    threading.Thread(target=tend_forever, name="online tables", daemon=True).start()
