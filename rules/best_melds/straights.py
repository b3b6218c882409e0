"""The straights in a hand, which is held as a string for each rank with a mark for each card.

A mark is the card's suit, else the first letter of its colour, else "?".
"""

from collections.abc import Iterator

from rules.playing_cards import PlayingCard
from rules.rules_of_play import Melds

Marks = tuple[str, ...]

# The marks that fit a straight of each suit. Exact suits go first, since the others fit more.
_FITS = ("hr?", "dr?", "cb?", "sb?")


def mark(card: PlayingCard) -> str:
    return card.suit or card.colour[:1] or "?"


def lengths(melds: Melds) -> range:
    """The lengths that a new straight may have."""
    if not melds.straights:
        return range(0)
    return range(max(melds.least_cards, 2), (melds.most_cards or 11) + 1)


def straights_from(held: Marks, sizes: range) -> Iterator[str]:
    """Lists the straights that start at the first rank held, each as its cards' marks."""
    for fits in _FITS if sizes else ():
        run = ""
        for marks in held[: sizes[-1]]:
            if not (found := next((fit for fit in fits if fit in marks), "")):
                break
            run += found
            if len(run) in sizes:
                yield run


def without(held: Marks, run: str) -> Marks:
    taken = (marks.replace(found, "", 1) for marks, found in zip(held, run, strict=False))
    return (*taken, *held[len(run) :])


def most_in_straights(held: Marks, sizes: range) -> list[int]:
    """For each rank, a number of its cards that straights can't use more than."""
    most = [0] * len(held)
    for fits in _FITS if sizes else ():
        fitting = [sum(map(marks.count, fits)) for marks in held]
        starts = range(len(held) - sizes[0] + 1)
        runs = [min(fitting[start : start + sizes[0]]) for start in starts]
        for place, count in enumerate(fitting):
            most[place] += min(count, sum(runs[max(place - sizes[0] + 1, 0) : place + 1]))
    return most
