from typing import Any

from django.core.management.base import CommandError
from django.core.management.commands import migrate
from django.db import connection

from scorekeeper.hosting import backups
from scorekeeper.hosting.database import needs_migrating


class Command(migrate.Command):
    """Runs Django's own `migrate`, after a backup."""

    def handle(self, *args: Any, **options: Any) -> None:
        in_use = backups.is_sqlite() and connection.introspection.table_names()
        if in_use and (options["migration_name"] or needs_migrating()):
            try:
                backups.add_backup("before-migration")
            except backups.BackupError as error:
                raise CommandError(f"Not migrating without a backup. {error}") from None
        super().handle(*args, **options)
