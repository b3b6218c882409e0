"""Seats a club night. The same arguments and seed always give the same draw.

>>> from rules.draws import draw
>>> night = draw(range(1, 14), games=3, seed=7)
>>> [(len(sitting.tables), len(sitting.out)) for sitting in night]
[(3, 1), (3, 1), (3, 1)]
"""

from rules.draws.mending import mend
from rules.draws.night import MAX_GAMES, MAX_PLAYERS, draw
from rules.draws.numbered import numbered
from rules.draws.seating import DrawError, Format, Seating, Sitting, Table

__all__ = [
    "MAX_GAMES",
    "MAX_PLAYERS",
    "DrawError",
    "Format",
    "Seating",
    "Sitting",
    "Table",
    "draw",
    "mend",
    "numbered",
]
