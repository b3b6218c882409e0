"""Going through a family's games a few at a time."""

import uuid
from collections.abc import Collection, Iterator

from scorekeeper.models import Game
from scorekeeper.models.games import GameQuerySet

_GAMES_AT_A_TIME = 500


def in_batches(
    games: GameQuerySet, uids: Collection[uuid.UUID] | None = None
) -> Iterator[list[Game]]:
    """Yields the games, or those of them that have these uids, in their order."""
    listed = games.values_list("pk", "uid") if uids is None or uids else ()
    ids = [pk for pk, uid in listed if uids is None or uid in uids]
    for start in range(0, len(ids), _GAMES_AT_A_TIME):
        yield list(games.filter(pk__in=ids[start : start + _GAMES_AT_A_TIME]))
