from contextlib import nullcontext
from typing import Any

from django.core.management.base import CommandError
from django.core.management.commands import migrate
from django.db import connection

from scorekeeper.hosting import backups
from scorekeeper.hosting.row_ids import keeping_last_ids
from scorekeeper.hosting.sqlite_files import create_live_file, live_file
from scorekeeper.store.database import needs_migrating
from scorekeeper.store.upgrade import rebuild_stale_caches


class Command(migrate.Command):
    """Runs Django's own `migrate`, after a backup, then rebuilds the caches that it outdated."""

    def execute(self, *args: Any, **options: Any) -> Any:
        # Django's checks connect before `handle` runs.
        create_live_file()
        return super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        in_use = (
            backups.is_sqlite() and "scorekeeper_game" in connection.introspection.table_names()
        )
        if in_use and (options["migration_name"] or needs_migrating()):
            try:
                backups.add_backup("before-migration")
            except backups.BackupError as error:
                raise CommandError(f"Not migrating without a backup. {error}") from None
        with keeping_last_ids(live_file()) if in_use else nullcontext():
            super().handle(*args, **options)
        if not (options["plan"] or options["check_unapplied"] or needs_migrating()):
            rebuild_stale_caches()
