"""The draw on a set of numbered cards, which are printed before anyone knows who is coming.

Clubs keep these cards, so what this returns may never change. A change to the search that moves
the digests in tests/rules/draws/test_numbered.py must leave the old search to this function.
"""

from functools import lru_cache

from rules.draws.night import draw
from rules.draws.seating import Sitting


@lru_cache(maxsize=16)
def numbered(players: int, games: int) -> tuple[Sitting, ...]:
    """Seats the numbers from 1 with rotating partners, at tables of four. Raises DrawError."""
    return tuple(draw(range(1, players + 1), games, seed=0))
