"""Estimates, in millimetres, for picking a layout that will fit. The stylesheets break the pages.

They are those of the worst case: A4's width, and DejaVu Sans, which is wide.
"""

import math
import unicodedata
from collections.abc import Iterable

PAGE_WIDTH = 186
PAGE_HEIGHTS = {"letter": 253, "a4": 271}
POINT = 0.353
# The smallest type, in points, that a player is asked to read.
READABLE = 11
NO_BREAK = "\N{NO-BREAK SPACE}"

_BOLD = 1.16
_EMS = {
    letter: ems
    for letters, ems in (
        ("ijl'IJ", 0.29),
        (f" {NO_BREAK},.·", 0.32),
        ("frt:;()-", 0.39),
        ("cksvxyz", 0.56),
        ("abdeghnopqu0123456789", 0.63),
        ("ABCEFKLPRSTVXYZ", 0.7),
        ("w&+−×=", 0.84),
        ("MWm", 0.99),
    )
    for letter in letters
}


def text_width(text: str, points: float = READABLE, *, bold: bool = False) -> float:
    return sum(map(_ems, text)) * points * POINT * (_BOLD if bold else 1)


def text_height(
    text: str, width: float, points: float = READABLE, leading: float = 1.15, *, bold: bool = False
) -> float:
    """Returns the height of a paragraph that wraps at its spaces, or inside too long a word."""
    lines, left = 0, 0.0
    for word in filter(None, text.split(" ")):
        length = text_width(word, points, bold=bold)
        if length > left:
            # A broken word leaves up to a letter's room at the end of each line.
            more = 1 if length <= width else math.ceil(length / (width - points * POINT))
            lines, left = lines + more, width if more == 1 else 0
        left -= length + text_width(" ", points, bold=bold)
    return lines * points * POINT * leading


def tallest(
    texts: Iterable[object], width: float, points: float = READABLE, *, bold: bool = False
) -> float:
    return max((text_height(str(text), width, points, bold=bold) for text in texts), default=0)


def _ems(letter: str) -> float:
    if unicodedata.east_asian_width(letter) == "W":
        return 1.05
    return _EMS.get(letter, 0.78 if letter.isupper() else 0.68)
