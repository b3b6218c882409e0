"""What standings are ranked by."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import compress
from typing import NamedTuple


class Totals(NamedTuple):
    """A player's or a pair's games, added up. Points and wins include those for sitting out."""

    nights: int
    games: int
    sat_out: int
    points: int
    wins: float
    # Points ahead of the best other side at the table, over all games.
    lead: int
    # Zero for someone who has only sat out.
    best_game: int

    @property
    def average(self) -> int:
        return rounded(self.points, self.games + self.sat_out)

    @property
    def win_rate(self) -> float:
        return round(self.wins / (self.games + self.sat_out), 6)

    @classmethod
    def of(cls, nights: Sequence["Totals"]) -> "Totals":
        count, games, sat_out, points, wins, lead, best_games = zip(*nights, strict=True)
        return cls(
            nights=sum(count),
            games=sum(games),
            sat_out=sum(sat_out),
            points=sum(points),
            wins=round(sum(wins), 1),
            lead=sum(lead),
            best_game=max(compress(best_games, games), default=0),
        )


class Measure(StrEnum):
    """One of the figures of `Totals`. More is better."""

    POINTS = "points"
    WINS = "wins"
    AVERAGE = "average"
    WIN_RATE = "win_rate"
    GAMES = "games"
    LEAD = "lead"
    BEST_GAME = "best_game"


TIE_BREAKS = {
    Measure.POINTS: (Measure.WINS, Measure.LEAD, Measure.BEST_GAME),
    Measure.WINS: (Measure.POINTS, Measure.LEAD, Measure.BEST_GAME),
    Measure.AVERAGE: (Measure.WIN_RATE, Measure.GAMES, Measure.LEAD, Measure.BEST_GAME),
}


@dataclass(frozen=True)
class Method:
    """How a club ranks. The last two apply only to a season."""

    rank_by: Measure = Measure.POINTS
    by_pair: bool = False
    best_nights: int | None = None
    least_nights: int = 0

    @property
    def measures(self) -> tuple[Measure, ...]:
        """Each decides between those who are level on all before it."""
        return (self.rank_by, *TIE_BREAKS[self.rank_by])


def rounded(total: int, count: int) -> int:
    """Divides to the nearest whole number, a half going up. Ranks go by the figures shown."""
    return (2 * total + count) // (2 * count)
