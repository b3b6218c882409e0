"""Finished games as the stats see them: streamed from the cached figures, with nothing scored."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import F, Q

from rules.words import side_name
from scorekeeper.games.cache import RoundFigures
from scorekeeper.models import RulesCopy, Seat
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

    @property
    def went_the_distance(self) -> bool:
        """Whether it was as long as its rules say, as far as can be told."""
        stayed = [side for side in self.sides if side.contends]
        if self.rules.target:
            return any(side.total >= self.rules.target for side in stayed)
        if not self.rules.rounds or not any(side.rounds for side in stayed):
            return True
        rounds = enumerate(zip(*(side.rounds for side in stayed), strict=True), start=1)
        return self.rules.rounds == max((n for n, scores in rounds if all(scores)), default=0)


# A row is one seat: its game's columns, its side's, then its player's.
_COLUMNS = (
    *("game_id", "game__played_on", "game__place", "game__rules_id", "game__totals_only"),
    *("side_id", "side__total", "side__won", "side__contends", "side__figures"),
    *("player_id", "player__name", "player__is_guest"),
)
_GAME, _SIDE, _PLAYER = itemgetter(slice(5)), itemgetter(slice(5, 10)), itemgetter(slice(10, None))


def read_results(games: GameQuerySet) -> Iterator[Result]:
    """Oldest first, undated games before all. The games come in one query, so of one moment."""
    copies = RulesCopy.objects.filter(pk__in=games.values("rules")).in_bulk()
    rules = {key: PlayedBy.of(copies.get(key)) for key in (*copies, None)}
    # A game by yet other rules may finish meanwhile. It expires these stats, so it can wait.
    games = games.finished().filter(Q(rules__in=copies) | Q(rules=None))
    seats = Seat.objects.filter(game__in=games).order_by(
        F("game__played_on").asc(nulls_first=True), "game_id", "side__position", "position"
    )
    rows = seats.values_list(*_COLUMNS).iterator(chunk_size=200)
    for (game_id, date, place, rules_id, totals_only), of_game in groupby(rows, _GAME):
        sides = [
            SideResult(
                tuple(Person(*_PLAYER(seat)) for seat in of_side),
                total,
                won,
                contends,
                [] if totals_only else [each and RoundFigures(*each) for each in figures],
            )
            for (_, total, won, contends, figures), of_side in groupby(of_game, _SIDE)
        ]
        yield Result(game_id, date, place, rules[rules_id], sides)
