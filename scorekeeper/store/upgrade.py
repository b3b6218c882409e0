"""The step of an upgrade that comes after the migrations.

A migration can't score a game: the store reads today's columns, which a later migration may have
yet to add. So it marks the game's caches as stale, and they are rebuilt here.
"""

from scorekeeper.models import Family
from scorekeeper.store.cache import STALE
from scorekeeper.store.changes import rebuild_caches


def rebuild_stale_caches() -> None:
    for family in Family.objects.filter(games__state=STALE).distinct():
        rebuild_caches(family)
