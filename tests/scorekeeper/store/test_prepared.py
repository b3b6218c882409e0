import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from scorekeeper.models import Entry, Game, Player, Seat, Side
from scorekeeper.store.prepared import insert, prepared, save_fields


@prepared
def seats_of(game_id, game_uid):
    seats = Seat.objects.filter(game__uid=game_uid, game=game_id)
    return seats.select_related("game__sitting", "side", "player")


@prepared
def named(names, family_id):
    players = Player.objects.filter(family=family_id, retired=False, name__in=names)
    return players.values_list("uid", "name")


def fields(row):
    return {name: value for name, value in vars(row).items() if name != "_state"}


def test_rows_are_what_the_queryset_gives(game, django_assert_num_queries):
    expected = list(seats_of.__wrapped__(game.pk, game.uid))
    with django_assert_num_queries(1):
        seats = seats_of(game.pk, game.uid)
        assert len(seats) == len(expected) > 1
        for seat, same in zip(seats, expected, strict=True):
            assert fields(seat) == fields(same)
            assert fields(seat.game) == fields(same.game)
            assert fields(seat.side) == fields(same.side)
            assert seat.game.sitting is None


def test_each_call_has_its_own_values_and_reads_afresh(game):
    first, second, *_ = game.family.players.all()
    assert named([first.name], game.family_id) == [(first.uid, first.name)]
    assert named([second.name], game.family_id) == [(second.uid, second.name)]
    assert named([second.name], game.family_id + 1) == []
    assert len(named([first.name, "%s'", second.name], game.family_id)) == 2
    Player.objects.filter(pk=first.pk).update(retired=True)
    assert named([first.name], game.family_id) == []


def test_what_no_row_can_match_asks_nothing(game, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert named([], game.family_id) == []
        assert seats_of(2**63, game.uid) == []


def test_saving_fields_writes_those_of_that_row_alone(game):
    side, other = game.sides.all()
    side.total, side.figures, side.ended_with, side.first_round = -45, [{"points": 5}], None, 3
    save_fields(side, "total", "figures", "ended_with", "total")
    stored = Side.objects.filter(game=game, ended_with__isnull=True)
    assert [*stored.values_list("total", "figures", "first_round")] == [
        (-45, [{"points": 5}], 1),
        (other.total, other.figures, 1),
    ]

    moment = datetime.datetime(
        2026, 7, 4, 20, 30, tzinfo=datetime.timezone(datetime.timedelta(hours=-5))
    )
    game.updated_at, game.rules, game.note = moment, None, "100% 'fun' %s"
    save_fields(game, "updated_at", "rules", "note")
    stored = Game.objects.get(pk=game.pk)
    assert (stored.updated_at, stored.rules, stored.note) == (moment, None, "100% 'fun' %s")


@pytest.mark.parametrize("old_sqlite", [False, True])
@pytest.mark.parametrize("counted", [None, {"total": -45, "note": "100% 'fun' %s"}])
def test_an_inserted_row_is_as_django_reads_it(game, monkeypatch, counted, old_sqlite):
    if old_sqlite and connection.vendor == "sqlite":
        # SQLite has had RETURNING only since 3.35.
        monkeypatch.setattr(connection.features, "can_return_columns_from_insert", False)
    entry = Entry(game=game, side=game.sides.first(), round=9, version=1, counted=counted)
    insert(entry)
    stored = Entry.objects.get(round=9, counted__isnull=counted is None)
    assert fields(entry) == fields(stored)
    assert (entry._state.adding, entry._state.db) == (False, "default")


@pytest.mark.django_db(transaction=True)
def test_another_thread_runs_it_on_its_own_connection(game):
    games = prepared(lambda game_id: Game.objects.filter(pk=game_id))

    def read():
        try:
            return games(game.pk)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        [theirs] = thread.submit(read).result()
    assert fields(games(game.pk)[0]) == fields(theirs)
