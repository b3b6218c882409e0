"""One player's figures, built up a game at a time."""

import datetime
from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.stats.ratings import NEWCOMER
from scorekeeper.stats.results import Person, Result, SideResult
from scorekeeper.stats.shares import Share

RECENT_GAMES = 10
_MOST_RATING_POINTS = 120


class Outing(NamedTuple):
    """A game that a player was in, and their rating after it."""

    number: int
    game_id: int
    date: datetime.date | None
    won: bool
    rating: int


@dataclass
class RoundAverages:
    """A player's sides' rounds under one scoring. Each figure leaves out rounds that lack it."""

    points: Share = field(default_factory=Share)
    books: Share = field(default_factory=Share)
    clean_books: Share = field(default_factory=Share)
    went_out: Share = field(default_factory=Share)
    red_threes_caught: Share = field(default_factory=Share)

    def add(self, result: Result, side: SideResult) -> None:
        for index, own in enumerate(side.rounds):
            if own is None:
                continue
            self.points.add(own.points)
            if own.books is not None:
                self.books.add(own.books)
                self.clean_books.add(own.clean_books or 0, of=own.books)
            if own.red_threes_caught is not None:
                self.red_threes_caught.add(own.red_threes_caught)
            # A bare total says nothing of going out, unless somebody in the round was marked.
            table = (each.rounds[index] for each in result.sides)
            if own.books is not None or any(each and each.went_out for each in table):
                self.went_out.add(own.went_out)


class Career:
    def __init__(self, player: Person) -> None:
        self.player = player
        self.wins = Share()
        self.rating = NEWCOMER
        self.highest_rating = NEWCOMER
        # Wins in a row up to now, or losses in a row as a negative number.
        self.streak = 0
        self.longest_streak = 0
        self.recent: deque[Outing] = deque(maxlen=RECENT_GAMES)
        self.by_scoring: dict[str, RoundAverages] = defaultdict(RoundAverages)
        self._sampled: list[Outing] = []
        self._sample_every = 1

    @property
    def games(self) -> int:
        return self.wins.of

    @property
    def in_a_row(self) -> int:
        return abs(self.streak)

    @property
    def rating_history(self) -> list[Outing]:
        """Evenly spaced games, and the last: every game, until there are too many to draw."""
        last = self.recent[-1]
        return [*(outing for outing in self._sampled if outing is not last), last]

    def add(self, result: Result, side: SideResult, rating: float) -> None:
        self.wins.add(side.won)
        self.rating = round(rating)
        self.highest_rating = max(self.highest_rating, self.rating)
        self.streak = max(self.streak, 0) + 1 if side.won else min(self.streak, 0) - 1
        self.longest_streak = max(self.longest_streak, self.streak)
        self.recent.append(Outing(self.games, result.game_id, result.date, side.won, self.rating))
        self._sample(self.recent[-1])
        if any(side.rounds):
            self.by_scoring[result.rules.scoring].add(result, side)

    def _sample(self, outing: Outing) -> None:
        if outing.number % self._sample_every == 0:
            self._sampled.append(outing)
        if len(self._sampled) == _MOST_RATING_POINTS:
            self._sampled = self._sampled[1::2]
            self._sample_every *= 2
