"""Changing a family's players. Games point at the player, so their history follows them."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.db.models import F

from rules.text.words import listed
from scorekeeper.models import Family, Game, Night, OnlineTable, Player
from scorekeeper.players.merging import check_mergeable
from scorekeeper.store.changes import Refused, family_change
from scorekeeper.store.names import ADD_AN_INITIAL, name_key
from scorekeeper.store.roster import players_named


@transaction.atomic
def add_players(*, family: Family, names: Sequence[str]) -> list[Player]:
    """Adds those of `names` that the family lacks, and refuses if it lacks none."""
    known = set(family.players.values_list("key", flat=True))
    new = [player for key, player in players_named(family, names).items() if key not in known]
    if not new:
        there = "is already a player" if len(names) == 1 else "are already players"
        raise Refused(f"There {there} called {listed(names)}. {ADD_AN_INITIAL}")
    return new


def delete_player(*, player: Player) -> None:
    """Deletes a player who sits in no game, not even a deleted one."""
    try:
        with family_change(player.family):
            Player.objects.filter(pk=player.pk).delete()
    except IntegrityError:
        where = "a game" if player.seats.exists() else "a club night"
        raise Refused(
            f"{player} is in {where}, so can't be deleted. Retire them instead."
        ) from None


def update_player(*, player: Player, name: str, retired: bool, is_occasional: bool) -> None:
    with family_change(player.family):
        if name != player.name:
            Game.objects.filter(seats__player=player).redraw_boards()
            _rename_online(player, name)
            _remember_name(player, of=player)
        fields = {"name": name, "retired": retired, "is_guest": is_occasional}
        try:
            # A player who has been edited stays when their import is undone.
            Player.objects.filter(pk=player.pk).exclude(**fields).update(
                **fields, key=name_key(name), imported_by=None
            )
        except IntegrityError:
            taken = f"There is already a player called {name}."
            raise Refused(f"{taken} If they are one person, merge them below.") from None


def merge_players(*, player: Player, into: Player) -> None:
    """Gives every game of `player` to `into`, and deletes `player`."""
    with family_change(player.family):
        both = Player.objects.filter(family=player.family_id, pk__in=[player.pk, into.pk])
        if both.count() < 2:
            raise Refused("Those are no longer two players. Look at the list again.")
        check_mergeable(player, into)
        Game.objects.filter(seats__player=player).redraw_boards()
        player.seats.update(player=into)
        _rename_online(player, into.name)
        player.table_seats.update(player=into)
        player.games_sat_out.update(sitting_out=into)
        Night.objects.filter(attendances__player=player).update(version=F("version") + 1)
        player.attendances.update(player=into)
        player.places.update(player=into)
        player.partnered.exclude(player=into).update(partner=into)
        player.kept_apart.exclude(player=into).update(apart_from=into)
        player.merged.update(into=into)
        into.merged.create(uid=player.uid)
        player.former_names.update(player=into)
        _remember_name(player, of=into)
        if player.imported_by_id != into.imported_by_id:
            # Otherwise undoing one's import would erase the other too.
            both.update(imported_by=None)
        Player.objects.filter(pk=player.pk).delete()


def _remember_name(named: Player, *, of: Player) -> None:
    """Keeps the name that `named` has now as a former name, unless they have been deleted."""
    for key in Player.objects.filter(pk=named.pk).values_list("key", flat=True):
        of.former_names.filter(key=key).delete()
        of.former_names.create(key=key)


def _rename_online(player: Player, name: str) -> None:
    player.table_seats.update(name=name)
    OnlineTable.objects.filter(seats__player=player).update(version=F("version") + 1)
