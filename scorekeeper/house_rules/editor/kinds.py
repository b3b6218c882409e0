"""The kinds of book and bonus that the presets know, and keys for a family's own."""

import re
from collections.abc import Collection
from functools import cache
from typing import Literal

from django.utils.text import slugify

import rules
from rules.profile import RED_THREE, RED_THREE_CAUGHT
from rules.rules_of_scoring import Kind

Kinds = Literal["books", "bonuses"]

# A new kind goes by `_1` until it is saved under a name. No real key begins so.
NEW = "_"
_RED_THREES = re.compile(r"(laid |caught )?red (three|3)s?( (laid|caught|left)\b.*)?")


@cache
def known_kinds(kinds: Kinds) -> dict[str, Kind]:
    """By key, each as the first preset to have it has it."""
    known: dict[str, Kind] = {}
    for key in rules.preset_keys():
        for kind in getattr(rules.preset(key), kinds):
            known.setdefault(kind.key, kind)
    return known


def key_for(kinds: Kinds, name: str, points: int, taken: Collection[str]) -> str:
    """A familiar thing gets its usual key, by which game files and the stats know it."""
    words = _words(name)
    known = known_kinds(kinds).values()
    usual = [kind.key for kind in known if words in (_words(kind.name), _words(kind.many))]
    if kinds == "bonuses" and _RED_THREES.fullmatch(words):
        usual = [RED_THREE_CAUGHT if points < 0 or "caught" in words else RED_THREE]
    stem = words.replace(" ", "_")[:30]
    if not stem[:1].isalpha():
        stem = f"own_{stem}".rstrip("_")
    numbered = (f"{stem}_{n}" for n in range(2, len(taken) + 3))
    return next(key for key in (*usual, stem, *numbered) if key not in taken)


def _words(name: str) -> str:
    return slugify(name).replace("-", " ")
