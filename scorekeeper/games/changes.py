"""How every change to a game begins and ends, inside its action's transaction."""

import dataclasses

from django.db import transaction
from django.utils import timezone

from scorekeeper.games.cache import game_state, side_cache
from scorekeeper.games.sheet import Sheet, load_sheet, load_sheets
from scorekeeper.models import Event, Family, Game, Side

_GAMES_AT_A_TIME = 500


class Refused(Exception):
    """An action that can't be done. Its message is for the user."""


def lock(game: Game) -> Game:
    """The game as it now is, held against other writers until the transaction ends."""
    return Game.objects.select_for_update().get(pk=game.pk)


def publish(game: Game, *fields: str, event: str = "", sheet: Sheet | None = None) -> Sheet:
    """Saves `fields` of a locked game, brings its caches up to date and tells its boards.

    Pass `sheet` if one with the change in it is at hand. Returns the sheet, scored afresh.
    """
    was_finished = game.state == Game.State.FINISHED
    sheet = dataclasses.replace(sheet) if sheet else load_sheet(game)
    _refresh_caches(sheet)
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
    return sheet


def rebuild_caches(family: Family) -> int:
    ids = list(family.games.values_list("pk", flat=True))
    for start in range(0, len(ids), _GAMES_AT_A_TIME):
        with transaction.atomic():
            some = Game.objects.filter(pk__in=ids[start : start + _GAMES_AT_A_TIME])
            games = list(some.select_for_update())
            for sheet in load_sheets(games):
                _refresh_caches(sheet)
            Game.objects.bulk_update(games, ["state"])
    family.expire_stats()
    return len(ids)


def _refresh_caches(sheet: Sheet) -> None:
    sheet.game.state = game_state(sheet.played, sheet.standings)
    for index, side in enumerate(sheet.sides):
        fresh = side_cache(sheet.played, sheet.standings, index)
        if stale := {name: value for name, value in fresh.items() if getattr(side, name) != value}:
            Side.objects.filter(pk=side.pk).update(**stale)
