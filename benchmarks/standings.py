"""A season of 100 players over 40 nights, against the board in round 4 of a partners' game."""

import datetime
import random
from collections.abc import Iterator
from functools import partial

from django.db.models import F
from django.urls import reverse
from django.utils import timezone

import rules
from benchmarks.games import partners_game
from benchmarks.measurements import Measurement, median_times
from benchmarks.visitor import Visitor
from rules.draws import draw
from scorekeeper.clubs.standings.summaries import stored_summaries
from scorekeeper.families.actions import create_family
from scorekeeper.models import Family, Game, Night
from scorekeeper.store.rule_copies import copy_of
from scorekeeper.store.whole_games import WholeGame, store_games

PLAYERS, NIGHTS, GAMES = 100, 40, 3
RUNS = 40
PROFILE = rules.preset(rules.default_preset_key())


def measure() -> Iterator[Measurement]:
    family = create_family(name="Standings")
    night = add_season(family)
    [game] = store_games(family=family, whole_games=[partners_game(rounds=3)])
    request = Visitor(family.invitation).request
    board = partial(request, game.get_absolute_url())

    last_table = Game.objects.filter(pk=Game.objects.filter(sitting__night=night).latest("pk").pk)

    def change_a_result() -> None:
        last_table.update(updated_at=timezone.now())
        family.expire_stats()

    def restart() -> None:
        stored_summaries.cache_clear()
        family.expire_stats()

    def change_every_night() -> None:
        family.nights.update(version=F("version") + 1)
        family.expire_stats()

    for name, route in (
        (f"A season of {PLAYERS} players over {NIGHTS} nights", "clubs:season_standings"),
        (f"The standings of a night of {PLAYERS // 4} tables", "clubs:night_standings"),
    ):
        url = reverse(route, args=[night.pk])
        taken, baseline = median_times(partial(request, url), board, runs=RUNS)
        yield Measurement(f"{name}, cached, against the board", taken, "ms", baseline, 3)
        _, taken, baseline = median_times(change_a_result, partial(request, url), board, runs=RUNS)
        yield Measurement(
            "The same, for the first to look after a result", taken, "ms", baseline, 3
        )
    url = reverse("clubs:season_standings", args=[night.pk])
    look = partial(request, url)
    _, taken, baseline = median_times(restart, look, board, runs=RUNS)
    yield Measurement("The season, as after a restart", taken, "ms", baseline, 5)
    _, taken, baseline = median_times(change_every_night, look, board, runs=RUNS // 4)
    yield Measurement(
        "The season, with every night to read, as after an upgrade", taken, "ms", baseline
    )


def add_season(family: Family) -> Night:
    """Stores a season that everyone came to, and returns its last night."""
    chance = random.Random(1)
    season = family.seasons.create(name="Winter", best_nights=30, least_nights=10)
    for week in range(NIGHTS):
        night = season.nights.create(
            family=family,
            name="Tuesday night",
            played_on=family.today() - datetime.timedelta(weeks=NIGHTS - 1 - week),
            rules=copy_of(PROFILE),
            game_count=GAMES,
        )
        for number, drawn in enumerate(draw(range(PLAYERS), GAMES, seed=week), start=1):
            sitting = night.sittings.create(number=number, started_at=night.created_at)
            whole_games = []
            for table in drawn.tables:
                sides = [rules.Side(tuple(f"Player {p}" for p in side)) for side in table.sides]
                totals = [rules.Tally(total=chance.randrange(3000, 12000, 5)) for _ in sides]
                played = rules.Game(PROFILE, sides, [totals], status="ended")
                whole_games.append(WholeGame(played, totals_only=True))
            games = store_games(family=family, whole_games=whole_games)
            for table, game in zip(drawn.tables, games, strict=True):
                game.sitting, game.table_number = sitting, table.number
            Game.objects.bulk_update(games, ["sitting", "table_number"])
    return night
