"""The size of a cheat sheet's type."""

import math
from collections.abc import Iterable

from rules.reference import Glance
from scorekeeper.pdf.paper import Paper
from scorekeeper.printing.measures import PAGE_HEIGHTS, PAGE_WIDTH, POINT, text_height

# Each is a class in print/cheat_sheet.css.
SIZES = (14, 13, 12, 11)
_TITLE, _TILES_ACROSS, _LEADING = 9, 5, 1.2


def type_size(glance: Glance, whose: str, paper: Paper) -> int:
    """Returns the largest size, in points, that keeps to one page; the smallest if none does."""
    fitting = (size for size in SIZES if _height(glance, whose, size) <= PAGE_HEIGHTS[paper])
    return next(fitting, SIZES[-1])


def _height(glance: Glance, whose: str, size: int) -> float:
    em = size * POINT

    def lines(texts: Iterable[object], share: float) -> float:
        width = share * PAGE_WIDTH - 2.5 * em
        return sum(text_height(str(text), width, size, _LEADING) + 0.3 * em for text in texts)

    headings = 5 if glance.written else 4
    tile = 2.4 * em + max(lines([opening], 1 / 3) for opening in glance.openings) + 4
    turn = (f"{step.verb} {step.rest}" for step in glance.turn)
    return (
        _TITLE
        + headings * 2.7 * em
        + tile * math.ceil(len(glance.openings) / _TILES_ACROSS)
        + max(lines(glance.cards, 0.4), lines(glance.books_and_bonuses, 0.58))
        + max(lines(glance.melds, 0.5), lines(glance.going_out, 0.5))
        + lines([f"{whose} · {glance.table}", *turn, *glance.written], 1)
    )
