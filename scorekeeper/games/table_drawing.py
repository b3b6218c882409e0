"""Where each player is drawn round the table of a new game."""

from collections.abc import Sequence
from typing import NamedTuple

# The long edges hold this many names each, on the narrowest phone.
_ALONG_AN_EDGE = 3


class Chair(NamedTuple):
    name: str
    side: int


def round_the_table(seating: Sequence[tuple[str, int]]) -> dict[str, list[Chair]]:
    """Spreads players clockwise from the near edge. With an even number, each faces another."""
    chairs = [Chair(name, side) for name, side in seating]
    at_an_end = 0 if len(chairs) < 3 else max(1, (len(chairs) + 1) // 2 - _ALONG_AN_EDGE)
    near = max(1, len(chairs) // 2 - at_an_end)
    left, far = near + at_an_end, len(chairs) - at_an_end
    return {
        "near": chairs[:near],
        "left": chairs[near:left],
        "far": chairs[left:far],
        "right": chairs[far:],
    }
