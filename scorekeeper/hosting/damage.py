"""Telling the host that the database is damaged, and which backup to go back to.

Whichever process finds the damage leaves a notice in the data folder, for the site to see.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from scorekeeper.hosting.sqlite_files import Damaged, is_backup, live_file, verify


def backups_folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def known_report() -> str | None:
    """Returns what was reported, if damage has been found."""
    try:
        # On a full disk, the notice is there but empty.
        return _notice().read_text("utf-8", "replace").strip() or "THE DATABASE IS DAMAGED."
    except OSError:
        return None


def report(cause: object, *other_backups: Path) -> str:
    """Records that the database is damaged, and returns what to tell the host."""
    advice = "There is no good backup in the data folder: try to export each family now."
    if good := last_good_backup(*other_backups):
        advice = (
            f"The last good backup is {good}. Restore it from This computer, "
            "or stop the site and `handfoot restore` that file."
        )
    message = f"THE DATABASE IS DAMAGED: {live_file()} can't be used safely ({cause}). {advice}"
    with suppress(OSError):
        _notice().write_text(f"{message}\n", "utf-8")
    return message


def clear() -> None:
    with suppress(OSError):
        _notice().unlink()


def last_good_backup(*other_backups: Path) -> Path | None:
    files = [
        file for file in (*backups_folder().glob("*.sqlite3"), *other_backups) if file.exists()
    ]
    for file in sorted(files, key=lambda file: file.stat().st_mtime, reverse=True):
        with suppress(Damaged, sqlite3.Error, OSError):
            if is_backup(file):
                verify(file)
                return file
    return None


def _notice() -> Path:
    return Path(settings.DATA_DIR, "DAMAGED.txt")
