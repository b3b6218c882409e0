"""Upkeep that a running site does by itself, so that a host needs no cron job."""

import logging
import threading
import time

from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone

from scorekeeper.backups import keep_daily_backup
from scorekeeper.families.actions import erase_deleted_families
from scorekeeper.models import Attempts
from scorekeeper.transfer.actions import forget_abandoned_previews

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_ROUNDS = 60 * 60


def forget_old_attempts() -> None:
    Attempts.objects.filter(resets_at__lt=timezone.now()).delete()


CHORES = (
    keep_daily_backup,
    erase_deleted_families,
    forget_old_attempts,
    forget_abandoned_previews,
    SessionStore.clear_expired,
)


def do_chores() -> None:
    for chore in CHORES:
        try:
            chore()
        except Exception:
            logger.exception("A chore failed, and will be tried again: %s", chore.__name__)


def start_chores() -> None:
    def keep_doing_chores() -> None:
        while True:
            do_chores()
            connection.close()
            time.sleep(SECONDS_BETWEEN_ROUNDS)

    threading.Thread(target=keep_doing_chores, name="chores", daemon=True).start()
