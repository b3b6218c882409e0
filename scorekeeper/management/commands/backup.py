from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.hosting import backups
from scorekeeper.hosting.sqlite_files import live_file
from scorekeeper.management.base import PlainCommand
from scorekeeper.store.database import prepare_database


class Command(PlainCommand):
    """Copies the database as it is, unmigrated, so that its own disk may be full."""

    help = "Copies the SQLite database to a file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            backups.require_sqlite()
            if not live_file().exists():
                prepare_database()
            backups.back_up(file)
        except backups.BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Backed up to {file}. It holds the invitations, so keep it private.")
