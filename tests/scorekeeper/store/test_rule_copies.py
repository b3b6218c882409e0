"""Stored rules are deleted once nothing uses them, but never under a game that is starting."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection, transaction

import rules
from scorekeeper.games.actions import change_rules
from scorekeeper.models import DealtGame, RulesCopy
from scorekeeper.play.actions import start_practice
from scorekeeper.play.online.actions import change_settings
from scorekeeper.store.whole_games import WholeGame, store_games
from tests.nights import set_up
from tests.online import open_table
from tests.scorekeeper.store.test_lock_order import race, racing
from tests.tables import start

WANTED, OTHER = rules.preset("partners"), rules.preset("club")


def practise(key, profile):
    """Deals a practice game in place of this browser's last, whose rules may then be deleted."""
    last = DealtGame.objects.filter(practice__key=key).first()
    start_practice(
        key=key,
        profile=profile,
        table=(4, 2),
        level="",
        rules_page="/",
        replaces=last and last.pk,
    )


def stored_names():
    return set(RulesCopy.objects.values_list("name", flat=True))


def test_rules_go_with_the_last_game_that_used_them(db):
    practise("one", WANTED)
    practise("two", WANTED)
    practise("one", OTHER)
    assert stored_names() == {WANTED.name, OTHER.name}
    practise("two", OTHER)
    assert stored_names() == {OTHER.name}


@racing
def test_two_browsers_can_keep_swapping_rules():
    def swapping(key, *profiles):
        return lambda turn: practise(key, profiles[turn % 2])

    race(swapping("one", WANTED, OTHER), swapping("two", OTHER, WANTED))
    assert {game.profile.name for game in DealtGame.objects.all()} == {WANTED.name, OTHER.name}


def change_a_games_rules(family):
    change_rules(game=start(family, profile="smith"), profile=WANTED)


def change_a_tables_rules(family):
    table = open_table(family, profile="smith")
    change_settings(table=table, by=table.host, profile=WANTED, level=table.level)


def store_a_whole_game(family):
    sides = [rules.Side(("Ann",)), rules.Side(("Bo",))]
    rounds = [[rules.Tally(total=100), rules.Tally(total=50)]]
    store_games(family=family, whole_games=[WholeGame(rules.Game(WANTED, sides, rounds))])


STARTS = {
    "game": start,
    "changed game": change_a_games_rules,
    "whole game": store_a_whole_game,
    "night": lambda family: set_up(family, profile=WANTED),
    "table": open_table,
    "changed table": change_a_tables_rules,
    "practice": lambda _: practise("starter", WANTED),
}

# SQLite has one writer at a time.
if connection.vendor == "postgresql":

    @racing
    @pytest.mark.parametrize("what", STARTS)
    def test_rules_outlast_their_last_user_while_something_starts_by_them(family, what):
        def leave():
            with closing(connection):
                practise("leaver", OTHER)

        practise("leaver", WANTED)
        with ThreadPoolExecutor(1) as pool, transaction.atomic():
            STARTS[what](family)
            pool.submit(leave).result(60)
        assert {WANTED.name, OTHER.name} <= stored_names()
