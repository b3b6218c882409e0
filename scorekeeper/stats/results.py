"""Reads finished games for the stats, from their cached totals, without scoring them again."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast
from pydantic_core import from_json

from rules.text.words import side_name
from scorekeeper.models import Player, RulesCopy, Seat
from scorekeeper.models.games import GameQuerySet
from scorekeeper.stats.rule_groups import RuleGroup
from scorekeeper.store.cache import NEVER_PLAYED, RoundSummary


class Person(NamedTuple):
    id: int
    name: str
    is_occasional: bool
    is_computer: bool = False


@dataclass(slots=True)
class SideResult:
    players: tuple[Person, ...]
    total: int
    won: bool
    contends: bool
    # A place for each round, None where this side has no score. Empty if only totals were kept.
    rounds: list[RoundSummary | None]
    regulars: list[Person] = field(init=False)
    # A sort key, where higher is better. A side that dropped out is behind all who stayed.
    finish: tuple[bool, int] = field(init=False)

    def __post_init__(self) -> None:
        self.regulars = [player for player in self.players if not player.is_occasional]
        self.finish = self.contends, self.total

    @property
    def name(self) -> str:
        return side_name(player.name for player in self.players)


@dataclass(slots=True)
class Result:
    game_id: int
    date: datetime.date | None
    place: str
    rules: RuleGroup
    sides: list[SideResult]
    with_computer: bool = False

    @property
    def was_full_length(self) -> bool:
        """True if the game was as long as its rules say, as far as can be told."""
        stayed = [side for side in self.sides if side.contends]
        if self.rules.target:
            return any(side.total >= self.rules.target for side in stayed)
        if not (self.rules.rounds and stayed and stayed[0].rounds):
            return True
        from_the_last = zip(*[side.rounds[self.rules.rounds - 1 :] for side in stayed], strict=True)
        scored = map(all, from_the_last)
        return next(scored, False) and not any(scored)


# The fields of a player that make a Person.
PERSON_FIELDS = ("id", "name", "is_guest", "is_computer")
_GAME_COLUMNS = ("pk", "played_on", "place", "rules", "totals_only", "with_computer")
_SIDE_COLUMNS = ("sides", "sides__total", "sides__won", "sides__contends", "figures")
_of_a_round = itemgetter(*(each.name for each in fields(RoundSummary)))


def read_results(games: GameQuerySet) -> Iterator[Result]:
    """Yields finished games, oldest first and undated before all, in a fixed number of queries.

    A game that changes during the reading may come out incomplete, but that expires the stats.
    """
    games = games.finished()
    copies = RulesCopy.objects.filter(pk__in=games.values("rules")).in_bulk()
    rules = {key: RuleGroup.of(copies.get(key)) for key in (*copies, None)}
    line_ups = _line_ups(games)
    # As text, which pydantic parses faster than Django would.
    sides = games.oldest_first().annotate(figures=Cast("sides__figures", TextField()))
    sides = sides.order_by(*sides.query.order_by, "sides__position")
    rows = sides.values_list("pk", *_SIDE_COLUMNS).iterator(chunk_size=200)
    # Apart, or each would be read and converted again for every side.
    details = {row[0]: row for row in games.order_by().values_list(*_GAME_COLUMNS)}
    for game_id, of_game in groupby(rows, itemgetter(0)):
        if game_id not in details:
            continue
        _, date, place, rules_id, totals_only, with_computer = details[game_id]
        played = []
        for _, side, total, won, contends, figures in of_game:
            if players := line_ups.get(side):
                rounds = [] if totals_only else _rounds(figures)
                played.append(SideResult(players, total, won, contends, rounds))
                for player in players:
                    with_computer |= player.is_computer
        if played and rules_id in rules:
            yield Result(game_id, date, place, rules[rules_id], played, with_computer)


def _line_ups(games: GameQuerySet) -> dict[int, tuple[Person, ...]]:
    """Returns the players of each side that took part, by the side's id."""
    players = Player.objects.filter(family=games.values("family")[:1])
    people = {row[0]: Person(*row) for row in players.values_list(*PERSON_FIELDS)}
    line_ups: dict[int, tuple[Person, ...]] = defaultdict(tuple)
    seats = Seat.objects.filter(~NEVER_PLAYED, game__in=games).order_by("position")
    for side, player in seats.values_list("side", "player").iterator():
        if player in people:
            line_ups[side] += (people[player],)
    return line_ups


def _rounds(figures: str) -> list[RoundSummary | None]:
    return [each and RoundSummary(*_of_a_round(each)) for each in from_json(figures)]
