"""Narrowing a family's games to a year or to some rules, and what there is to choose from."""

import datetime
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from django.db.models import Max

from scorekeeper.models import Family, Game
from scorekeeper.models.games import GameQuerySet
from scorekeeper.stats.rule_groups import UNKNOWN, PlayedBy, RuleNames


class _Played(NamedTuple):
    day: datetime.date | None
    game_id: int
    rules: PlayedBy

    @property
    def order(self) -> tuple[datetime.date, int]:
        return self.day or datetime.date.min, self.game_id


@dataclass(frozen=True)
class Scope:
    year: int | None = None
    # A game fingerprint, or UNKNOWN. Blank is any rules.
    rules: str = ""

    @property
    def query(self) -> str:
        """For links that keep to the same games."""
        chosen = {name: value for name, value in asdict(self).items() if value}
        return f"?{urlencode(chosen)}" if chosen else ""

    def narrow(self, games: GameQuerySet) -> GameQuerySet:
        if self.year:
            games = games.filter(played_on__year=self.year)
        if self.rules == UNKNOWN:
            return games.filter(rules=None)
        return games.filter(rules__game_fingerprint=self.rules) if self.rules else games


ALL_TIME = Scope()


@dataclass(frozen=True)
class ScopeChoices:
    """Both newest first."""

    years: list[int]
    rules: dict[str, str]


def scope_choices(family: Family, *, unfinished_too: bool = False) -> ScopeChoices:
    played = _of_finished_games(family.pk, family.stats_stamp)
    if unfinished_too:
        states = (Game.State.PLAYING, Game.State.ABANDONED)
        played += _last_days(family.games.kept().filter(state__in=states))
    names = RuleNames()
    for each in sorted(played, key=lambda each: each.order):
        names.add(each.rules, each.day)
    years = {each.day.year for each in played if each.day}
    return ScopeChoices(sorted(years, reverse=True), names.of_games())


@lru_cache(maxsize=256)
def _of_finished_games(family_id: int, stats_stamp: str) -> tuple[_Played, ...]:
    return _last_days(Game.objects.filter(family_id=family_id).finished())


def _last_days(games: GameQuerySet) -> tuple[_Played, ...]:
    """The last day on which each set of rules was played, in each year that it was."""
    # Unordered, so that the database may go by the games' state and pass over the rest.
    columns = (f"rules__{column}" for column in PlayedBy.COLUMNS)
    rows = games.values_list("played_on__year", *columns).annotate(Max("played_on"), Max("pk"))
    return tuple(_Played(day, pk, PlayedBy.of(*rules)) for _, *rules, day, pk in rows)
