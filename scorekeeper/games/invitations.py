"""A game's two invitations, and the phones that came in by them."""

from django.db import transaction

from scorekeeper.models import Game, Visit
from scorekeeper.models.tokens import new_code, new_token
from scorekeeper.store.changes import commit_change, lock_family, lock_game
from scorekeeper.store.visits import games_leading_to, visits_reaching


@transaction.atomic
def renew_code(*, game: Game) -> None:
    """Gives a new code to a game whose last one lapsed. Its guests stay in."""
    game = lock_game(game)
    if not game.live_code:
        _give_new_code(game)


@transaction.atomic
def reset_code(*, game: Game) -> None:
    """Replaces a game's code and those that lead to it by "Play again", and signs guests out."""
    lock_family(game.family)
    game = lock_game(game)
    game.guest_key = new_token()
    _give_new_code(game, "guest_key", event="The table's code was reset.")
    for earlier in games_leading_to(game):
        earlier.guest_key, earlier.code = new_token(), earlier.live_code and new_code()
        earlier.save(update_fields=["guest_key", "code"])
    _end_visits(game, Visit.Kind.GUEST)


@transaction.atomic
def reset_watch_link(*, game: Game) -> None:
    """Does for watchers and their links what `reset_code` does for guests."""
    lock_family(game.family)
    game = lock_game(game)
    game.watch_token = new_token()
    commit_change(game, "watch_token", event="The link for watching was reset.")
    for earlier in games_leading_to(game):
        earlier.watch_token = new_token()
        earlier.save(update_fields=["watch_token"])
    _end_visits(game, Visit.Kind.WATCHER)


@transaction.atomic
def remove_guest(*, game: Game, phone: str) -> None:
    """Signs one guest out of all the family's games, and replaces the codes that they may know.

    Other guests stay in.
    """
    lock_family(game.family)
    game = lock_game(game)
    visits = Visit.objects.filter(game__family=game.family_id, kind=Visit.Kind.GUEST, phone=phone)
    commit_change(game, event="A guest was removed.")
    for known in {game, *games_leading_to(game), *Game.objects.filter(visits__in=visits)}:
        if known.live_code:
            known.code = new_code()
            known.save(update_fields=["code"])
    visits.end()


def _end_visits(game: Game, kind: Visit.Kind) -> None:
    """Ends the visits that reach a game, along with those they carried over from or to."""
    keys = list(visits_reaching(game, kind).values_list("key", flat=True))
    Visit.objects.filter(game__family=game.family_id, kind=kind, key__in=keys).end()


def _give_new_code(game: Game, *fields: str, event: str = "") -> None:
    commit_change(game, *fields, event=event)
    game.code = new_code()
    game.save(update_fields=["code"])
