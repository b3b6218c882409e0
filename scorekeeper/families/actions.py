"""Writes to a family itself."""

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import Family, Game, RulesCopy
from scorekeeper.models.tokens import new_token
from scorekeeper.store.changes import family_change, lock_family


def create_family(*, name: str, time_zone: str = "") -> Family:
    return Family.objects.create(name=name, time_zone=time_zone)


def update_family(*, family: Family, name: str, time_zone: str) -> None:
    with family_change(family):
        family.name, family.time_zone = name, time_zone
        family.save(update_fields=["name", "time_zone"])


def learn_time_zone(*, family: Family, time_zone: str) -> None:
    """Sets the time zone of a family that has none, as one made by a command doesn't."""
    if time_zone and not family.time_zone:
        family.time_zone = time_zone
        family.save(update_fields=["time_zone"])


@transaction.atomic
def reset_invitation(*, family: Family) -> None:
    """Replaces the family's link, and signs every phone out.

    Guests go too: whoever had the link could read their codes.
    """
    lock_family(family)
    games = list(family.games.only("pk", "family_id"))
    for game in games:
        game.watch_token = new_token()
    Game.objects.bulk_update(games, ["watch_token"], batch_size=200)
    family.games.update(code=None, guest_key=new_token())
    family.invitation = new_token()
    family.save(update_fields=["invitation"])


def delete_family(*, family: Family) -> None:
    family.deleted_at = timezone.now()
    family.save(update_fields=["deleted_at"])


def bring_back_family(*, family: Family) -> None:
    family.deleted_at = None
    family.save(update_fields=["deleted_at"])


def erase_deleted_families() -> None:
    for family in Family.objects.filter(deleted_at__lt=timezone.now() - Family.GRACE):
        with transaction.atomic():
            lock_family(family)
            copies = set(family.games.values_list("rules", flat=True))
            copies |= set(family.games.values_list("entries__rules", flat=True))
            family.delete()
            RulesCopy.objects.filter(pk__in=copies, games=None, entries=None).delete()
