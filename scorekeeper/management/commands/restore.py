from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.hosting import backups
from scorekeeper.management.base import PlainCommand
from scorekeeper.store.database import prepare_database


class Command(PlainCommand):
    """Restores a backup without opening the database first, which may be what is broken."""

    help = "Replaces the SQLite database with a backup. The site must be stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            backups.require_sqlite()
            replaced = backups.restore(file)
        except backups.BackupError as error:
            raise CommandError(error) from None
        prepare_database()
        self.stdout.write(f"Restored {file}.")
        if replaced:
            self.stdout.write(f"What was there before is in {replaced}.")
