"""Storing and deleting the copies of rules that games are played by.

Every family shares a copy, so no family's lock covers it. On PostgreSQL, a transaction that starts
to use a copy holds its row, and one that deletes copies skips any row that is held.
"""

from collections.abc import Iterable

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet

import rules
from rules.fingerprints import digest, game_fingerprint, scoring_fingerprint
from scorekeeper.models import RulesCopy


def copy_of(profile: rules.Profile) -> RulesCopy:
    """Finds or stores a profile's copy. Call it in the transaction that goes on to use the copy."""
    data = profile.as_dict()
    key = digest(data)
    while (copy := _hold(key)) is None:
        new = RulesCopy(
            digest=key,
            data=data,
            name=profile.name,
            scoring_fingerprint=scoring_fingerprint(profile),
            game_fingerprint=game_fingerprint(profile),
        )
        RulesCopy.objects.bulk_create([new], ignore_conflicts=True)
    return copy


def stored_profile(key: str) -> rules.Profile | None:
    """Returns the profile with that digest, or None if its copy has been deleted."""
    copy = RulesCopy.objects.filter(pk=key).first()
    return rules.Profile.load(copy.data) if copy else None


@transaction.atomic
def delete_unused_copies(digests: Iterable[str | None]) -> None:
    """Deletes those of the copies that nothing is played by, or is about to be."""
    for key in filter(None, digests):
        unused = _unused().filter(pk=key)
        if unused.select_for_update(skip_locked=True).first():
            # This asks again, since a game may have started just before the row was locked.
            unused.delete()


def _hold(key: str) -> RulesCopy | None:
    # The ORM's own locks would let only one game at a time start by these rules.
    lock = "FOR KEY SHARE" if connection.vendor == "postgresql" else ""
    query = f"SELECT * FROM {RulesCopy._meta.db_table} WHERE digest = %s {lock}"
    return next(iter(RulesCopy.objects.raw(query, [key])), None)


def _unused() -> QuerySet[RulesCopy]:
    copies = RulesCopy.objects.all()
    for relation in RulesCopy._meta.related_objects:
        users = relation.related_model._default_manager.filter(rules=OuterRef("pk"))
        copies = copies.exclude(Exists(users))
    return copies
