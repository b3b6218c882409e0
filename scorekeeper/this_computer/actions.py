"""Writes to the database by whoever runs the site."""

from django.db import transaction

from scorekeeper.families.actions import create_family
from scorekeeper.hosting.backups import BackupError
from scorekeeper.models import Family
from scorekeeper.store.names import name_key
from scorekeeper.transfer.actions import import_at_once
from scorekeeper.transfer.game_rows import GameRows

_FILE_NAME = "The restored export"


@transaction.atomic
def add_exported_family(
    *, name: str, invitation: str, rows: GameRows, only_if_empty: bool
) -> Family:
    """Makes a family from its export, or returns the one that has this `invitation` already."""
    if family := Family.objects.filter(invitation=invitation).first():
        # A big club's nights go in by batches, which may have been cut short.
        if family.nights.count() < len(rows.plan.new_nights):
            import_at_once(family=family, file_name=_FILE_NAME, rows=rows)
        return family
    if only_if_empty and Family.objects.exists():
        raise BackupError("Somebody has started a family here meanwhile.")
    names = Family.objects.filter(deleted_at=None).values_list("name", flat=True)
    if name_key(name) in map(name_key, names):
        raise BackupError(
            f"{name} is here already. To add the export's games to it, open that family and use "
            "Import old scores. To have both, rename the one that is here first."
        )
    family = create_family(name=name, invitation=invitation)
    import_at_once(family=family, file_name=_FILE_NAME, rows=rows)
    family.refresh_from_db()
    return family
