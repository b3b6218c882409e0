"""One player's wins, streaks and ratings, built up a game at a time."""

import datetime
import math
from array import array
from typing import NamedTuple

from scorekeeper.stats.ratings import NEWCOMER
from scorekeeper.stats.ratios import Ratio
from scorekeeper.stats.results import Person, Result, SideResult

RECENT_GAMES = 10
_MAX_POINTS_DRAWN = 120


class Appearance(NamedTuple):
    """A game that a player was in, and their rating after it."""

    number: int
    game_id: int
    date: datetime.date | None
    won: bool
    rating: int


class Career:
    def __init__(self, player: Person) -> None:
        self.player = player
        # Those with no computer in them. Only they move the rating and the streaks.
        self.rated_games = 0
        self.rating = NEWCOMER
        # Wins in a row up to now, or losses in a row as a negative number.
        self.streak = 0
        self.longest_streak = 0
        # Each has a place for every game. Arrays keep a checkpoint small, and quick to load.
        self._won = bytearray()
        self._game_ids = array("q")
        self._days = array("i")
        self._ratings = array("i")

    @property
    def games(self) -> int:
        return len(self._won)

    @property
    def wins(self) -> Ratio:
        return Ratio(self._won.count(1), self.games)

    @property
    def standing(self) -> tuple[float, int]:
        """Sorts the standings, best first: by the share of games won, then by the most wins."""
        return -self.wins.sum / self.games, -self.wins.sum

    @property
    def highest_rating(self) -> int:
        return max(NEWCOMER, *self._ratings)

    @property
    def recent(self) -> list[Appearance]:
        return self._appearances(range(1, self.games + 1)[-RECENT_GAMES:])

    @property
    def history(self) -> list[Appearance]:
        """Evenly spaced games, up to the last: every game, until there are too many to draw."""
        every = math.ceil(self.games / _MAX_POINTS_DRAWN)
        return self._appearances(range(self.games, 0, -every)[::-1])

    def form(self, up_to: int, games: int) -> Ratio:
        """Returns the wins in the last `games` games, as they stood after game number `up_to`."""
        stretch = self._won[max(0, up_to - games) : up_to]
        return Ratio(stretch.count(1), len(stretch))

    def add(self, result: Result, side: SideResult, rating: float) -> None:
        if not result.with_computer:
            self.rated_games += 1
            self.rating = round(rating)
            if side.won:
                self.streak = self.streak + 1 if self.streak > 0 else 1
                if self.streak > self.longest_streak:
                    self.longest_streak = self.streak
            else:
                self.streak = self.streak - 1 if self.streak < 0 else -1
        self._won.append(side.won)
        self._game_ids.append(result.game_id)
        self._days.append(result.date.toordinal() if result.date else 0)
        self._ratings.append(self.rating)

    def _appearances(self, numbers: range) -> list[Appearance]:
        return [
            Appearance(
                number,
                self._game_ids[number - 1],
                datetime.date.fromordinal(day) if (day := self._days[number - 1]) else None,
                bool(self._won[number - 1]),
                self._ratings[number - 1],
            )
            for number in numbers
        ]
