"""How one side did in one game, in the figures that a year's awards and story are made from."""

import datetime
from typing import cast

from scorekeeper.stats.records import deficit
from scorekeeper.stats.results import Result, SideResult


class Outing:
    """One side's part in a game that has a date."""

    def __init__(self, result: Result, side: SideResult) -> None:
        self.result, self.side = result, side
        self.date = cast(datetime.date, result.date)
        others = [other for other in result.sides if other is not side]
        rivals = [other for other in others if other.contends]
        self.has_rivals = bool(rivals)
        # Over the nearest side that stayed to the end. Negative for a side that was beaten.
        self.margin = side.total - max((other.total for other in rivals), default=side.total)
        self.won_outright = side.won and not any(other.won for other in others)
        self.furthest_behind = max((deficit(side, other) for other in rivals), default=0)

        scored = [each for each in side.rounds if each]
        self.has_rounds = bool(scored)
        self.is_itemised = self.has_rounds and all(each.books is not None for each in scored)
        self.books = sum(each.books or 0 for each in scored)
        self.clean_books = sum(each.clean_books or 0 for each in scored)
        self.went_out = sum(each.went_out for each in scored)
        # The points of each round in which it outscored every other side, by the round's index.
        self.rounds_won: dict[int, int] = {}
        for index, own in enumerate(side.rounds):
            theirs = [each.points for other in others if (each := other.rounds[index])]
            if own and theirs and own.points > max(theirs):
                self.rounds_won[index] = own.points

    @property
    def gap(self) -> float:
        """The margin as a share of the side's total, which compares under any rules."""
        if self.side.total <= 0 or not self.side.contends:
            return float("inf")
        return abs(self.margin) / self.side.total
