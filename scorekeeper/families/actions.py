"""Writes to a family itself."""

from collections.abc import Sequence

from django.db import connection, transaction
from django.utils import timezone

from scorekeeper.models import Family, Game, NightVisit, Visit
from scorekeeper.models.tokens import new_code, new_token
from scorekeeper.store.changes import family_change, lock_family
from scorekeeper.store.rule_copies import delete_unused_copies


@transaction.atomic
def create_family(*, name: str, time_zone: str = "", invitation: str = "") -> Family:
    """Makes a family, or returns the one that has this `invitation` already."""
    family, _ = Family.objects.get_or_create(
        invitation=invitation or new_token(), defaults={"name": name, "time_zone": time_zone}
    )
    return family


def update_family(*, family: Family, name: str, time_zone: str) -> None:
    with family_change(family):
        family.name, family.time_zone = name, time_zone
        family.save(update_fields=["name", "time_zone"])


@transaction.atomic
def learn_time_zone(*, family: Family, time_zone: str) -> None:
    """Sets the time zone of a family that has none, as one made by a command doesn't."""
    if time_zone and not family.time_zone:
        family.time_zone = time_zone
        family.save(update_fields=["time_zone"])


@transaction.atomic
def reset_invitation(*, family: Family, by: str = "", visits: Sequence[str] = ()) -> None:
    """Replaces the family's link, and signs out every phone but the one whose credential is `by`.

    Guests, watchers and club players go too: whoever had the link could read their codes.
    So do the phones at online tables, apart from this one's `visits`. Their seats wait for them.
    """
    if lock_family(family).invitation != family.invitation and by:
        # Another tap got there first.
        return
    in_use = family.games.exclude(code=None).filter(updated_at__gt=timezone.now() - Game.CODE_LIFE)
    codes = {pk: new_code() for pk in in_use.values_list("pk", flat=True)}
    # bulk_update would keep other writers waiting for two seconds at 10,000 games.
    with connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE scorekeeper_game SET watch_token = %s, code = %s WHERE id = %s",
            [(new_token(), codes.get(pk), pk) for pk in family.games.values_list("pk", flat=True)],
        )
    family.games.update(guest_key=new_token())
    Visit.objects.filter(game__family=family).end()
    for night in family.nights.exclude(code=None):
        night.code = new_code()
        night.save(update_fields=["code"])
    NightVisit.objects.filter(night__family=family).delete()
    for table in family.online_tables.all():
        table.code, table.version = new_code(), table.version + 1
        table.save(update_fields=["code", "version"])
        table.visits.exclude(key__in=visits).delete()
        for claim in table.visits.exclude(token=""):
            claim.token = new_token()
            claim.save(update_fields=["token"])
    for season in family.seasons.exclude(share_token=""):
        season.share_token = new_token()
        season.save(update_fields=["share_token"])
    family.invitation, family.reset_by = new_token(), by
    family.save(update_fields=["invitation", "reset_by"])


@transaction.atomic
def delete_family(*, family: Family) -> None:
    family.deleted_at = timezone.now()
    family.save(update_fields=["deleted_at"])


@transaction.atomic
def bring_back_family(*, family: Family) -> None:
    family.deleted_at = None
    family.save(update_fields=["deleted_at"])


@transaction.atomic
def erase_family(*, family: Family) -> None:
    """Erases a deleted family for good, unless it has just been brought back."""
    if lock_family(family).deleted_at is None:
        return
    copies = set(family.games.values_list("rules", flat=True))
    copies |= set(family.games.values_list("entries__rules", flat=True))
    copies |= set(family.nights.values_list("rules", flat=True))
    copies |= set(family.online_tables.values_list("rules", flat=True))
    family.delete()
    delete_unused_copies(copies)
