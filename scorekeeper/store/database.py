"""Getting the database ready for use."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from scorekeeper.hosting.locks import locked
from scorekeeper.hosting.sqlite_files import (
    WITHOUT_SHARED_MEMORY,
    create_live_file,
    lacks_room_to_share,
    live_file,
)

_ADVISORY_LOCK = int.from_bytes(b"handfoot")
_SECONDS_FOR_A_MIGRATION = 600


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def prepare_database() -> None:
    """Creates or migrates the database, if there is anything to do. Several may start at once."""
    create_live_file()
    with _alone():
        if needs_migrating():
            call_command("migrate", verbosity=0, interactive=False)


def connect_even_if_full() -> None:
    """Lets a command that only reads connect when the disk is full. Call it before any query."""
    if connection.vendor == "sqlite" and live_file().exists() and lacks_room_to_share(live_file()):
        options = connection.settings_dict["OPTIONS"]
        options["init_command"] = f"{WITHOUT_SHARED_MEMORY}; {options['init_command']}"


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with locked("migrating", timeout=_SECONDS_FOR_A_MIGRATION):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
