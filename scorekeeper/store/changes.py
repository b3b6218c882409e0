"""Locking and committing: how every change to a game or a family begins and ends.

Every lock starts with the family, so that writers can't deadlock on PostgreSQL. Changes to single
games share the family, and any other change has it alone. SQLite has one writer at a time anyway.
"""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from scorekeeper.models import Event, Family, Game, OnlineTable
from scorekeeper.store.cache import game_state, side_cache
from scorekeeper.store.loading import LoadedGame, load_game, load_games
from scorekeeper.store.table_scores import follow_scores

_GAMES_AT_A_TIME = 500
# A transaction keeps the kind of lock that it took first: two that shared a family, and then each
# wanted it alone, would wait for each other.
_LOCK_ALONE = """
    SELECT pg_advisory_xact_lock(%(family)s) WHERE NOT EXISTS (
        SELECT FROM pg_locks
        WHERE locktype = 'advisory' AND pid = pg_backend_pid()
        AND (classid::bigint << 32 | objid::bigint) = %(family)s
    )
"""
_LOCK_SHARED = "SELECT pg_advisory_xact_lock_shared(%(family)s)"


class Refused(Exception):
    """An action that can't be done. Its message is for the user."""


def lock_game(game: Game) -> Game:
    """Reads the game afresh, and holds it against other writers until the transaction ends.

    The family's other games stay free.
    """
    _lock(game.family_id, _LOCK_SHARED)
    if game.played_online:
        # Its table follows its scores, and a table's lock comes first.
        list(OnlineTable.objects.select_for_update(no_key=True).filter(game=game).only("pk"))
    return Game.objects.select_for_update(no_key=True).get(pk=game.pk)


def lock_family(family: Family) -> Family:
    """Reads the family afresh, and holds it and all its games until the transaction ends."""
    _lock(family.pk, _LOCK_ALONE)
    return Family.objects.get(pk=family.pk)


def share_family(family: Family) -> None:
    """Holds off changes to the whole family, such as a merge, until the transaction ends."""
    _lock(family.pk, _LOCK_SHARED)


def commit_change(
    game: Game, *fields: str, event: str = "", loaded: LoadedGame | None = None
) -> LoadedGame:
    """Saves `fields` of a locked game, updates its caches, tells its boards and expires the stats.

    Pass `loaded` if it has the change in it already. Returns the game, scored afresh.
    """
    was_finished = game.state == Game.State.FINISHED
    loaded = loaded or load_game(game)
    if game.played_online:
        follow_scores(loaded)
    loaded.rescore()
    _refresh_caches(loaded)
    if game.code and not game.live_code:
        # Otherwise this change would bring a lapsed code back to life.
        game.code, fields = None, (*fields, "code")
    game.version += 1
    game.updated_at = timezone.now()
    game.save(update_fields=[*fields, "state", "version", "updated_at"])
    if event:
        Event.objects.create(game=game, text=event)
    if was_finished or game.state == Game.State.FINISHED:
        game.family.expire_stats()
    return loaded


def commit_deletions(games: Sequence[Game], event: str, now: datetime.datetime) -> None:
    """Deletes a batch of games in a few queries. Call it inside `family_change`."""
    rows = Game.objects.filter(pk__in=[game.pk for game in games])
    rows.filter(updated_at__lte=now - Game.CODE_LIFE).update(code=None)
    rows.update(deleted_at=now, updated_at=now, version=F("version") + 1)
    Event.objects.bulk_create(Event(game=game, text=event) for game in games)


@contextmanager
def family_change(family: Family) -> Iterator[None]:
    """Commits, as one transaction, a change to a family's players, settings or many games.

    It holds the family as `lock_family` does, and committing expires the stats. For a change to
    one game, use `commit_change`.
    """
    with transaction.atomic():
        _lock(family.pk, _LOCK_ALONE)
        yield
        family.expire_stats()


def rebuild_caches(family: Family) -> int:
    """Works out the cached totals of a family's games again, and returns how many games."""
    ids = list(family.games.values_list("pk", flat=True))
    for start in range(0, len(ids), _GAMES_AT_A_TIME):
        with family_change(family):
            games = list(Game.objects.filter(pk__in=ids[start : start + _GAMES_AT_A_TIME]))
            for loaded in load_games(games):
                _refresh_caches(loaded)
            Game.objects.bulk_update(games, ["state"])
            Game.objects.filter(pk__in=[game.pk for game in games]).redraw_boards()
    return len(ids)


def _lock(family_id: int, statement: str) -> None:
    # Advisory locks queue fairly, where a stream of saves could starve a writer of a row's lock.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(statement, {"family": family_id})


def _refresh_caches(loaded: LoadedGame) -> None:
    loaded.game.state = game_state(loaded.engine_game, loaded.scoreboard)
    for index, side in enumerate(loaded.sides):
        fresh = side_cache(loaded.engine_game, loaded.scoreboard, index)
        if stale := {name: value for name, value in fresh.items() if getattr(side, name) != value}:
            vars(side).update(stale)
            side.save(update_fields=stale)
