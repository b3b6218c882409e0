"""Narrowing a family's games by year, rules or where, and what there is to choose from."""

import datetime
from dataclasses import asdict, dataclass
from functools import lru_cache
from urllib.parse import urlencode

from django.db import connection
from django.db.models import DateField, OuterRef, Q, Subquery
from django.db.models.expressions import RawSQL
from django.db.models.functions import TruncYear

from scorekeeper.models import Family, Game, RulesCopy
from scorekeeper.models.games import GameQuerySet
from scorekeeper.stats.rule_groups import UNKNOWN, RuleGroup, RuleNames

ONLINE = "online"
WHERE = {"table": "Without online games", ONLINE: "Only online games"}


@dataclass(frozen=True)
class Scope:
    year: int | None = None
    # A game fingerprint, or UNKNOWN. Blank is any rules.
    rules: str = ""
    # A key of WHERE. Blank is both at the table and online.
    where: str = ""

    @property
    def query(self) -> str:
        """The scope as a query string, for links that keep to the same games."""
        chosen = {name: value for name, value in asdict(self).items() if value}
        return f"?{urlencode(chosen)}" if chosen else ""

    def narrow(self, games: GameQuerySet) -> GameQuerySet:
        if self.year:
            games = games.filter(played_on__year=self.year)
        if self.where:
            games = games.filter(played_online=self.where == ONLINE)
        if self.rules == UNKNOWN:
            return games.filter(rules=None)
        return games.filter(rules__game_fingerprint=self.rules) if self.rules else games


ALL_TIME = Scope()


@dataclass(frozen=True)
class ScopeChoices:
    """The years and the rules to choose from, both newest first."""

    years: list[int]
    rules: dict[str, str]
    has_online_games: bool = False


def scope_choices(family: Family) -> ScopeChoices:
    """Returns the years and rules of a family's finished games."""
    return _among_finished(family.pk, family.stats_stamp)


def choices_among(games: GameQuerySet) -> ScopeChoices:
    """Finds the years and rules of a family's `games`, reading only one game for each."""
    names = RuleNames()
    for game in reversed(_last_by_each_rules(games)):
        names.add(RuleGroup.of(game.rules), game.played_on)
    return ScopeChoices(_years(games), names.of_games(), games.filter(played_online=True).exists())


@lru_cache(maxsize=256)
def _among_finished(family_id: int, stats_stamp: str) -> ScopeChoices:
    # With finished(), the database would pick the index of states, which is slower here.
    unfinished = (Game.State.PLAYING, Game.State.ABANDONED)
    games = Game.objects.filter(family_id=family_id).not_deleted().exclude(state__in=unfinished)
    return choices_among(games)


def _last_by_each_rules(games: GameQuerySet) -> GameQuerySet:
    newest = games.newest_first().values("pk")
    by_known = RulesCopy.objects.values(game=Subquery(newest.filter(rules=OuterRef("pk"))[:1]))
    last = Game.objects.filter(Q(pk__in=by_known) | Q(pk=newest.filter(rules=None)[:1]))
    return last.select_related("rules").newest_first()


def _years(games: GameQuerySet) -> list[int]:
    """Lists the years that have games.

    Hops from each year's last game to the last before that year; DISTINCT would read all.
    """
    days = games.filter(played_on__isnull=False).order_by("-played_on").values("played_on")
    new_year = TruncYear(RawSQL("last_days.played_on", (), DateField()))
    latest, latest_params = days[:1].query.sql_with_params()
    earlier, earlier_params = days.filter(played_on__lt=new_year)[:1].query.sql_with_params()
    sql = f"""
        WITH RECURSIVE last_days(played_on) AS (
            SELECT ({latest})
            UNION ALL SELECT ({earlier}) FROM last_days WHERE played_on IS NOT NULL
        )
        SELECT CAST(played_on AS TEXT) FROM last_days WHERE played_on IS NOT NULL
    """
    with connection.cursor() as cursor:
        cursor.execute(sql, (*latest_params, *earlier_params))
        return [datetime.date.fromisoformat(day).year for (day,) in cursor.fetchall()]
