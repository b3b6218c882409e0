from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.hosting import backups
from scorekeeper.management.database_command import DatabaseCommand


class Command(DatabaseCommand):
    help = "Copies the SQLite database to a file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            backups.require_sqlite()
            return super().execute(*args, **options)
        except backups.BackupError as error:
            raise CommandError(error) from None

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        backups.back_up(file)
        self.stdout.write(f"Backed up to {file}. It holds the invitations, so keep it private.")
