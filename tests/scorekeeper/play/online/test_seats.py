"""Keeping a seat, moving it, and carrying on when a player or the host has gone."""

import datetime

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from scorekeeper.management.maintenance import erase_idle_tables
from scorekeeper.models import DealtGame, OnlineTable
from scorekeeper.play.online.loading import load_table
from tests.online import (
    COMPUTER,
    arrive,
    dealt_table,
    fall_silent,
    next_move,
    open_table,
    phone_at,
    press,
    seat_token,
    url,
)
from tests.tables import join, text_of


@pytest.fixture
def table(family):
    """Ann hosts, and it is her turn. Bo is next."""
    return dealt_table(family, ["Ann", "Bo", "Cy"])


@pytest.fixture
def host(table):
    return phone_at(table, 0)


@pytest.fixture
def bo(table):
    return phone_at(table, 1)


def found_by(phone, table):
    return phone.get(url("players", table)).context["loaded"]


def seats_of(table, *phones):
    return [found_by(phone, table).seat for phone in phones]


def news(table):
    return list(table.notices.order_by("pk").values_list("text", flat=True))


def opens(secret):
    return Client().post("/join/", {"invitation": secret}).status_code == 302


def answer_yes(host, table):
    [asker] = load_table(table, None).requests
    return press(host, "let_in", table, phone=asker.pk, name=asker.asks_as)


def move_bos_seat(host, table):
    """Returns the new phone that the host gives it to."""
    fall_silent(table, 1)
    new = arrive(table, "Bo")
    answer_yes(host, table)
    return new


def play_turn(phone, table):
    seat = load_table(table, None).deal.deal.turn
    for _ in range(20):
        turn, form = next_move(table)
        if turn != seat:
            return
        phone.post(url("play", table), form)
    pytest.fail("The turn never ended.")


def test_the_private_link_moves_a_seat_and_its_hosting_either_way(table, host):
    link = host.get(url("own_seat", table)).context["link"]
    tablet = join(link)
    tablet.post("/join/", {"invitation": link})
    assert seats_of(table, host, tablet) == [None, 0]
    assert found_by(tablet, table).is_host

    press(host, "take_back", table)
    assert seats_of(table, host, tablet) == [0, None]
    assert found_by(host, table).is_host


def test_only_the_seats_own_phone_is_shown_its_link(table, host, bo, member):
    token = seat_token(table, 1)
    pages = [url(name, table) for name in ("own_seat", "players", "invite", "play")]
    pages.append(url("seat", table, table.seats.get(name="Bo")))
    for phone in (host, member, arrive(table)):
        assert not any(token in phone.get(page, follow=True).text for page in pages)
    assert token in bo.get(url("own_seat", table)).text


def test_a_phone_with_a_seat_cant_lose_it_by_opening_anothers_link(table, host, bo):
    reply = host.post("/join/", {"invitation": seat_token(table, 1)})
    assert "This phone has Ann’s seat" in reply.text
    assert seats_of(table, host, bo) == [0, 1]


def test_a_host_with_no_seat_who_opens_a_link_goes_on_hosting(table, host, member):
    fall_silent(table, 0)
    press(member, "take_over", table)
    member.post("/join/", {"invitation": seat_token(table, 1)})
    loaded = found_by(member, table)
    assert (loaded.seat, loaded.is_host) == (1, True)


def test_opening_the_link_ends_the_request_for_that_seat(table):
    phone = arrive(table, "Bo")
    phone.post("/join/", {"invitation": seat_token(table, 1)})
    assert (seats_of(table, phone), load_table(table, None).requests) == ([1], [])


def test_knowing_a_name_is_not_enough_even_for_a_member(table, bo, member):
    fall_silent(table, 1)
    stranger = arrive(table, "Bo")
    press(member, "sit", table, tapped="Bo")
    for phone in (stranger, member):
        assert "no seat to take back" in press(phone, "take_back", table).text
    assert seats_of(table, stranger, member, bo) == [None, None, 1]


def test_a_connected_seat_cant_be_moved(table, host, bo):
    stranger = arrive(table, "Bo")
    assert "let-in" not in host.get(url("players", table)).text.replace("/let-in/", "")
    assert "Bo is connected" in answer_yes(host, table).text
    assert seats_of(table, bo, stranger) == [1, None]


def test_the_host_moves_a_seat_everyone_is_told_and_its_first_phone_takes_it_back(table, host, bo):
    cy, new = phone_at(table, 2), move_bos_seat(host, table)
    assert seats_of(table, bo, new) == [None, 1]
    assert "Ann moved Bo’s seat to another phone." in cy.get(url("players", table)).text
    new_link = seat_token(table, 1)

    for _ in range(2):
        press(bo, "take_back", table)
    press(new, "take_back", table)
    assert seats_of(table, bo, new) == [1, None]
    assert news(table)[1:] == ["Bo took the seat back."]
    assert not opens(new_link)
    listed = cy.get(url("players", table)).text.partition("Seats that changed phones")[2]
    assert "Bo took the seat back." in listed


def test_the_first_phone_can_take_back_a_seat_that_the_second_gave_up(table, host, bo):
    press(move_bos_seat(host, table), "leave", table)
    press(bo, "take_back", table)
    seat = found_by(bo, table).own_seat
    assert (seat.name, seat.is_computer) == ("Bo", False)


def test_someone_who_is_removed_is_out_and_the_computer_plays_on(table, host, bo):
    secrets = [table.code, seat_token(table, 1)]
    for _ in range(2):
        press(host, "remove", table, table.seats.get(name="Bo"))
    assert bo.get(url("play", table)).status_code == 404
    assert bo.get(table.game.get_absolute_url()).status_code == 404
    assert not any(map(opens, secrets))
    assert len(news(table)) == 2

    play_turn(host, table)
    for _ in range(10):
        host.get(url("poll", table))
    assert next_move(table)[0] == 2


def test_removing_someone_before_the_deal_closes_the_gap(family):
    table = open_table(family, ["Ann", "Bo", COMPUTER, COMPUTER])
    host = phone_at(table, 0)
    for name in ("Bo", "Computer"):
        press(host, "remove", table, table.seats.get(name=name))
    assert list(table.seats.values_list("position", "name")) == [(0, "Ann"), (1, "Computer")]


def test_the_computer_plays_for_someone_only_until_she_is_back(table, host, bo):
    seat = table.seats.get(name="Bo")
    assert "Bo is connected" in press(host, "stand_in", table, seat).text
    fall_silent(table, 1)
    press(host, "stand_in", table, seat)
    assert not table.family.games.get().with_computer

    play_turn(host, table)
    for _ in range(10):
        host.get(url("poll", table))
    assert next_move(table)[0] == 2
    assert table.family.games.get().with_computer

    bo.get(url("poll", table))
    assert not table.seats.get(name="Bo").stand_in
    assert news(table) == ["The computer is playing for Bo.", "Bo is back."]


def test_the_host_can_wait_for_her_after_all(table, host):
    for name in ("stand_in", "wait_for"):
        press(host, name, table, table.seats.get(name="Bo"))
    play_turn(host, table)
    host.get(url("poll", table))
    assert next_move(table)[0] == 1


def test_hosting_is_handed_over_once(table, host, bo):
    for _ in range(2):
        page = press(host, "hand_over", table, table.seats.get(name="Bo"))
    assert "Only the host" not in page.text
    assert [found_by(phone, table).is_host for phone in (host, bo)] == [False, True]
    assert news(table) == ["Bo is now the host."]


def test_a_player_takes_over_from_a_host_who_has_gone_but_a_watcher_cant(table, host, bo):
    assert "Ann is still hosting" in press(bo, "take_over", table).text
    fall_silent(table, 0)
    assert "Only a player" in press(arrive(table), "take_over", table).text
    assert "Take over as host" in bo.get(url("players", table)).text
    press(bo, "take_over", table)
    loaded = found_by(host, table)
    assert (loaded.seat, loaded.host_name) == (0, "Bo")


def test_a_tab_left_open_by_a_host_who_has_gone_doesnt_hold_the_table(table, host, bo):
    then = timezone.now() - datetime.timedelta(minutes=6)
    DealtGame.objects.update(updated_at=then)
    OnlineTable.objects.update(updated_at=then)
    for position in (0, 1):
        fall_silent(table, position, seconds=7)
    seen = {"version": OnlineTable.objects.get().version}
    assert "Be the host" in bo.get(url("poll", table), seen).text
    press(bo, "take_over", table)
    assert "Let the computer play" in bo.get(url("play", table)).text
    phone_at(table, 2)
    assert "Cy is connected" in press(bo, "stand_in", table, table.seats.get(name="Cy")).text

    press(bo, "stand_in", table, table.seats.get(name="Ann"))
    for _ in range(10):
        page = host.get(url("poll", table))
    assert next_move(table)[0] == 1
    assert "The computer is playing for you" in page.text
    press(host, "take_back", table)
    assert (table.seats.get(name="Ann").stand_in, news(table)[-1]) == (False, "Ann is back.")


@pytest.mark.parametrize(("seconds", "host_name"), [(100, "Ann"), (130, "Bo")])
def test_before_the_deal_a_host_has_two_minutes_to_send_the_invitation(family, seconds, host_name):
    table = open_table(family, ["Ann", "Bo"])
    bo = phone_at(table, 1)
    fall_silent(table, 0, seconds)
    assert press(bo, "take_over", table).context["loaded"].host_name == host_name


def test_a_host_who_lost_her_phone_comes_back_on_a_members(family, member):
    table = dealt_table(family, ["Ann", COMPUTER])
    assert "Your hand" in press(member, "sit", table, tapped="Ann").text
    assert found_by(member, table).is_host
    assert news(table)[-1] == "A member of the family moved Ann’s seat to another phone."


def test_a_host_who_gives_up_her_seat_leaves_the_table_to_the_others(table, host, bo):
    link = seat_token(table, 0)
    press(host, "leave", table)
    press(bo, "take_over", table)
    assert found_by(host, table).host_name == "Bo"
    assert table.seats.get(name="Ann").is_computer
    assert not opens(link)


def test_a_watcher_can_leave_and_a_player_must_give_up_her_seat_first(table, bo):
    watcher = arrive(table)
    assert "Ann, Bo, Cy" in watcher.get("/").text
    assert "Ann, Bo, Cy" not in press(watcher, "stop_watching", table).text
    assert watcher.get(url("players", table)).status_code == 404
    assert "First give up your seat" in press(bo, "stop_watching", table).text
    assert seats_of(table, bo) == [1]


def test_resetting_the_familys_link_signs_players_out_and_keeps_their_seats(table, bo, member):
    member.post("/join/", {"invitation": seat_token(table, 0)})
    secrets = [table.code, seat_token(table, 0), seat_token(table, 1)]
    member.post(reverse("families:reset_invitation", args=[table.family_id]))
    assert bo.get(url("play", table)).status_code == 404
    assert not any(map(opens, secrets))

    arrive(table, "Bo", bo)
    answer_yes(member, table)
    assert seats_of(table, member, bo) == [0, 1]


def test_a_paused_table_waits_on_home_for_months(table, host, bo, member):
    host.post(url("play", table), next_move(table)[1])
    assert "Only a player" in press(arrive(table), "pause", table).text
    for _ in range(2):
        press(bo, "pause", table)
    seat, form = next_move(table)
    host.post(url("play", table), form)
    long_ago = timezone.now() - datetime.timedelta(days=100)
    OnlineTable.objects.update(updated_at=long_ago)
    DealtGame.objects.update(updated_at=long_ago)
    table.visits.update(seen_at=long_ago)
    erase_idle_tables()

    for phone in (member, bo):
        home = text_of(phone.get("/", follow=True))
        assert home.count("Ann, Bo, Cy Paused in round 1") == 1
        assert "Under way" not in home
    press(bo, "resume", table)
    assert not load_table(table, None).is_stalled
    assert next_move(table) == (seat, form)
    host.post(url("play", table), form)
    assert next_move(table) != (seat, form)
    assert news(table) == ["Bo paused the game.", "Bo resumed the game."]


@pytest.mark.parametrize(("days", "left"), [(59, 2), (61, 0)])
def test_a_table_with_no_game_under_way_is_erased_in_time(table, host, days, left):
    open_table(table.family)
    press(host, "close", table)
    OnlineTable.objects.update(updated_at=timezone.now() - datetime.timedelta(days=days))
    erase_idle_tables()
    assert (OnlineTable.objects.count(), table.family.games.count()) == (left, 1)
