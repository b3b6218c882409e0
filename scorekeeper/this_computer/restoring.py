"""Restoring with the site running: a backup replaces everything, and an export adds a family."""

import sqlite3
from functools import partial
from pathlib import Path

from django.db import connection

from scorekeeper.hosting import backups, sqlite_files
from scorekeeper.hosting.backups import BackupError
from scorekeeper.hosting.pauses import Job, pauses
from scorekeeper.models import Family
from scorekeeper.store.database import prepare_database
from scorekeeper.store.last_copy import copying
from scorekeeper.store.upgrade import rebuild_stale_caches
from scorekeeper.this_computer.actions import add_exported_family
from scorekeeper.this_computer.backup_files import drop_uploads
from scorekeeper.this_computer.losses import StoredFamily, families_in
from scorekeeper.transfer import limits
from scorekeeper.transfer.family_file import KIND
from scorekeeper.transfer.files import content_of, read_file
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.plan import plan_import
from scorekeeper.transfer.reading import Choices
from scorekeeper.transfer.views import transfer_pool
from scorekeeper.workers.site_pool import workers_in_use

NOT_OURS = (
    "That is neither a backup nor a family's export, whose name ends in .json. "
    "To bring in a spreadsheet, name your family first, and use Import old scores."
)
ON_POSTGRESQL = (
    "This site is on PostgreSQL, which can't take that backup. Use the family's export instead."
)
_NOT_UNDER_SERVE = "This server can't pause for a restore. Stop it, and use “handfoot restore”."


def read_backup(file: Path) -> list[StoredFamily]:
    """Returns a backup's families, or raises BackupError if it can't be restored here."""
    if not backups.is_sqlite():
        raise BackupError(ON_POSTGRESQL)
    backups.check_backup(file, called="That file")
    try:
        return families_in(file)
    except (sqlite3.Error, sqlite_files.Damaged) as error:
        raise BackupError(f"That file is damaged: {error}.") from None


def check_export(file: Path) -> None:
    """Refuses a file that can't be an export, which spares it the questions of a spreadsheet."""
    # An editor may have saved it as UTF-16.
    if KIND.encode() not in _content(file).replace(b"\0", b""):
        raise BackupError(NOT_OURS)


def start_restore(file: Path, *, key: str, only_if_empty: bool = False) -> None:
    """Has the server restore a backup. The job's outcome is its families' invitations."""
    if not pauses.are_possible:
        raise BackupError(_NOT_UNDER_SERVE)
    pauses.ask(Job(key, partial(_restore, file, only_if_empty=only_if_empty)))
    if not pauses.find(key):
        raise BackupError("Another restore is under way.")


def restore_export(file: Path, *, invitation: str, only_if_empty: bool = False) -> Family:
    """Adds the family in an export, or returns the one that has this `invitation` already."""
    restore = partial(_restore_export, file, invitation, only_if_empty=only_if_empty)
    family = transfer_pool.call(restore) if workers_in_use() else restore()
    drop_uploads()
    return family


def _restore(file: Path, *, only_if_empty: bool) -> list[str]:
    if only_if_empty and Family.objects.exists():
        raise BackupError("Somebody has started a family here meanwhile.")
    try:
        replaced = backups.restore(file)
    except backups.InUse:
        raise BackupError("Another copy of the site, or a command, is running. Stop it.") from None
    try:
        prepare_database()
        rebuild_stale_caches()
    except Exception as error:
        connection.close()
        if replaced is None or not sqlite_files.is_backup(replaced):
            raise
        backups.restore(replaced)
        raise BackupError(f"The backup couldn't be brought up to this release: {error}") from error
    drop_uploads()
    return list(Family.objects.filter(deleted_at=None).values_list("invitation", flat=True))


def _content(file: Path) -> bytes:
    try:
        return content_of(file)
    except (OSError, limits.Unreadable) as error:
        raise BackupError(f"That file can't be read: {error}") from None


def _restore_export(file: Path, invitation: str, *, only_if_empty: bool) -> Family:
    reading = read_file(_content(file), Choices())
    if not (reading.ready and reading.family):
        raise BackupError(" ".join(reading.problems[:3]) or NOT_OURS)
    rows, name = GameRows(plan_import(reading, None)), reading.family.name
    family = add_exported_family(
        name=name, invitation=invitation, rows=rows, only_if_empty=only_if_empty
    )
    # The file that it came from is a copy.
    with copying(family):
        return family
