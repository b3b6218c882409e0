"""From typed names to a family's players."""

from collections.abc import Iterable

from scorekeeper.models import Family, Import, Player
from scorekeeper.store.changes import family_change, share_family
from scorekeeper.store.names import name_key, tidy_name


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
