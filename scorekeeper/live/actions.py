"""A game's two invitations."""

from django.db import transaction

from scorekeeper.models import Game
from scorekeeper.models.tokens import new_code, new_token
from scorekeeper.store.changes import commit_change, lock_game


@transaction.atomic
def renew_code(*, game: Game) -> None:
    """Gives a new code to a game whose last one lapsed. Its guests stay in."""
    game = lock_game(game)
    if not game.live_code:
        _give_new_code(game)


@transaction.atomic
def reset_code(*, game: Game) -> None:
    """Signs every guest out, and shuts their way back in by "Play again"."""
    game = lock_game(game)
    Game.objects.filter(rematch=game).update(rematch=None)
    game.guest_key = new_token()
    _give_new_code(game, "guest_key", event="The table's code was reset.")


@transaction.atomic
def reset_watch_link(*, game: Game) -> None:
    game = lock_game(game)
    game.watch_token = new_token()
    commit_change(game, "watch_token", event="The link for watching was reset.")


def _give_new_code(game: Game, *fields: str, event: str = "") -> None:
    commit_change(game, *fields, event=event)
    game.code = new_code()
    game.save(update_fields=["code"])
