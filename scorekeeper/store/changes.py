"""Locking and committing: how every change to a game or a family begins and ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import Event, Family, Game, Side
from scorekeeper.store.cache import game_state, side_cache
from scorekeeper.store.loading import LoadedGame, load_game, load_games

_GAMES_AT_A_TIME = 500


class Refused(Exception):
    """An action that can't be done. Its message is for the user."""


def lock_game(game: Game) -> Game:
    """Reads the game afresh, and holds it against other writers until the transaction ends."""
    return Game.objects.select_for_update().get(pk=game.pk)


def commit_change(
    game: Game, *fields: str, event: str = "", loaded: LoadedGame | None = None
) -> LoadedGame:
    """Saves `fields` of a locked game, updates its caches, tells its boards and expires the stats.

    Pass `loaded` if it has the change in it already. Returns the game, scored afresh.
    """
    was_finished = game.state == Game.State.FINISHED
    loaded = loaded or load_game(game)
    loaded.rescore()
    _refresh_caches(loaded)
    if game.code and not game.live_code:
        # Or this change would bring a lapsed code back to life.
        game.code, fields = None, (*fields, "code")
    game.version += 1
    game.updated_at = timezone.now()
    game.save(update_fields=[*fields, "state", "version", "updated_at"])
    if event:
        Event.objects.create(game=game, text=event)
    if was_finished or game.state == Game.State.FINISHED:
        game.family.expire_stats()
    return loaded


@contextmanager
def family_change(family: Family) -> Iterator[None]:
    """Commits, as one transaction, a change to a family's players, settings or many games.

    Committing expires the family's stats. For a change to one game, use `commit_change`.
    """
    with transaction.atomic():
        yield
        family.expire_stats()


def rebuild_caches(family: Family) -> int:
    """Works out the cached totals of a family's games again, and returns how many games."""
    ids = list(family.games.values_list("pk", flat=True))
    for start in range(0, len(ids), _GAMES_AT_A_TIME):
        with family_change(family):
            some = Game.objects.filter(pk__in=ids[start : start + _GAMES_AT_A_TIME])
            games = list(some.select_for_update())
            for loaded in load_games(games):
                _refresh_caches(loaded)
            Game.objects.bulk_update(games, ["state"])
    return len(ids)


def _refresh_caches(loaded: LoadedGame) -> None:
    loaded.game.state = game_state(loaded.engine_game, loaded.scoreboard)
    for index, side in enumerate(loaded.sides):
        fresh = side_cache(loaded.engine_game, loaded.scoreboard, index)
        if stale := {name: value for name, value in fresh.items() if getattr(side, name) != value}:
            Side.objects.filter(pk=side.pk).update(**stale)
