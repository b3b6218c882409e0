"""A rate or an average that remembers how many it rests on."""

import math
from dataclasses import dataclass

from rules.text.words import format_number

_Z_95 = 1.96


@dataclass(slots=True)
class Ratio:
    """A sum out of a count: 47 wins of 80 games, or 9,000 points over 6 rounds."""

    sum: int = 0
    of: int = 0

    def add(self, amount: int, of: int = 1) -> None:
        self.sum += amount
        self.of += of

    @property
    def mean(self) -> float | None:
        return self.sum / self.of if self.of else None

    @property
    def whole(self) -> int | None:
        return _rounded(self.sum, self.of)

    @property
    def percent(self) -> int | None:
        return _rounded(100 * self.sum, self.of)

    @property
    def of_games(self) -> str:
        """Wins in words: "3 of 5 games", "all 5 games" or "both games"."""
        games = f"{format_number(self.of)} games"
        if self.sum < self.of:
            return f"{format_number(self.sum)} of {games}"
        return {1: "the one game played", 2: "both games"}.get(self.of, f"all {games}")

    @property
    def at_least(self) -> float:
        """The rate that we can be sure of (Wilson's lower bound): 15 of 21 outranks 1 of 1."""
        if not self.sum:
            return 0
        spread = _Z_95 * math.sqrt(self.sum * (self.of - self.sum) / self.of + _Z_95**2 / 4)
        return (self.sum + _Z_95**2 / 2 - spread) / (self.of + _Z_95**2)


def _rounded(amount: int, of: int) -> int | None:
    """Divides, rounding halves up as with a pencil; `round` would make 62 of 62.5."""
    return (2 * amount + of) // (2 * of) if of else None
