"""The base of commands that need the database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from rules.text.words import listed, quoted
from scorekeeper.hosting import damage
from scorekeeper.hosting.locks import SECONDS_FOR_A_RESTORE, locked
from scorekeeper.hosting.sqlite_files import is_damage
from scorekeeper.management.base import PlainCommand
from scorekeeper.models import Family
from scorekeeper.store.database import connect_even_if_full, prepare_database
from scorekeeper.store.names import MAX_NAME_LENGTH, name_key
from scorekeeper.store.upgrade import rebuild_stale_caches


class DatabaseCommand(PlainCommand):
    only_reads = False

    def execute(self, *args: Any, **options: Any) -> Any:
        with ExitStack() as held:
            if not self.only_reads:
                # So that no restore throws away what it writes.
                held.enter_context(locked("writing", shared=True, timeout=SECONDS_FOR_A_RESTORE))
            with prepared_database(only_reads=self.only_reads):
                return super().execute(*args, **options)


@contextmanager
def prepared_database(*, only_reads: bool = False) -> Iterator[None]:
    """Creates or migrates the database first, and reports its failures in one line."""
    try:
        if only_reads:
            connect_even_if_full()
        prepare_database()
        # An upgrade may have been cut short after its migrations.
        rebuild_stale_caches()
        yield
    except DatabaseError as error:
        cause = " ".join(str(error).split())
        if is_damage(error.__cause__):
            raise CommandError(damage.report(cause)) from None
        name = connection.settings_dict["NAME"]
        raise CommandError(f"The database {name} can't be used: {cause}") from None


def find_family(name_or_id: str) -> Family | None:
    """Finds a family by the id that `links` prints, or by name. A shared name is refused."""
    families = list(Family.objects.filter(deleted_at=None).order_by("pk"))
    found = [family for family in families if str(family.pk) == name_or_id.strip()] or [
        family for family in families if name_key(family.name) == name_key(name_or_id)
    ]
    if len(found) > 1:
        ids = listed((str(family.pk) for family in found), "or")
        raise CommandError(f"Several families are called {quoted(name_or_id)}: use the id {ids}.")
    return found[0] if found else None


def check_family_name(name: str) -> None:
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise CommandError(f"A family's name has 1 to {MAX_NAME_LENGTH} letters, not {len(name)}.")


def get_family(name_or_id: str) -> Family:
    if family := find_family(name_or_id):
        return family
    raise CommandError(f"There is no family {quoted(name_or_id)}. `handfoot links` lists them.")
