"""From typed names to a family's players."""

from collections.abc import Iterable

from scorekeeper.models import Family, Import, Player
from scorekeeper.store.changes import family_change
from scorekeeper.store.names import name_key, tidy_name


def players_named(
    family: Family, names: Iterable[str], *, imported_by: Import | None = None
) -> dict[str, Player]:
    """Returns the family's players by `name_key`, after making any of `names` that it lacks."""
    players = {player.key: player for player in family.players.all()}
    new: dict[str, Player] = {}
    for name in dict.fromkeys(names):
        if (key := name_key(name)) not in players and key not in new:
            new[key] = Player(family=family, name=tidy_name(name), key=key, imported_by=imported_by)
    if not new:
        return players
    with family_change(family):
        # Another phone may be adding the same name just now.
        Player.objects.bulk_create(new.values(), ignore_conflicts=True)
    return {player.key: player for player in family.players.all()}
