"""Writes to the database by whoever runs the site."""

from django.db import transaction

from scorekeeper.families.actions import create_family
from scorekeeper.hosting.backups import BackupError
from scorekeeper.models import Family
from scorekeeper.transfer.actions import import_at_once
from scorekeeper.transfer.game_rows import GameRows


@transaction.atomic
def add_exported_family(
    *, name: str, invitation: str, rows: GameRows, only_if_empty: bool
) -> Family:
    """Makes a family from its export, or returns the one that has this `invitation` already."""
    if family := Family.objects.filter(invitation=invitation).first():
        return family
    if only_if_empty and Family.objects.exists():
        raise BackupError("Somebody has started a family here meanwhile.")
    family = create_family(name=name, invitation=invitation)
    import_at_once(family=family, file_name="The restored export", rows=rows)
    family.refresh_from_db()
    return family
