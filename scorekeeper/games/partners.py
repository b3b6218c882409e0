"""Seating partners who were typed together. static/js/new_game/partners.js is its twin."""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest

from scorekeeper.store.seating import into_sides
from scorekeeper.web.name_lists import split_names

_AGAINST = re.compile(r"\s(?:vs\.?|versus|against)\s", re.IGNORECASE)
_BETWEEN_SIDES = re.compile(r"[;\n\t]|,(?!\s*(?:[JS]r|II|III|IV)\b)", re.IGNORECASE)
_AND = re.compile(r"\sand\s", re.IGNORECASE)


def as_a_list(text: str) -> str:
    """Puts a semicolon for "vs" or "against", which are no part of a name."""
    return _AGAINST.sub("; ", text)


def typed_partners(text: str, known: Collection[str]) -> list[list[str]]:
    """Returns the sides in "Ann & Bob, Cy & Dee", and none in a list: "Ann, Bob, Cy & Dee"."""
    # Beside &, "and" stands between the sides.
    pieces = _BETWEEN_SIDES.split(_AND.sub(";", text) if "&" in text else text)
    sides = [names for piece in pieces if (names := split_names(piece, known))]
    is_same = [name for side in sides for name in side] == split_names(text, known)
    return sides if is_same and all(len(side) > 1 for side in sides) else []


def seat_partners(
    seated: Sequence[str], partners: Sequence[Sequence[str]]
) -> tuple[list[str], str] | None:
    """Returns the order and the split that keep partners together, or None if none does.

    Everyone else makes up sides of the same size, in the order that they sit.
    """
    sides = [side for side in partners if set(side) <= set(seated)]
    taken = [name for side in sides for name in side]
    if not sides or len(set(taken)) < len(taken):
        return None
    others, size = [name for name in seated if name not in taken], max(map(len, sides))
    sides += into_sides(others, len(others) // size)
    if len(others) % size or len(sides) < 2 or size - min(map(len, sides)) > 1:
        return None
    sides.sort(key=lambda side: (-len(side), min(map(seated.index, side))))
    order = [name for turn in zip_longest(*sides) for name in turn if name]
    return order, "partners" if size == 2 else str(len(sides))
