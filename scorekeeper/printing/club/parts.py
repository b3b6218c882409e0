"""Splitting a long sheet into PDFs that are each made well within the worker's time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")
# The time to lay a sheet out goes by its tables' cells.
MAX_CELLS = 2000


@dataclass(frozen=True)
class Part(Generic[Item]):
    items: Sequence[Item]
    # Such as "Alice to Fay"; blank if it is the whole sheet.
    label: str


def in_parts(
    items: Sequence[Item], *, cells_each: int, name: Callable[[Item], str]
) -> list[Part[Item]]:
    """Splits items into the fewest parts, of much the same size. No items give no parts."""
    most = max(MAX_CELLS // cells_each // 2, 1) * 2
    if len(items) <= most:
        return [Part(items, "")] if items else []
    # Even, since cards stand two abreast.
    size = math.ceil(len(items) / math.ceil(len(items) / most) / 2) * 2
    runs = (items[start : start + size] for start in range(0, len(items), size))
    return [Part(run, f"{name(run[0])} to {name(run[-1])}") for run in runs]
