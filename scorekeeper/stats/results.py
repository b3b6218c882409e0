"""Finished games as the stats see them: streamed from the cached totals, with nothing scored."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import F, Q, TextField
from django.db.models.functions import Cast
from pydantic_core import from_json

from rules.text.words import side_name
from scorekeeper.models import RulesCopy, Seat
from scorekeeper.models.games import GameQuerySet
from scorekeeper.stats.rule_groups import RuleGroup
from scorekeeper.store.cache import NEVER_PLAYED, RoundSummary


class Person(NamedTuple):
    id: int
    name: str
    is_occasional: bool
    is_computer: bool = False


@dataclass(frozen=True, slots=True)
class SideResult:
    players: tuple[Person, ...]
    total: int
    won: bool
    contends: bool
    # A place for each round, None where this side has no score. Empty if only totals were kept.
    rounds: list[RoundSummary | None]

    @property
    def name(self) -> str:
        return side_name(player.name for player in self.players)

    @property
    def regulars(self) -> list[Person]:
        return [player for player in self.players if not player.is_occasional]

    @property
    def finish(self) -> tuple[bool, int]:
        """A sort key, where higher is better. A side that dropped out is behind all who stayed."""
        return self.contends, self.total


@dataclass(frozen=True, slots=True)
class Result:
    game_id: int
    date: datetime.date | None
    place: str
    rules: RuleGroup
    sides: list[SideResult]
    with_computer: bool = False
    # The game's, when it was read.
    version: int = 0

    @property
    def was_full_length(self) -> bool:
        """True if the game was as long as its rules say, as far as can be told."""
        stayed = [side for side in self.sides if side.contends]
        if self.rules.target:
            return any(side.total >= self.rules.target for side in stayed)
        if not self.rules.rounds or not any(side.rounds for side in stayed):
            return True
        rounds = enumerate(zip(*(side.rounds for side in stayed), strict=True), start=1)
        return self.rules.rounds == max((n for n, scores in rounds if all(scores)), default=0)


# The fields of a player that make a Person.
PERSON_FIELDS = ("id", "name", "is_guest", "is_computer")
# A row is one seat, with its game's columns, its side's and its player's.
_COLUMNS = (
    *("game_id", "game__played_on", "game__place", "game__rules_id"),
    *("game__totals_only", "game__with_computer", "game__version"),
    *("side_id", "side__total", "side__won", "side__contends", "figures_json"),
    *(f"player__{name}" for name in PERSON_FIELDS),
)


def read_results(games: GameQuerySet) -> Iterator[Result]:
    """Yields finished games, oldest first and undated before all, from one query."""
    copies = RulesCopy.objects.filter(pk__in=games.values("rules")).in_bulk()
    rules = {key: RuleGroup.of(copies.get(key)) for key in (*copies, None)}
    # A game by yet other rules may finish meanwhile. It expires these stats, so it can wait.
    games = games.finished().filter(Q(rules__in=copies) | Q(rules=None))
    seats = Seat.objects.filter(~NEVER_PLAYED, game__in=games).order_by(
        F("game__played_on").asc(nulls_first=True),
        "game__created_at",
        "game_id",
        "side__position",
        "position",
    )
    # As text, so that they are parsed once for a side, and not for each of its seats.
    seats = seats.annotate(figures_json=Cast("side__figures", TextField()))
    rows = seats.values_list(*_COLUMNS, named=True).iterator(chunk_size=200)
    for game_id, of_game in groupby(rows, attrgetter("game_id")):
        game, *_ = seated = list(of_game)
        yield Result(
            game_id,
            game.game__played_on,
            game.game__place,
            rules[game.game__rules_id],
            [_side_result(list(side)) for _, side in groupby(seated, attrgetter("side_id"))],
            game.game__with_computer or any(seat.player__is_computer for seat in seated),
            game.game__version,
        )


def _side_result(seats: Sequence[Any]) -> SideResult:
    side = seats[0]
    rounds = () if side.game__totals_only else from_json(side.figures_json)
    return SideResult(
        tuple(Person._make(seat[-len(PERSON_FIELDS) :]) for seat in seats),
        side.side__total,
        side.side__won,
        side.side__contends,
        [each and RoundSummary(**each) for each in rounds],
    )
