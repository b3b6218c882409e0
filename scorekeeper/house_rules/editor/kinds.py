"""The kinds of book and bonus that the presets know, and keys for a family's own."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache
from typing import Literal

from django.utils.text import slugify

import rules
from rules.own_words import cards_caught_in
from rules.profile import RED_THREE, RED_THREE_CAUGHT
from rules.rules_of_scoring import Kind

Kinds = Literal["books", "bonuses"]

# A new kind's key is like `_1` until it is saved. No real key starts with this.
NEW = "_"
_RED_THREES = re.compile(r"(laid |caught )?red (three|3)s?( (laid|caught|left)\b.*)?")


@cache
def known_kinds(kinds: Kinds) -> dict[str, Kind]:
    """Returns the presets' kinds by key.

    Each has its commonest name, and is as the first preset with that name has it.
    """
    presets = map(rules.preset, rules.preset_keys())
    every: list[Kind] = [kind for preset in presets for kind in getattr(preset, kinds)]
    names = Counter(kind.name for kind in every)
    return {
        key: max((kind for kind in every if kind.key == key), key=lambda kind: names[kind.name])
        for key in dict.fromkeys(kind.key for kind in every)
    }


def key_for(kinds: Kinds, name: str, points: int, taken: Collection[str]) -> str:
    """Picks a new kind's key.

    A familiar one gets the key by which game files and the stats know it.
    """
    words = _words(name)
    known = known_kinds(kinds).values()
    usual = [kind.key for kind in known if words in (_words(kind.name), _words(kind.many))]
    if kinds == "bonuses" and _RED_THREES.fullmatch(words):
        usual = [RED_THREE_CAUGHT if points < 0 or "caught" in words else RED_THREE]
    if kinds == "bonuses" and points < 0 and cards_caught_in(name) == ("red3",):
        usual = [RED_THREE_CAUGHT]
    stem = words.replace(" ", "_")[:30]
    if not stem[:1].isalpha():
        stem = f"own_{stem}".rstrip("_")
    numbered = (f"{stem}_{n}" for n in range(2, len(taken) + 3))
    return next(key for key in (*usual, stem, *numbered) if key not in taken)


def _words(name: str) -> str:
    return slugify(name).replace("-", " ")
