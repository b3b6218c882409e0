"""When each family's export last left this computer: as a download, or to the second folder."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.utils import timezone

from scorekeeper.hosting.notes import read_note, write_note
from scorekeeper.models import Family


def _note_name(family: Family) -> str:
    return f"family-{family.pk}-copied"


@contextmanager
def copying(family: Family) -> Iterator[None]:
    """Notes that the block copied the family, as it was at the start, unless the block raises."""
    started = timezone.now()
    yield
    # A full disk must not stop an export.
    with suppress(OSError):
        write_note(_note_name(family), at=started.isoformat(), stamp=family.stats_stamp)


def last_copied(family: Family) -> datetime.datetime | None:
    at = read_note(_note_name(family)).get("at")
    return datetime.datetime.fromisoformat(at) if at else None


def has_uncopied_games(family: Family) -> bool:
    """True if a finished game is newer than any copy."""
    note = read_note(_note_name(family))
    if note.get("stamp") == family.stats_stamp:
        return False
    games = family.games.finished()
    return (games.filter(updated_at__gt=note["at"]) if note else games).exists()
