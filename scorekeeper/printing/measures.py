"""Estimates, in millimetres, for picking a layout that will fit. The stylesheets break the pages.

They are those of the worst case: A4's width, and DejaVu Sans, which is wide.
"""

import math
import unicodedata

PAGE_WIDTH = 186
PAGE_HEIGHTS = {"letter": 253, "a4": 271}
POINT = 0.353


def text_height(text: str, width: float, points: float, leading: float = 1.15) -> float:
    em = points * POINT
    return math.ceil(sum(map(_ems, text)) * em / width) * em * leading


def _ems(letter: str) -> float:
    if letter in "MWmw" or unicodedata.east_asian_width(letter) == "W":
        return 1.05
    return 0.78 if letter.isupper() else 0.35 if letter in " ,.:;fijlrt" else 0.68
