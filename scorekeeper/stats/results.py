"""Finished games as the stats see them: streamed from the cached figures, with nothing scored."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import F

from rules.words import side_name
from scorekeeper.games.cache import RoundFigures
from scorekeeper.models import Seat
from scorekeeper.models.games import GameQuerySet
from scorekeeper.stats.rule_groups import PlayedBy


class Person(NamedTuple):
    id: int
    name: str
    is_guest: bool


@dataclass(frozen=True, slots=True)
class SideResult:
    players: tuple[Person, ...]
    total: int
    won: bool
    contends: bool
    # A place for each round, None where this side has no score. Empty if only totals were kept.
    rounds: list[RoundFigures | None]

    @property
    def name(self) -> str:
        return side_name(player.name for player in self.players)

    @property
    def regulars(self) -> list[Person]:
        return [player for player in self.players if not player.is_guest]

    @property
    def finish(self) -> tuple[bool, int]:
        """Higher is better. A side that dropped out finishes behind all who stayed."""
        return self.contends, self.total


@dataclass(frozen=True, slots=True)
class Result:
    game_id: int
    date: datetime.date | None
    place: str
    rules: PlayedBy
    sides: list[SideResult]


_COLUMNS = (
    *("game_id", "game__played_on", "game__place", "game__totals_only"),
    *(f"game__rules__{column}" for column in PlayedBy.COLUMNS),
    *("side_id", "side__total", "side__won", "side__contends", "side__figures"),
    *("player_id", "player__name", "player__is_guest"),
)


def read_results(games: GameQuerySet) -> Iterator[Result]:
    """Oldest first, undated games before all. One query, so one moment's view of the family."""
    seats = Seat.objects.filter(game__in=games.finished()).order_by(
        F("game__played_on").asc(nulls_first=True), "game_id", "side__position", "position"
    )
    rows = seats.values_list(*_COLUMNS, named=True).iterator(chunk_size=200)
    for _, of_game in groupby(rows, attrgetter("game_id")):
        yield _result(list(of_game))


def _result(seats: list[Any]) -> Result:
    first = seats[0]
    rules = PlayedBy.of(
        first.game__rules__name,
        first.game__rules__scoring_fingerprint,
        first.game__rules__game_fingerprint,
    )
    sides = [_side(list(of_side)) for _, of_side in groupby(seats, attrgetter("side_id"))]
    return Result(first.game_id, first.game__played_on, first.game__place, rules, sides)


def _side(seats: list[Any]) -> SideResult:
    first = seats[0]
    figures = [] if first.game__totals_only else first.side__figures
    return SideResult(
        tuple(Person(seat.player_id, seat.player__name, seat.player__is_guest) for seat in seats),
        first.side__total,
        first.side__won,
        first.side__contends,
        [each and RoundFigures(*each) for each in figures],
    )
