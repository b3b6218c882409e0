"""Changing a family's players. Games point at the player, so their history follows them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, transaction
from django.utils.formats import date_format

from rules.words import counted
from scorekeeper.games.changes import Refused
from scorekeeper.models import Family, Game, Player
from scorekeeper.names import name_key


@transaction.atomic
def add_player(*, family: Family, name: str) -> Player:
    with _name_not_taken(name, "If two people share a name, add an initial."):
        return family.players.create(name=name, key=name_key(name))


@transaction.atomic
def describe_player(*, player: Player, name: str, retired: bool, is_guest: bool) -> None:
    if name != player.name:
        Game.objects.filter(seats__player=player).redraw_boards()
    with _name_not_taken(name, "If they are one person, merge them below."):
        Player.objects.filter(pk=player.pk).update(
            name=name, key=name_key(name), retired=retired, is_guest=is_guest
        )
    player.family.expire_stats()


@transaction.atomic
def merge_players(*, player: Player, into: Player) -> None:
    """`into` takes over every game of `player`, who is then no more."""
    both = Player.objects.filter(family=player.family_id, pk__in=[player.pk, into.pk])
    if len(both.select_for_update().order_by("pk")) < 2:
        raise Refused("Those are no longer two players. Look at the list again.")
    check_mergeable(player, into)
    Game.objects.filter(seats__player=player).redraw_boards()
    player.seats.update(player=into)
    Player.objects.filter(pk=player.pk).delete()
    player.family.expire_stats()


def check_mergeable(player: Player, into: Player) -> None:
    """Deleted games count too, since they can be brought back."""
    shared = Game.objects.filter(seats__player=player).filter(seats__player=into)
    if (game := shared.newest_first().first()) is None:
        return
    which = "a deleted game" if game.deleted_at else "the same game"
    when = f" on {date_format(game.played_on, 'F j, Y')}" if game.played_on else ""
    more = f", and in {counted(n, 'other')}" if (n := shared.count() - 1) else ""
    raise Refused(f"{player} and {into} can't be one person: both sat in {which}{when}{more}.")


@contextmanager
def _name_not_taken(name: str, advice: str) -> Iterator[None]:
    """The database decides, so that two phones can't both take a name."""
    try:
        yield
    except IntegrityError:
        raise Refused(f"There is already a player called {name}. {advice}") from None
