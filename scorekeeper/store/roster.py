"""From typed names to a family's players."""

from collections.abc import Iterable
from itertools import count, islice

from scorekeeper.models import Family, FormerName, Import, Player
from scorekeeper.store.changes import family_change, share_family
from scorekeeper.store.computer_names import computer_name
from scorekeeper.store.names import alphabetical, name_key, tidy_name


def in_name_order(players: Iterable[Player]) -> list[Player]:
    """Sorts players for people to read. The database's own order puts Émile after Zoe."""
    return sorted(players, key=lambda player: alphabetical(player.name))


def players_named(
    family: Family, names: Iterable[str], *, imported_by: Import | None = None
) -> dict[str, Player]:
    """Returns the family's players by `name_key`, after making any of `names` that it lacks."""
    share_family(family)
    players = {player.key: player for player in family.players.all()}
    new: dict[str, Player] = {}
    for name in dict.fromkeys(names):
        if (key := name_key(name)) not in players and key not in new:
            new[key] = Player(family=family, name=tidy_name(name), key=key, imported_by=imported_by)
    if not new:
        return players
    with family_change(family):
        # Another phone may be adding the same names just now: one order avoids a deadlock.
        Player.objects.bulk_create([new[key] for key in sorted(new)], ignore_conflicts=True)
    return {player.key: player for player in family.players.all()}


def former_names(family: Family) -> dict[str, str]:
    """Returns a player's name today, by the key of each name that they had and nobody now has."""
    former = FormerName.objects.filter(player__family=family).order_by("pk")
    former = former.exclude(key__in=family.players.values("key"))
    return dict(former.values_list("key", "player__name"))


def computer_players(family: Family, seats: int) -> list[Player]:
    """Returns a player for each of a game's computer seats: "Computer", "Computer 2" and so on.

    Makes those that the family lacks, and passes over a name that one of its people has.
    """
    share_family(family)
    taken = set(family.players.people().values_list("key", flat=True))
    every_name = map(computer_name, count(1))
    names = islice((name for name in every_name if name_key(name) not in taken), seats)
    marks = {"is_computer": True, "retired": True, "is_guest": True}
    return [
        family.players.get_or_create(key=name_key(name), defaults={"name": name, **marks})[0]
        for name in names
    ]
