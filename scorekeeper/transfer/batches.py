"""Going through a family's games a few at a time."""

import time
import uuid
from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from scorekeeper.models import Game
from scorekeeper.models.games import GameQuerySet

T = TypeVar("T")
_GAMES_AT_A_TIME = 500


def in_batches(
    games: GameQuerySet, uids: Collection[uuid.UUID] | None = None
) -> Iterator[list[Game]]:
    """Yields the games, or those of them that have these uids, in their order."""
    listed = games.values_list("pk", "uid") if uids is None or uids else ()
    ids = [pk for pk, uid in listed if uids is None or uid in uids]
    for some in split(ids):
        yield list(games.filter(pk__in=some))


def split(items: Sequence[T], cost: float = 1) -> list[Sequence[T]]:
    """Splits items into batches. `cost` is the work that one takes, where a game takes 1."""
    size = max(int(_GAMES_AT_A_TIME / cost), 1)
    return [items[start : start + size] for start in range(0, len(items), size)]


def pause_for_writers() -> None:
    # SQLite's waiting writers look for the lock ten times a second.
    time.sleep(0.15)
