"""Writers that race one another. Only PostgreSQL lets them overlap: TEST_DATABASE=postgres."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from django.db import connection, transaction

from scorekeeper.families.actions import reset_invitation
from scorekeeper.players.actions import merge_players, update_player
from scorekeeper.store.changes import Refused, lock_game
from scorekeeper.store.roster import players_named
from tests.tables import enter, play, scoreboard, start

TURNS = 12
racing = pytest.mark.django_db(transaction=True)


def race(*writers):
    """Runs each writer TURNS times in a thread of its own, every turn starting together."""
    line = threading.Barrier(len(writers))

    def run(writer):
        with closing(connection):
            try:
                for turn in range(TURNS):
                    line.wait(60)
                    writer(turn)
            except threading.BrokenBarrierError:
                pass
            except Exception:
                line.abort()
                raise

    with ThreadPoolExecutor(len(writers)) as pool:
        list(pool.map(run, writers))
    assert not line.broken


@racing
def test_renames_and_merges_race_saves_without_a_deadlock(family):
    games = [play(start(family), *[[100, 50]] * 4) for _ in range(3)]
    for turn in range(TURNS):
        start(family, (f"Anne {turn}", "Ed"))

    def correcting(game):
        return lambda turn: enter(game, 1, 0, 5 * turn)

    def renaming(name):
        player = family.players.get(name=name)
        return lambda turn: update_player(
            player=player, name=f"{name} {turn}", retired=False, is_occasional=False
        )

    ann = family.players.get(name="Ann")

    def merging(turn):
        merge_players(player=family.players.get(name=f"Anne {turn}"), into=ann)

    def resetting(turn):
        reset_invitation(family=family)

    race(*map(correcting, games), renaming("Ann"), renaming("Cy"), merging, resetting)
    assert [scoreboard(game).totals for game in games] == [(355, 200)] * 3
    assert sorted(map(str, family.players.all())) == ["Ann 11", "Bo", "Cy 11", "Di", "Ed"]
    assert ann.seats.count() == 3 + TURNS


@racing
def test_tables_can_add_the_same_newcomers_while_holding_their_games(family):
    def adding(game, order):
        @transaction.atomic
        def add(turn):
            lock_game(game)
            players_named(family, [f"{letter}{turn}" for letter in order])

        return add

    one, two = start(family), start(family)
    race(adding(one, "VWXYZ"), adding(one, "XYZ"), adding(two, "ZYXWV"))
    assert family.players.count() == 4 + 5 * TURNS


@racing
def test_a_game_can_start_while_one_of_its_players_is_merged_away(family):
    players = players_named(family, ["Ann", "Bo", *(f"Anne {turn}" for turn in range(TURNS))])

    def merging(turn):
        with suppress(Refused):
            merge_players(player=players[f"anne {turn}"], into=players["ann"])

    race(merging, lambda turn: start(family, (f"Anne {turn}", "Bo")))
    assert [game.seats.count() for game in family.games.all()] == [2] * TURNS


# SQLite has one writer at a time.
if connection.vendor == "postgresql":

    @racing
    def test_a_save_does_not_wait_for_another_table(family):
        held, other = start(family), start(family)

        def save():
            with closing(connection):
                play(other, *[[100, 50]] * 4)

        with ThreadPoolExecutor(1) as pool, transaction.atomic():
            lock_game(held)
            pool.submit(save).result(60)
        assert scoreboard(other).finished
