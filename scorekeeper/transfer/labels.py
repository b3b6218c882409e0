"""A label says what a sheet's column holds, or a row on a paper sheet."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# What the user can say that a column holds. `name-2` and `score-2` say whose it is, too.
USES = {
    "side": "A side's scores",
    "name": "Players",
    "score": "Scores",
    "running": "Running totals",
    "total": "Totals",
    "base": "Bases",
    "count": "Counts",
    "bonus": "Points to add",
    "penalty": "Points to take off",
    "went-out": "Who went out",
    "round": "Rounds",
    "label": "What each row is",
    "game": "Game numbers",
    "date": "Dates",
    "place": "Places",
    "note": "Notes",
    "winner": "Winners",
    "other-names": "Other names",
    "ignore": "Not used",
}
PARTS = ("base", "count", "bonus", "penalty")
FIGURES = ("score", "running", "total", *PARTS)
_OF_A_SIDE = re.compile(rf"(name|{'|'.join(FIGURES)})-([1-9]\d?)", re.ASCII)


class Label(NamedTuple):
    # What the user's choice for it goes under: mostly its heading, in small letters.
    key: str
    heading: str
    use: str
    is_chosen: bool = False
    is_of_a_row: bool = False


class ShownCell(NamedTuple):
    text: str
    is_left_out: bool
    # Set in the first of the rows that have this name.
    label: Label | None = None


@dataclass(frozen=True)
class ShownTable:
    """The top of a table, for the preview."""

    title: str
    # Each column's letter, and its label.
    columns: Sequence[tuple[str, Label]]
    # Each row's number, and its cells.
    rows: Sequence[tuple[int, Sequence[ShownCell]]]
    rows_not_shown: int


def split_use(use: str) -> tuple[str, int | None]:
    """Splits `name-2` into its use and its side's number."""
    found = _OF_A_SIDE.fullmatch(use)
    return (found[1], int(found[2])) if found else (use, None)


def is_use(use: str) -> bool:
    return split_use(use)[0] in USES


def in_words(use: str) -> str:
    use, side = split_use(use)
    return f"Side {side} {USES[use].lower()}" if side else USES[use]


def uses_offered(label: Label, beside: Collection[Label]) -> list[str]:
    """Lists what a label may be changed to, given the others in its table."""
    if label.is_of_a_row:
        return [*FIGURES, "went-out", "ignore"]
    sides = max(split_use(each.use)[1] or 0 for each in beside)
    sides = max(sides, sum(each.use in ("side", "score") for each in beside))
    numbers = range(1, min(max(sides + 1, 2), 24) + 1)
    of_sides = (f"{use}-{number}" for number in numbers for use in ("name", "score"))
    return list(dict.fromkeys([label.use, *of_sides, *USES]))
