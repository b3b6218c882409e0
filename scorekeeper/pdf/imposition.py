"""Where a document's pages go on the paper.

A template asks for one of these with <meta name="imposition" content="booklet">.
"""

from collections.abc import Callable
from typing import NamedTuple


class Placed(NamedTuple):
    """A page, counted from 0, moved by so many of its own widths and heights."""

    page: int
    right: float = 0
    down: float = 0


# One side of a sheet of paper.
Side = list[Placed]


def in_order(count: int) -> list[Side]:
    return [[Placed(page)] for page in range(count)]


def two_up(count: int) -> list[Side]:
    """Repeats the left half of each page on its right."""
    return [[Placed(page, right) for right in (0, 0.5)] for page in range(count)]


def four_up(count: int) -> list[Side]:
    """Repeats the top left quarter of each page in the other three."""
    corners = [(right, down) for down in (0, 0.5) for right in (0, 0.5)]
    return [[Placed(page, *corner) for corner in corners] for page in range(count)]


def booklet(count: int) -> list[Side]:
    """Pairs pages so that the sheets, printed on both sides and folded together, read in order.

    The page before the back cover is a filler. It is used as often as it takes to complete the
    last sheet, which may be not at all.
    """
    *pages, filler, back = range(count)
    pages += [filler] * (-(count - 1) % 4) + [back]
    sides = []
    for side in range(len(pages) // 2):
        early, late = pages[side], pages[-1 - side]
        left, right = (early, late) if side % 2 else (late, early)
        sides.append([Placed(left), Placed(right, 1)])
    return sides


IMPOSITIONS: dict[str, Callable[[int], list[Side]]] = {
    "": in_order,
    "two-up": two_up,
    "four-up": four_up,
    "booklet": booklet,
}
