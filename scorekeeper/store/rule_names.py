"""Names for a family's sets of rules, which must differ from each other and from the presets'."""

from collections.abc import Iterable, Iterator
from itertools import count

import rules
from scorekeeper.models import Family, HouseRules
from scorekeeper.store.names import MAX_NAME_LENGTH, name_key

FIRST_NAME = "Our house rules"
MAX_SETS = 50


def free_name(family: Family, wanted: str) -> str:
    taken = names_in_use(family.house_rules.all())
    return next(name for name in numbered(wanted) if name_key(name) not in taken)


def names_in_use(sets: Iterable[HouseRules]) -> set[str]:
    presets = (rules.preset(key).name for key in rules.preset_keys())
    return {name_key(name) for name in (*presets, *map(str, sets))}


def numbered(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        ending = f" ({number})"
        yield name[: MAX_NAME_LENGTH - len(ending)] + ending
