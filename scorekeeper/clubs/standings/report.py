"""A night's or a season's standings, ready for a page, a sheet or an export."""

import datetime
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import groupby
from operator import attrgetter

from rules.ranking import (
    Entrant,
    Measure,
    Method,
    NightResults,
    Ranked,
    SideResult,
    Totals,
    rank_night,
    rank_season,
    read_prizes,
    share_prizes,
)
from rules.ranking.nights import points_for_sitting_out
from rules.text.words import counted, format_number, side_name, signed
from scorekeeper.clubs.standings import wording
from scorekeeper.clubs.standings.results import has_fixed_pairs, read_results
from scorekeeper.clubs.standings.summaries import best_sides, summaries_of
from scorekeeper.models import Family, Game, Night, Player, Season
from scorekeeper.store.names import alphabetical

# A result makes every open page ask at once. One works the standings out, and the rest wait for it.
_working_out = threading.Lock()
# For each night that has a result: its day, and the sides with its highest score.
_NightsBests = Sequence[tuple[datetime.date, Sequence[SideResult]]]


@dataclass(frozen=True)
class Row:
    """A player or a pair. `place` is None for one who has not qualified."""

    place: int | None
    name: str
    player_ids: Entrant
    totals: Totals
    nights_played: int
    prize: str
    # As pages write them: the figure that is ranked by, one more, and the small print.
    figure: str
    second_figure: str
    remark: str


@dataclass(frozen=True)
class BestGame:
    name: str
    points: int
    played_on: datetime.date


@dataclass(frozen=True)
class Standings:
    """Shared between requests, so nothing may change it."""

    title: str
    is_season: bool
    method: Method
    rows: list[Row]
    # More than one if they are level.
    best_games: list[BestGame]
    best_game_prize: str
    # The days of the nights that have a result, in order.
    dates: list[datetime.date]
    # Sentences that say how it is all worked out.
    notes: list[str]
    tables_playing: int = 0
    # Changes whenever anything above may have.
    version: str = ""

    @property
    def ranked_by(self) -> str:
        return wording.ranked_by(self.method)

    @property
    def headings(self) -> tuple[str, str, str]:
        """What stands over a row's name, its second figure and its figure."""
        who = "Pair" if self.method.by_pair else "Player"
        if self.method.rank_by == Measure.WINS:
            return who, "Points", "Won"
        return who, "Won", self.method.rank_by.capitalize()

    def row_of(self, player_id: int) -> Row | None:
        return next((row for row in self.rows if player_id in row.player_ids), None)

    @property
    def placed(self) -> list[Row]:
        return [row for row in self.rows if row.place]

    @property
    def unplaced(self) -> list[Row]:
        return [row for row in self.rows if not row.place]

    @property
    def podium(self) -> list[list[Row]]:
        """The rows at each of the first three places, unless all or too many are level."""
        top = (row for row in self.rows if row.place in (1, 2, 3))
        steps = [list(level) for _, level in groupby(top, attrgetter("place"))]
        return steps if len(steps) > 1 and all(len(step) <= 3 for step in steps) else []


def standings_of(scope: Night | Season) -> Standings:
    """Returns a night's or a season's standings, in a fixed number of queries."""
    stamp = Family.objects.values_list("stats_stamp", flat=True).get(pk=scope.family_id)
    is_season = isinstance(scope, Season)
    with _working_out:
        found = _of_season(scope.pk, stamp) if is_season else _of_night(scope.pk, stamp)
    # Not cached, since abandoning a table leaves the stamp alone.
    # Filtering by family uses an index, and so skips the season's finished games.
    games = Game.objects.under_way().filter(family=scope.family_id)
    tables = games.values_list("sitting__night__season", "sitting__night")
    playing = sum(scope.pk == (season if is_season else night) for season, night in tables)
    return replace(found, tables_playing=playing, version=f"{stamp}_{playing}")


# Both are cached under the family's `stats_stamp`, which every result and setting changes.
@lru_cache(maxsize=32)
def _of_night(night_id: int, stats_stamp: str) -> Standings:
    night = Night.objects.select_related("season").get(pk=night_id)
    results = read_results([night.pk]).get(night.pk, [])
    partners = dict(night.attendances.values_list("player", "partner"))
    by_pair = night.season.by_pair or has_fixed_pairs(night.format, partners, results)
    method = Method(Measure(night.season.rank_by), by_pair)
    ranked = rank_night(results, method)
    names = dict(Player.objects.filter(family=night.family_id).values_list("pk", "name"))
    bests = [(night.played_on, best_sides(results))] if results else []
    remark = partial(_night_remark, night=results, rank_by=method.rank_by)
    return _standings(night, method, ranked, remark, bests, names, wording.night_notes(method))


@lru_cache(maxsize=32)
def _of_season(season_id: int, stats_stamp: str) -> Standings:
    season = Season.objects.get(pk=season_id)
    method = Method(
        Measure(season.rank_by), season.by_pair, season.best_nights, season.least_nights
    )
    dates = dict(Night.objects.filter(season=season).values_list("pk", "played_on"))
    nights = {night: each for night, each in summaries_of(season).items() if night in dates}
    players = Player.objects.filter(family=season.family_id).values_list("pk", "name", "is_guest")
    names = {pk: name for pk, name, _ in players}
    occasional = {pk for pk, _, is_occasional in players if is_occasional}
    ranked = rank_season([each.totals for each in nights.values()], method, unplaced=occasional)
    has_occasional = any(occasional.intersection(row.entrant) for row in ranked)
    notes = wording.season_notes(method, len(nights), has_occasional=has_occasional)
    bests = [(dates[night], each.best_sides) for night, each in nights.items()]
    return _standings(season, method, ranked, _season_remark, bests, names, notes)


def _standings(
    scope: Night | Season,
    method: Method,
    ranked: Sequence[Ranked],
    remark: Callable[[Ranked], str],
    bests: _NightsBests,
    names: Mapping[int, str],
    notes: Iterator[str],
) -> Standings:
    prizes = share_prizes(read_prizes(scope.prizes), (row.place for row in ranked))
    rows = [
        Row(
            row.place,
            _name(row.entrant, names),
            row.entrant,
            row.totals,
            row.nights_played,
            prizes.get(row.place or 0, ""),
            *_figures(row.totals, method.rank_by),
            remark=remark(row),
        )
        for row in ranked
    ]
    # Those who share a place go by name.
    rows.sort(key=lambda row: (0, row.place, alphabetical(row.name)) if row.place else (1,))
    return Standings(
        title=scope.name,
        is_season=isinstance(scope, Season),
        method=method,
        rows=rows,
        best_games=_best_games(bests, names),
        best_game_prize=scope.best_game_prize,
        dates=sorted(day for day, _ in bests),
        notes=list(notes),
    )


def _name(players: Entrant, names: Mapping[int, str]) -> str:
    # A player may have been merged away since the results were read.
    return side_name(sorted((names.get(player, "") for player in players), key=alphabetical))


def _figures(totals: Totals, rank_by: Measure) -> tuple[str, str]:
    wins = f"{totals.wins:g}"
    if rank_by == Measure.WINS:
        return wins, format_number(totals.points)
    return format_number(getattr(totals, rank_by)), wins


def _season_remark(row: Ranked) -> str:
    nights = counted(row.nights_played, "night")
    return (
        nights
        if row.totals.nights == row.nights_played
        else f"Best {row.totals.nights} of {nights}"
    )


def _night_remark(row: Ranked, night: NightResults, rank_by: Measure) -> str:
    """Says how many games a total is from, unless it is from all."""
    played = f"Played {row.totals.games}"
    if row.totals.sat_out:
        added = f" ({signed(points_for_sitting_out(row.totals))})"
        shows_points = rank_by != Measure.AVERAGE
        return f"{played}, sat out {row.totals.sat_out}{added if shows_points else ''}"
    return f"{played} of {len(night)}" if row.totals.games < len(night) else ""


def _best_games(bests: _NightsBests, names: Mapping[int, str]) -> list[BestGame]:
    sides = [(side, day) for day, of_night in bests for side in of_night]
    best = max((side.points for side, _ in sides), default=0)
    level = (BestGame(_name(s.players, names), best, day) for s, day in sides if s.points == best)
    return list(dict.fromkeys(level))
