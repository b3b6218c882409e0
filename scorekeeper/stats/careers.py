"""One player's wins, streaks and ratings, built up a game at a time."""

import datetime
from collections import deque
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
        self.wins = Ratio()
        # Those with no computer in them. Only they move the rating and the streaks.
        self.rated_games = 0
        self.rating = NEWCOMER
        self.highest_rating = NEWCOMER
        # Wins in a row up to now, or losses in a row as a negative number.
        self.streak = 0
        self.longest_streak = 0
        # For each game in turn, 1 if it was won.
        self.results = bytearray()
        self.recent: deque[Appearance] = deque(maxlen=RECENT_GAMES)
        self._sampled: list[Appearance] = []
        self._sample_every = 1

    @property
    def games(self) -> int:
        return self.wins.of

    @property
    def standing(self) -> tuple[float, int]:
        """Sorts the standings, best first: by the share of games won, then by the most wins."""
        return -self.wins.sum / self.games, -self.wins.sum

    @property
    def history(self) -> list[Appearance]:
        """Evenly spaced games, and the last: every game, until there are too many to draw."""
        last = self.recent[-1]
        return [*(appearance for appearance in self._sampled if appearance is not last), last]

    def form(self, up_to: int, games: int) -> Ratio:
        """Returns the wins in the last `games` games, as they stood after game number `up_to`."""
        stretch = self.results[max(0, up_to - games) : up_to]
        return Ratio(stretch.count(1), len(stretch))

    def add(self, result: Result, side: SideResult, rating: float) -> None:
        self.wins.add(side.won)
        self.results.append(side.won)
        if not result.with_computer:
            self.rated_games += 1
            self.rating = round(rating)
            self.highest_rating = max(self.highest_rating, self.rating)
            self.streak = max(self.streak, 0) + 1 if side.won else min(self.streak, 0) - 1
            self.longest_streak = max(self.longest_streak, self.streak)
        self.recent.append(
            Appearance(self.games, result.game_id, result.date, side.won, self.rating)
        )
        self._sample(self.recent[-1])

    def _sample(self, appearance: Appearance) -> None:
        if appearance.number % self._sample_every == 0:
            self._sampled.append(appearance)
        if len(self._sampled) == _MAX_POINTS_DRAWN:
            self._sampled = self._sampled[1::2]
            self._sample_every *= 2
