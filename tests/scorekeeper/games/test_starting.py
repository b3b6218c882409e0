import datetime
import re
import uuid
from unittest import mock

import pytest
from django.urls import reverse

import rules
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.models import Game
from scorekeeper.store.loading import load_game
from tests.tables import play, start, text_of


@pytest.fixture
def new_game(member, family):
    uid = uuid.uuid4()
    return lambda **sent: member.post(reverse("games:new", args=[family.pk]), {"uid": uid, **sent})


def sides():
    return load_game(Game.objects.latest("pk")).names


@pytest.mark.parametrize(
    ("typed", "sent", "expected"),
    [
        ("A, B", {}, ["A", "B"]),
        ("A and =1+1", {}, ["A", "=1+1"]),
        ("A, B, C", {}, ["A", "B", "C"]),
        ("A, B, C, D", {}, ["A & C", "B & D"]),
        ("A, B, C, D", {"sides": "singles"}, ["A", "B", "C", "D"]),
        ("A, B, C, D", {"rules": "smith"}, ["A", "B", "C", "D"]),
        ("A, B, C, D", {"sides": "singles", "offered": "singles"}, ["A & C", "B & D"]),
        ("A, B, C, D, E", {"sides": "2"}, ["A, C & E", "B & D"]),
        ("A, B, C, D, E, F", {"sides": "2"}, ["A, C & E", "B, D & F"]),
        (",".join("ABCDEFGHIJKL"), {"sides": "3"}, ["A, D, G & J", "B, E, H & K", "C, F, I & L"]),
    ],
)
def test_players_in_seating_order_fall_into_sides(new_game, typed, sent, expected):
    new_game(typed=typed, **sent)
    assert sides() == expected


def test_tapped_players_sit_in_the_order_tapped(new_game):
    new_game(players=["Ann", "Bo", "Cy"], order=["Cy", "Ann", "Bo"], typed="Di")
    assert sides() == ["Cy & Bo", "Ann & Di"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Ann", "2 to 12 players, not 1"),
        (",".join("ABCDEFGHIJKLM"), "2 to 12 players, not 13"),
        ("Ann, Bo, ann", "add an initial"),
        ("Ann, " + "x" * 61, "longer than 60 letters"),
    ],
)
def test_a_table_that_cannot_be_is_refused_and_kept(new_game, typed, message):
    response = new_game(typed=typed)
    assert message in text_of(response)
    assert b'value="A' in response.content or b'value="ann' in response.content
    assert not Game.objects.exists()


def test_spellings_of_a_name_are_one_player(new_game, family):
    for name in ("Ann", "ann", "Ann ", "ANN"):
        new_game(uid=uuid.uuid4(), typed=f"{name},Bo")
    assert Game.objects.count() == 4
    assert [player.name for player in family.players.all()] == ["Ann", "Bo"]


def test_start_sent_twice_is_one_game_unless_the_table_changed(new_game):
    assert new_game(typed="Ann, Bo").url == new_game(typed="Ann, Bo").url
    new_game(typed="Ann, Cy")
    assert Game.objects.count() == 2


def test_the_fairest_teams_part_the_two_who_always_win(family, new_game):
    for _ in range(3):
        play(start(family), *[[100, 0]] * 4)
    order = new_game(typed="Ann, Cy, Bo, Di", redraw="fairest").json()["order"]
    assert sorted(order) == ["Ann", "Bo", "Cy", "Di"]
    assert (order.index("Ann") - order.index("Bo")) % 2 == 1


@pytest.mark.parametrize("route", ["games:new", "out_of_reach:new_game"])
def test_own_rules_come_first_with_the_presets_behind_one_choice(member, family, route):
    def menus():
        page = member.get(reverse(route, args=[family.pk]))
        assert (text_of(page).count("Start"), "Which rules" in text_of(page)) == (1, False)
        found = re.findall(r"(?s)<select.*?</select>", page.text)
        return [re.findall(r'value="(.*?)"', menu) for menu in found]

    presets = list(rules.preset_keys())
    assert menus() == [presets]
    house = add_rules(family=family, profile=rules.preset("club").changed({"name": "Cabin"}))
    assert menus() == [[house.choice, "preset"], presets]


def test_with_no_script_the_second_menu_counts_only_when_it_is_chosen(family, new_game):
    house = add_rules(family=family, profile=rules.preset("club").changed({"name": "Cabin"}))
    for picked, name in (("preset", "Smith house rules"), (house.choice, "Cabin")):
        new_game(typed="Ann, Bo", rules=picked, preset="smith")
        assert Game.objects.latest("pk").profile.name == name


def test_a_game_at_nine_in_california_has_the_familys_day(family):
    nine_pm = datetime.datetime(2026, 7, 5, 4, tzinfo=datetime.UTC)
    with mock.patch("django.utils.timezone.now", return_value=nine_pm):
        assert start(family).played_on == datetime.date(2026, 7, 4)


def test_play_again_is_one_game_with_the_same_table_and_rules(family, member):
    game = play(start(family, ("Ann", "Bo", "Cy"), "smith"), [5, 10, 15])
    replies = [member.post(reverse("games:play_again", args=[game.pk])) for _ in range(2)]
    again = Game.objects.exclude(pk=game.pk).get()
    assert replies[0].url == replies[1].url == again.get_absolute_url()
    assert (sides(), again.profile.name) == (["Ann", "Bo", "Cy"], "Smith house rules")


def test_play_again_says_when_the_family_now_prefers_other_rules(family, game, member):
    again = reverse("games:play_again", args=[game.pk])
    assert "Same rules" not in text_of(member.post(again, follow=True))
    family.default_rules = "club"
    family.save()
    assert "To play by Club rules" in text_of(member.post(again, follow=True))


def test_the_rules_played_last_are_offered_first(family, new_game):
    start(family, profile="club")
    new_game(typed="Ann, Bo")
    assert Game.objects.latest("pk").profile.name == "Club rules"
