"""Nights whose results are given, with no draw."""

import datetime

import rules
from scorekeeper.models import Game
from scorekeeper.store.roster import players_named
from scorekeeper.store.rule_copies import copy_of
from scorekeeper.store.whole_games import WholeGame, store_games

PROFILE = rules.preset("partners")


def add_night(season, day=3, **fields):
    return season.nights.create(
        family=season.family,
        name=f"March {day}",
        played_on=datetime.date(2026, 3, day),
        rules=copy_of(PROFILE),
        game_count=3,
        **fields,
    )


def add_game(night, *tables, out=()):
    """Adds the night's next game. A table is as {"Ann Bo": 900, "Cy Di": 100}."""
    sitting = night.sittings.create(number=night.sittings.count() + 1, started_at=night.created_at)
    for name in out:
        sitting.places.create(player=players_named(night.family, [name])[name.lower()])
    whole_games = [
        WholeGame(
            rules.Game(
                PROFILE,
                [rules.Side(tuple(side.split())) for side in table],
                [[rules.Tally(total=total) for total in table.values()]],
                status="ended",
            )
        )
        for table in tables
    ]
    games = store_games(family=night.family, whole_games=whole_games)
    for number, game in enumerate(games, start=1):
        game.sitting, game.table_number = sitting, number
    Game.objects.bulk_update(games, ["sitting", "table_number"])
    night.family.expire_stats()
    return games


def add_crowd(night, players):
    """Adds a game for players P0, P1…, in which the later sides score more."""
    firsts = range(0, players, 4)
    return add_game(night, *({f"P{p} P{p + 1}": p * 100 for p in (n, n + 2)} for n in firsts))
