"""Averages over rounds. Each leaves out the rounds that say nothing of it."""

from collections import defaultdict
from dataclasses import dataclass, field

from scorekeeper.stats.ratios import Ratio
from scorekeeper.stats.results import Person, Result, SideResult


@dataclass
class RoundAverages:
    points: Ratio = field(default_factory=Ratio)
    books: Ratio = field(default_factory=Ratio)
    clean_books: Ratio = field(default_factory=Ratio)
    went_out: Ratio = field(default_factory=Ratio)
    red_threes_caught: Ratio = field(default_factory=Ratio)

    def add(self, result: Result, side: SideResult) -> None:
        scored = points = itemised = books = clean = checked = caught = known = went_out = 0
        for index, own in enumerate(side.rounds):
            if own is None:
                continue
            scored += 1
            points += own.points
            if own.books is not None:
                itemised += 1
                books += own.books
                clean += own.clean_books or 0
            if own.red_threes_caught is not None:
                checked += 1
                caught += own.red_threes_caught
            # A bare total says nothing of going out, unless somebody in the round was marked.
            if own.books is not None or _somebody_went_out(result, index):
                known += 1
                went_out += own.went_out
        self.points.add(points, scored)
        self.books.add(books, itemised)
        self.clean_books.add(clean, books)
        self.red_threes_caught.add(caught, checked)
        self.went_out.add(went_out, known)

    def include(self, other: "RoundAverages") -> None:
        for name, share in vars(other).items():
            getattr(self, name).add(share.sum, of=share.of)


class Averages:
    """Round averages for each line-up and scoring, since partners share their side's rounds."""

    def __init__(self) -> None:
        self._kept: dict[tuple[frozenset[Person], str], RoundAverages] = defaultdict(RoundAverages)

    def add(self, result: Result) -> None:
        for side in result.sides:
            if any(side.rounds):
                self._kept[frozenset(side.players), result.rules.scoring].add(result, side)

    def of(self, player: Person) -> dict[str, RoundAverages]:
        """Returns a player's averages, by scoring."""
        own: dict[str, RoundAverages] = defaultdict(RoundAverages)
        for (line_up, scoring), averages in self._kept.items():
            if player in line_up:
                own[scoring].include(averages)
        return own


def _somebody_went_out(result: Result, index: int) -> bool:
    scores = (side.rounds[index] for side in result.sides)
    return any(each and each.went_out for each in scores)
