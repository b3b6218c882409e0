"""Moves are numbered and only ever added, and each is made once, by its seat's own phone."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from rules import play
from scorekeeper.models import DealtGame, DealtMove
from scorekeeper.play.online import seats, turns
from scorekeeper.play.online.loading import load_table
from tests.online import arrive, dealt_table, next_move, phone_at, seat_token, url
from tests.practice import arrange
from tests.rules.play.positions import set_out
from tests.tables import join


@pytest.fixture
def table(family):
    """Seat 0 has drawn, and holds Jh, 7s and 8s."""
    table = dealt_table(family)
    arrange(set_out("Jh 7s 8s"))
    return table


def made():
    return list(DealtMove.objects.order_by("pk").values_list("number", "seat", "text"))


def send(phone, table, move, stamp=None):
    form = {"stamp": stamp or load_table(table, None).deal.stamp, "move": move, "seat": 0}
    return phone.post(url("play", table), form, headers={"X-Part": "screen"})


def as_seat(table, position):
    """The table as a request from that seat has just read it."""
    return load_table(table, table.seats.get(position=position).phone)


def test_only_the_seats_own_phone_moves_for_it(table, member):
    first_phone, removed = phone_at(table, 0), phone_at(table, 3)
    another_table = phone_at(dealt_table(table.family), 0)
    own = join(seat_token(table, 0))
    seats.hand_over(table=table, by=table.seats.first().phone, seat_id=table.seats.all()[1].pk)
    table.refresh_from_db()
    seats.remove(table=table, by=table.host, seat_id=table.seats.last().pk)
    host, partner, namesake = phone_at(table, 1), phone_at(table, 2), arrive(table, "Ann")
    others = (host, partner, namesake, arrive(table), member, first_phone, removed, another_table)
    for phone in (*others, Client()):
        assert send(phone, table, "discard Jh").status_code in (200, 404)
        assert made() == []
    send(own, table, "discard Jh")
    assert made() == [(1, 0, "discard Jh")]


def test_a_move_that_comes_again_a_whole_turn_later_is_not_made_again(family):
    table = dealt_table(family)
    phones = [phone_at(table, seat) for seat in range(4)]
    _, first = next_move(table)
    with CaptureQueriesContext(connection) as queries:
        while sum(text.startswith("discard") for _, _, text in made()) < 4:
            seat, form = next_move(table)
            for _ in range(2):
                assert "moved on" not in send(phones[seat], table, **form).text
    verbs = [each["sql"].split()[0] for each in queries if "dealtmove" in each["sql"]]
    before = made()
    assert (next_move(table)[0], first["move"]) == (0, "draw")
    assert "moved on" not in send(phones[0], table, **first).text
    assert made() == before
    assert [number for number, _, _ in before] == list(range(1, len(before) + 1))
    assert set(verbs) == {"SELECT", "INSERT"} and verbs.count("INSERT") == len(before)


@pytest.mark.parametrize("second", ["discard Jh", "discard 7s"])
def test_of_two_tabs_that_read_the_table_together_only_the_first_moves(table, second):
    tabs = as_seat(table, 0), as_seat(table, 0)
    stamp = tabs[0].deal.stamp
    turns.make_move(loaded=tabs[0], stamp=stamp, move="discard Jh")
    if second == "discard Jh":
        turns.make_move(loaded=tabs[1], stamp=stamp, move=second)
    else:
        with pytest.raises(play.IllegalMove, match="moved on"):
            turns.make_move(loaded=tabs[1], stamp=stamp, move=second)
    assert made() == [(1, 0, "discard Jh")]
    assert DealtGame.objects.get().position["hands"][0] == ["7s", "8s"]


def test_a_move_on_its_way_when_the_seat_changes_phones_is_not_made(table):
    on_its_way = as_seat(table, 0)
    join(seat_token(table, 0))
    with pytest.raises(play.IllegalMove, match="moved on"):
        turns.make_move(loaded=on_its_way, stamp=on_its_way.deal.stamp, move="discard Jh")
    assert made() == []


def test_a_move_meant_for_another_game_is_not_made(table):
    stamp = load_table(dealt_table(table.family), None).deal.stamp
    assert "moved on" in send(phone_at(table, 0), table, "discard Jh", stamp).text
    assert made() == []
