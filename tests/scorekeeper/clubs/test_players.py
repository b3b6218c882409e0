"""A night's code, the names that phones hold, and what they may then do."""

import datetime
import uuid

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from scorekeeper.clubs.actions import change_attendance
from scorekeeper.clubs.sittings import end_night
from scorekeeper.families.actions import delete_family, reset_invitation
from scorekeeper.models import Night
from tests.nights import loaded, night_url, phone_of, set_up, start_next, type_totals
from tests.scorekeeper.clubs.pages import send
from tests.tables import join, post_entry, scoreboard, text_of

SCORE = {"kind": "total", "total": 500}


@pytest.fixture
def night(family):
    night = set_up(family, 9)
    start_next(night)
    return night


@pytest.fixture
def tables(night):
    return loaded(night, 1).tables


def may_score(phone, game):
    return (
        phone.get(reverse("rounds:entry", args=[game.pk, 1, game.sides.all()[0].pk])).status_code
        == 200
    )


def test_a_player_finds_their_table_and_the_next(night, tables):
    me, left, partner, right = tables[1].players
    phone = Client()
    assert "Tap your name" in send(phone, "/join/", {"invitation": night.code.lower()})
    page = send(phone, night_url(night, "name"), {"player": me.pk})
    assert f"Game 1: table 2 With {partner}, against {left} & {right} Score this table" in page
    assert "Game 2: " in page
    assert phone.get("/", follow=True).request["PATH_INFO"] == night_url(night)
    assert phone.get(night_url(night, "own_table")).url == tables[1].game.get_absolute_url()
    resting = phone_of(night, loaded(night, 1).out[0])
    assert "Game 1: you sit out" in text_of(resting.get(night_url(night)))
    assert resting.get(night_url(night, "own_table")).url == night_url(night)
    table = start_next(night).table_of(loaded(night, 1).out[0])
    assert resting.get(night_url(night, "own_table")).url == table.game.get_absolute_url()
    assert "Go to game 2" in text_of(phone.get(tables[1].game.get_absolute_url()))
    assert phone.get(reverse("navigation:stats")).url == night_url(night, "night_standings")


def test_the_first_phone_holds_a_name_until_an_organiser_moves_it(night, tables, member):
    me, other, game = tables[0].players[0], tables[1].players[0], tables[0].game
    first, second, url = phone_of(night, me), join(night.code), night_url(night, "name")
    assert "Score this table" in send(first, url, {"player": me.pk})
    assert f"Another phone has taken {me}" in send(second, url, {"player": me.pk})
    assert f"This phone is {me}'s" in send(first, url, {"player": other.pk})
    assert (may_score(first, game), may_score(second, game)) == (True, False)

    free = {"free": night.visits.get(attendance__player=me).pk}
    send(member, night_url(night, "person", me.pk), free)
    send(second, url, {"player": me.pk})
    # Sent again, the organiser's tap doesn't take the name from its new phone.
    send(member, night_url(night, "person", me.pk), free)
    assert (may_score(first, game), may_score(second, game)) == (False, True)

    send(second, night_url(night, "leave"))
    assert second.get(night_url(night)).status_code == 404
    assert "Another phone has taken" in send(first, url, {"player": me.pk})


def test_a_late_score_arrives_after_the_next_game_and_after_the_night(night, tables):
    phone, game = phone_of(night, tables[0].players[0]), tables[0].game
    assert post_entry(phone, tables[1].game, SCORE).status_code == 404
    start_next(night)
    assert post_entry(phone, game, SCORE).status_code == 302
    end_night(night=night)
    week = datetime.timedelta(days=7)
    Night.objects.update(played_on=night.played_on - week, created_at=night.created_at - week)
    assert post_entry(phone, game, SCORE, side=1).status_code == 302
    assert scoreboard(game).totals == (500, 500)
    assert "opens nothing" in send(Client(), "/join/", {"invitation": night.code})


def test_a_late_score_goes_to_the_log_if_the_totals_were_typed_meanwhile(night, tables):
    phone, game = phone_of(night, tables[0].players[0]), tables[0].game
    type_totals(night, 1, [4000, 3000])
    for number in (1, 2):
        assert post_entry(phone, game, SCORE | {"was_open": "on"}, number).status_code == 302
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((4000, 3000), (0,))
    assert text_of(phone.get(reverse("games:log", args=[game.pk]))).count("500 was set aside") == 2


@pytest.mark.parametrize("how", ["swapped", "freed"])
def test_a_waiting_score_reaches_the_log_of_a_table_that_was_hers(night, tables, member, how):
    me, game = tables[0].players[0], tables[0].game
    phone, looking = phone_of(night, me), join(night.code)
    if how == "swapped":
        chairs = [f"{me.pk}-1-0", loaded(night, 1).out[0].pk]
        send(member, night_url(night, "seats", 1), {"chair": chairs})
    else:
        free = {"free": night.visits.get(attendance__player=me).pk}
        send(member, night_url(night, "person", me.pk), free)
    assert post_entry(phone, game, SCORE).status_code == 302
    assert post_entry(phone, tables[1].game, SCORE).status_code == 404
    assert post_entry(looking, game, SCORE).status_code == 404
    assert (scoreboard(game).totals, may_score(phone, game)) == ((0, 0), False)
    assert "no longer scores this table" in text_of(phone.get(game.get_absolute_url()))
    assert text_of(member.get(reverse("games:log", args=[game.pk]))).count("500 was set aside") == 1

    restore = reverse("rounds:restore", args=[game.pk, 1, game.sides.all()[0].pk])
    assert phone.post(restore, {"to": 1, "version": 2}).status_code == 404
    phone_of(night, tables[0].players[1]).post(restore, {"to": 1, "version": 2})
    assert scoreboard(game).totals == (500, 0)


def test_a_player_is_never_led_to_other_rules_than_the_nights(family):
    night = set_up(family, 4)
    phone, url = join(night.code), night_url(night, "rules")
    assert "The rules are Classic partners. They open" in text_of(phone.get(url, follow=True))
    game = start_next(night).tables[0].game
    assert phone.get(url).url == reverse("reference:rules", kwargs={"game_id": game.pk})


def test_the_code_opens_that_night_alone_and_no_name_is_taken_after_it(night, tables, family):
    me = tables[0].players[0]
    phone, looking = phone_of(night, me), join(night.code)
    following = set_up(family, 8)
    game = start_next(following).tables[0].game
    for url in (night_url(following), game.get_absolute_url(), family.get_absolute_url()):
        assert phone.get(url).status_code == 404
    end_night(night=night)
    send(looking, night_url(night, "name"), {"player": tables[1].players[0].pk})
    assert not may_score(looking, tables[1].game)


@pytest.mark.parametrize("how", ["code", "link", "deletion"])
def test_phones_are_signed_out(night, tables, member, family, how):
    phone = phone_of(night, tables[0].players[0])
    if how == "code":
        send(member, night_url(night, "invite"), {"replacing": night.code})
        code = Night.objects.get().code
        send(member, night_url(night, "invite"), {"replacing": night.code})
        assert Night.objects.get().code == code
    else:
        (reset_invitation if how == "link" else delete_family)(family=family)
    for url in (night_url(night), tables[0].game.get_absolute_url()):
        assert phone.get(url).status_code == 404
    assert "opens nothing" in send(Client(), "/join/", {"invitation": night.code})


def test_an_ordinary_game_reads_nothing_of_clubs(night, game, guest, member):
    board = game.get_absolute_url()
    with CaptureQueriesContext(connection) as queries:
        for phone in (guest, member):
            assert "club" not in phone.get(board).text
            assert phone.get(f"{board}poll/?version={game.version}").status_code == 204
    assert [q for q in queries if "scorekeeper_night" in q["sql"] or '_sitting"' in q["sql"]] == []


def test_a_leavers_phone_promises_no_table_and_then_leads_to_the_results(night, tables):
    leaver = tables[0].players[0]
    phone = phone_of(night, leaver)
    change_attendance(night=night, went=[leaver.pk])
    start_next(night)
    page = text_of(phone.get(night_url(night)))
    assert "You have left for the night" in page
    assert "See the results" not in page
    end_night(night=night)
    assert "See the results" in text_of(phone.get(night_url(night)))


def test_a_start_that_is_taken_back_leads_phones_to_the_night(night, tables, member):
    me, board = tables[0].players[0], tables[0].game.get_absolute_url()
    phone = phone_of(night, me)
    send(member, night_url(night, "take_back_start"), {"sitting": night.latest_sitting.pk})
    for each in (phone, member):
        assert each.get(f"{board}poll/?version=1").status_code == 205
        page = each.get(board, follow=True)
        assert page.request["PATH_INFO"] == night_url(night)
        assert "The start of that game was taken back" in text_of(page)
    send(member, night_url(night, "draw"), {"seed": night.seed})
    # One of the nine sits out in the new draw, and a phone with no table stays at the night.
    again = start_next(night).table_of(me)
    goes_to = again.game.get_absolute_url() if again else night_url(night)
    assert phone.get(board, follow=True).request["PATH_INFO"] == goes_to
    assert Client().get(board).status_code == Client().get(f"{board}poll/").status_code == 404


def test_a_phone_that_missed_a_restart_still_sends_its_scores(night, tables, member):
    game = tables[0].game
    phone, side = phone_of(night, tables[0].players[0]), game.sides.all()[1]
    url = reverse("rounds:entry", args=[game.pk, 1, side.pk])
    for _ in range(2):
        send(member, night_url(night, "take_back_start"), {"sitting": night.latest_sitting.pk})
        again = start_next(night).tables[0].game
    assert phone.get(f"{game.get_absolute_url()}poll/?version={game.version}").status_code == 200
    sent = {"version": 0, "save_id": uuid.uuid4(), "game_uid": game.uid, "side_uid": side.uid}
    phone.post(url, SCORE | sent)
    assert scoreboard(again).totals == (0, 500)
