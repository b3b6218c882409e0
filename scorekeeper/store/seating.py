"""How players in seating order fall into sides. Partners never sit next to each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import rules
from rules.text.words import listed

T = TypeVar("T")

MIN_PLAYERS = 2
MAX_PLAYERS = 12


@dataclass(frozen=True)
class Split:
    # "partners" and "singles" keep their meaning when a player is added.
    value: str
    label: str
    sides: int
    # The last player in the order sits this game out, and the others do so in turn.
    one_sits_out: bool = False


def into_sides(seated: Sequence[T], sides: int) -> list[Sequence[T]]:
    return [seated[side::sides] for side in range(sides)]


def splits(players: int) -> list[Split]:
    """Lists the ways to divide the players: partners, singles, then larger or uneven sides."""
    found = [Split("singles", "Singles", players)]
    if players >= 4 and players % 2 == 0:
        found.insert(0, Split("partners", "Partners", players // 2))
    for sides in range(2, (players + 1) // 2 + 1):
        if sides * 2 != players:
            sizes = [str(len(side)) for side in into_sides(range(players), sides)]
            even = players % sides == 0
            label = f"{sides} sides of {sizes[0]}" if even else f"Sides of {listed(sizes)}"
            found.append(Split(str(sides), label, sides))
    return found


def splits_sitting_out(players: int) -> list[Split]:
    """Lists the even sides of two or three that an odd number can make, if one sits out."""
    if players < 5 or players % 2 == 0:
        return []
    playing = players - 1
    found = [Split("partners-in-turn", "Partners, one sits out", playing // 2, one_sits_out=True)]
    if playing % 3 == 0:
        found.append(
            Split("threes-in-turn", "Threes, one sits out", playing // 3, one_sits_out=True)
        )
    return found


def offered_splits(players: int) -> list[Split]:
    """Lists every way to divide the players, in the order that New game offers them."""
    first, *others = splits(players)
    return [first, *splits_sitting_out(players), *others]


def usual_split(players: int, profile: rules.Profile) -> Split:
    offered = splits(players)
    size = profile.table.side_size
    fitting = (split for split in offered if split.sides * size == players)
    return next(fitting, offered[0])
