"""Hosting a table, joining it, and arranging it before the deal."""

import uuid

import pytest
from django.test import Client
from django.urls import reverse

from scorekeeper.families.actions import create_family
from scorekeeper.models import OnlineTable, Player
from scorekeeper.play.online.loading import load_table
from tests.online import (
    COMPUTER,
    arrive,
    dealt_table,
    fall_silent,
    open_table,
    phone_at,
    press,
    url,
)
from tests.rules.play.positions import rules_with
from tests.tables import add_player, join


def names(table):
    return list(table.seats.values_list("name", flat=True))


def test_a_member_hosts_others_join_by_name_and_the_host_deals(family, member):
    form = {"uid": uuid.uuid4(), "rules": "club", "name": "Ann"}
    for _ in range(2):
        page = member.post(reverse("online:new", args=[family.pk]), form, follow=True)
    table = OnlineTable.objects.get()
    assert f"{table.code[:4]} {table.code[4:]}" in page.text
    bo = arrive(table, "Bo")
    arrive(table, "Bo", bo)
    arrive(table, "Cy")
    for _ in range(2):
        press(member, "add_computer", table, computers=0)
    assert names(table) == ["Ann", "Bo", "Cy", "Computer"]
    assert not Player.objects.exists()

    for _ in range(2):
        press(member, "move_seat", table, table.seats.get(name="Cy"), position=1)
        press(member, "deal", table)

    game = family.games.get()
    sides = [[seat.player.name for seat in side.seats.all()] for side in game.sides.all()]
    assert sides == [["Ann", "Bo"], ["Cy", "Computer"]]
    assert (game.played_online, game.with_computer, game.code) == (True, True, None)
    assert game.profile == table.profile
    assert "Your hand" in bo.get(table.get_absolute_url(), follow=True).text


def test_a_lost_reply_leaves_the_host_hosting(family, member):
    form = {"uid": uuid.uuid4(), "rules": "partners", "tapped": "Ann"}
    unanswered = Client()
    unanswered.cookies.update(member.cookies)
    unanswered.post(reverse("online:new", args=[family.pk]), form)
    page = member.post(reverse("online:new", args=[family.pk]), form, follow=True)
    assert page.context["loaded"].is_host


def test_a_players_name_takes_a_members_phone_or_the_hosts_word(family, member):
    for name in ("Rose", "Walt", "Teddy"):
        add_player(family=family, name=name)
    table = open_table(family, ["Ann"])
    host = phone_at(table, 0)
    press(member, "sit", table, tapped="Walt")
    rose, impostor = arrive(table, "rose"), arrive(table, "Teddy")
    assert names(table) == ["Ann", "Walt"]
    assert "Waiting for the host" in rose.get(table.get_absolute_url()).text
    first, second = load_table(table, None).requests

    press(rose, "let_in", table, phone=first.pk, name="Rose")
    press(host, "let_in", table, phone=second.pk, name="Someone that it has stopped asking as")
    assert names(table) == ["Ann", "Walt"]
    press(host, "let_in", table, phone=first.pk, name="Rose")
    press(host, "turn_down", table, phone=second.pk)
    assert names(table) == ["Ann", "Walt", "Rose"]
    assert "didn’t let a phone in as Teddy" in impostor.get(table.get_absolute_url()).text


def test_the_deal_waits_for_an_answer_to_whoever_asks_for_a_new_seat(family):
    add_player(family=family, name="Rose")
    table = open_table(family, ["Ann", "Bo"])
    host = phone_at(table, 0)
    rose, _ = arrive(table, "Rose"), arrive(table, "Bo")
    assert "First answer Rose" in press(host, "deal", table).text
    assert not family.games.exists()
    press(rose, "stop_asking", table)
    press(host, "deal", table)
    assert family.games.count() == 1
    assert "sit down for the next game" in press(rose, "sit", table, name="Rose").text


def test_the_invitation_says_when_it_may_not_reach_far(family, settings):
    table = open_table(family)
    host = phone_at(table, 0)
    assert "its own Wi-Fi" in host.get(url("invite", table)).text
    settings.PUBLIC_URL = "https://scores.example.org"
    page = host.get(url("invite", table)).text
    assert "its own Wi-Fi" not in page
    assert f"https://scores.example.org/join/#{table.code}" in page


@pytest.mark.parametrize(
    ("seated", "name", "said"),
    [(1, " ", "Type your name"), (1, "computer 2", "another name"), (8, "Zed", "table is full")],
)
def test_a_name_that_cant_sit_is_told_why(family, seated, name, said):
    table = open_table(family, list("ABCDEFGH")[:seated])
    assert said in press(arrive(table), "sit", table, name=name).text
    assert table.seats.count() == seated


def test_only_the_host_arranges_the_table(family, member):
    table = open_table(family, ["Ann", "Bo", "Cy", COMPUTER])
    seat = table.seats.get(name="Cy")
    fields = {"position": 0, "side_size": 1, "computers": 1, "rules": "club", "level": "expert"}
    fields["link"] = "https://calls.example/1"

    def state():
        kept = ("rules", "side_size", "level", "video_link", "code", "host", "game", "closed_at")
        return list(table.seats.values()), OnlineTable.objects.values(*kept).get()

    phones = [phone_at(table, 1), arrive(table), member]
    before = state()
    for phone in phones:
        for name in ("deal", "sides", "add_computer", "settings", "video", "change_code", "close"):
            press(phone, name, table, **fields)
        for name in ("move_seat", "remove", "hand_over"):
            assert "Only the host" in press(phone, name, table, seat, **fields).text
    assert state() == before


@pytest.mark.parametrize(
    ("players", "size", "sides"),
    [(3, None, [[0], [1], [2]]), (4, 1, [[0], [1], [2], [3]]), (6, 3, [[0, 2, 4], [1, 3, 5]])],
)
def test_they_play_alone_or_in_sides(family, players, size, sides):
    table = open_table(family, ["Ann", *[COMPUTER] * (players - 1)])
    host = phone_at(table, 0)
    if size:
        press(host, "sides", table, side_size=size)
    press(host, "settings", table, rules="pagat", level="expert")
    press(host, "deal", table)
    loaded = load_table(table, None).deal
    assert (loaded.game.position["sides"], loaded.level_of(1)) == (sides, "expert")
    assert "have been dealt" in press(host, "add_computer", table, computers=players - 1).text


def test_one_cant_play_alone(family):
    table = open_table(family, ["Ann"])
    assert "It takes two" in press(phone_at(table, 0), "deal", table).text
    assert not family.games.exists()


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("https://calls.example/j/1?pwd=a&b", "https://calls.example/j/1?pwd=a&b"),
        ("Join my meeting\nhttps://calls.example/j/1.\nID: 1", "https://calls.example/j/1"),
        ("http://calls.example/1", ""),
        ("javascript:alert(1)//https://calls.example", ""),
        ("https://calls.example@elsewhere.example/", ""),
        ("https://calls.example/" + "a" * 1000, ""),
    ],
)
@pytest.mark.slow
def test_the_video_call_is_an_https_link_and_nothing_more(family, pasted, kept):
    table = open_table(family)
    reply = press(phone_at(table, 0), "video", table, link=pasted)
    assert reply.status_code == (200 if kept else 422)
    page = phone_at(table, 1).get(table.get_absolute_url()).text
    link = f'href="{kept.replace("&", "&amp;")}" target="_blank" rel="noopener noreferrer">Video'
    assert (page.count("calls.example"), link in page) == (bool(kept), bool(kept))


def test_an_open_lobby_follows_the_table(family):
    table = open_table(family, ["Ann", "Bo"])
    host, bo = phone_at(table, 0), phone_at(table, 1)
    shown = bo.get(table.get_absolute_url()).context
    asked = {"version": shown["table"].version, "standing": shown["standing"]}
    assert bo.get(url("players_poll", table), asked).status_code == 204
    arrive(table, "Cy")
    assert "Cy" in bo.get(url("players_poll", table), asked).text
    press(host, "deal", table)
    assert bo.get(url("players_poll", table), asked).status_code == 205


def test_a_new_code_signs_out_only_those_who_watch(family):
    table = open_table(family, ["Ann", "Bo"])
    bo, watcher, old = phone_at(table, 1), arrive(table), table.code
    assert old[4:] not in watcher.get(table.get_absolute_url()).text
    press(phone_at(table, 0), "change_code", table)
    replies = [phone.get(table.get_absolute_url()).status_code for phone in (bo, watcher)]
    assert replies == [200, 404]
    assert "opens nothing" in Client().post("/join/", {"invitation": old}).text


def test_the_code_opens_nothing_else_of_the_familys(family):
    table = open_table(family)
    assert join(table.code).get(family.get_absolute_url()).status_code == 404


def test_two_families_that_send_the_same_form_get_a_table_each(family):
    form = {"uid": uuid.uuid4(), "rules": "partners", "name": "Ann"}
    for each in (family, create_family(name="The Smiths", time_zone="UTC")):
        page = join(each.invitation).post(reverse("online:new", args=[each.pk]), form, follow=True)
        assert page.context["table"] == each.online_tables.get()
        assert page.context["loaded"].is_host


def test_a_host_who_goes_back_is_led_to_her_table_until_it_is_dealt(family, member):
    new = reverse("online:new", args=[family.pk])
    member.post(new, {"uid": uuid.uuid4(), "rules": "partners", "name": "Ann"})
    table = OnlineTable.objects.get()
    assert "Back to your table" in member.get(new).text
    assert "Back to your table" not in join(family.invitation).get(new).text
    press(member, "add_computer", table, computers=0)
    press(member, "deal", table)
    assert "Back to your table" not in member.get(new).text


def test_a_guest_reads_the_rules_before_the_deal(family):
    table = open_table(family, ["Ann"], rules_with(opening__by_round=[35, 65, 95, 125]))
    guest = arrive(table, "Bo")
    assert url("rules", table) in guest.get(table.get_absolute_url()).text
    page = guest.get(url("rules", table)).text
    assert ">125</b>" in page
    assert "All the rules" in page


def test_a_player_on_a_new_phone_is_led_to_her_seat_though_the_host_has_gone(family):
    table = dealt_table(family, ["Ann", "Bo", "Cy"])
    _, _, cy = (phone_at(table, position) for position in range(3))
    new_phone = arrive(table)
    assert "Get my seat back" not in new_phone.get(url("play", table)).text
    fall_silent(table, 1)
    assert "Get my seat back" in new_phone.get(url("play", table)).text
    press(new_phone, "sit", table, tapped="Bo")
    fall_silent(table, 0)
    assert "A phone asks to play as Bo." in cy.get(url("play", table)).text
    assert "Yes, move the seat" in cy.get(url("players", table)).text
