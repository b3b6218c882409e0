"""Narrowing a family's games to a year or to some rules, and what there is to choose from."""

import datetime
from dataclasses import asdict, dataclass
from functools import lru_cache
from urllib.parse import urlencode

from scorekeeper.models import Family, Game
from scorekeeper.models.games import GameQuerySet
from scorekeeper.stats.rule_groups import UNKNOWN, PlayedBy, RuleNames

# The last day on which some rules were played, for each year that they were.
_LastDays = dict[tuple[int | None, PlayedBy], datetime.date | None]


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
    days = [*_of_finished_games(family.pk, family.stats_stamp).items()]
    if unfinished_too:
        states = (Game.State.PLAYING, Game.State.ABANDONED)
        days += _last_days(family.games.kept().filter(state__in=states)).items()
    names = RuleNames()
    for (_, rules), day in sorted(days, key=lambda item: item[1] or datetime.date.min):
        names.add(rules, day)
    years = {year for (year, _), _ in days if year}
    return ScopeChoices(sorted(years, reverse=True), names.of_games())


@lru_cache(maxsize=256)
def _of_finished_games(family_id: int, stats_stamp: str) -> _LastDays:
    return _last_days(Game.objects.filter(family_id=family_id).finished())


def _last_days(games: GameQuerySet) -> _LastDays:
    columns = (f"rules__{column}" for column in PlayedBy.COLUMNS)
    rows = games.order_by("played_on", "pk").values_list("played_on", *columns)
    return {(day and day.year, PlayedBy.of(*rules)): day for day, *rules in rows.iterator()}
