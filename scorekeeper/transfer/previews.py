"""The plan for a file whose preview is open, kept so that a reload doesn't read the file again."""

from django.db.models import Count, Sum

from scorekeeper.models import Import
from scorekeeper.transfer.files import read_file
from scorekeeper.transfer.plan import Plan, plan_import
from scorekeeper.transfer.reading import Choices

# The last plan, with what it was made from. Just one, as it may take hundreds of megabytes.
_last: list[tuple[object, Plan]] = []


def plan_for(file_import: Import, choices: Choices) -> Plan:
    """Returns what importing the file would do to the family as it is now."""
    family = file_import.family
    # Any change to any game moves one of these, and may settle which games are there already.
    games = family.games.aggregate(Count("pk"), Sum("version"))
    made_from = (file_import.pk, file_import.created_at, choices, family.stats_stamp, games)
    if kept := next((plan for key, plan in _last if key == made_from), None):
        return kept
    forget_plan()
    stored = Import.objects.filter(pk=file_import.pk).values_list("content", flat=True)
    plan = plan_import(read_file(bytes(stored.first() or b""), choices), family)
    _last.append((made_from, plan))
    return plan


def forget_plan() -> None:
    _last.clear()
