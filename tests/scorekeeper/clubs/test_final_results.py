"""Who may change a table's result, and the question about a total that looks like a slip."""

import datetime

import pytest
from django.urls import reverse

from scorekeeper.clubs.sittings import end_night, reopen_night
from scorekeeper.models import Game, Night
from tests.nights import loaded, night_url, phone_of, set_up, start_next, type_totals
from tests.scorekeeper.clubs.pages import form_of, send
from tests.tables import join, play, post_entry, scoreboard, text_of

RAISED = {"kind": "total", "total": 9000, "version": 1}


@pytest.fixture
def night(family):
    night = set_up(family, 8)
    start_next(night)
    return night


@pytest.fixture
def table(night):
    return loaded(night, 1).tables[0]


@pytest.fixture(params=["by the night's code", "by the table's code"])
def phone(request, night, table):
    if request.param == "by the night's code":
        return phone_of(night, table.players[0])
    Game.objects.filter(pk=table.game.pk).update(code="ABCDEFGH")
    return join("ABCDEFGH")


def restore_url(game):
    return reverse("rounds:restore", args=[game.pk, 1, game.sides.all()[0].pk])


@pytest.mark.parametrize("ended", [False, True])
def test_only_an_organiser_changes_typed_totals(night, table, phone, member, ended):
    game = table.game
    type_totals(night, 1, [1000, 3000])
    if ended:
        end_night(night=night)
    post_entry(phone, game, RAISED)
    post_entry(phone, game, RAISED | {"version": 0, "anyway": "on"}, 2)
    post_entry(phone, game, {"clear": "on", "version": 1}, side=1)
    phone.post(restore_url(game), {"to": 2, "version": 3})
    assert scoreboard(game).totals == (1000, 3000)
    assert "Only an organiser can change" in text_of(phone.get(game.get_absolute_url()))
    assert "9,000 was set aside" in text_of(member.get(reverse("games:log", args=[game.pk])))
    member.post(restore_url(game), {"to": 2, "version": 3})
    assert scoreboard(game).totals == (9000, 3000)


def test_a_table_scores_again_once_its_totals_are_emptied(night, table, phone):
    type_totals(night, 1, [1000, 3000])
    type_totals(night, 1, None)
    post_entry(phone, table.game, RAISED | {"version": 0})
    assert scoreboard(table.game).totals == (9000, 0)


def test_a_result_by_phone_is_final_while_the_night_is_ended(night, table, phone):
    play(table.game, [500, 900], [500, 900])
    end_night(night=night)
    post_entry(phone, table.game, RAISED)
    assert scoreboard(table.game).totals == (1000, 1800)
    reopen_night(night=night)
    post_entry(phone, table.game, RAISED)
    assert scoreboard(table.game).totals == (9500, 1800)


def test_so_is_that_of_a_past_night_that_nobody_ended(night, table, phone):
    play(table.game, [500, 900], [500, 900])
    week = datetime.timedelta(days=7)
    Night.objects.update(played_on=night.played_on - week, created_at=night.created_at - week)
    post_entry(phone, table.game, RAISED)
    assert scoreboard(table.game).totals == (1000, 1800)


@pytest.mark.parametrize("slip", ["450,000", "45,000", "−45,000"])
def test_a_huge_total_is_asked_about_until_it_is_ticked_as_right(night, table, member, slip):
    url = night_url(night, "paper", 1)
    typed = form_of(member, url) | {"table-1-0": slip, "table-1-1": "3000"}
    for _ in range(2):
        assert f"Did {table.sides[0].name} really score {slip}" in send(member, url, typed)
    assert scoreboard(table.game).totals == (0, 0)

    points = int(slip.replace(",", "").replace("−", "-"))
    assert f'name="sure-1-0" value="{points}"' in member.post(url, typed).text
    ticked = typed | {"sure-1-0": points}
    assert "really score 990,000" in send(member, url, ticked | {"table-1-0": "990000"})
    assert "1 table saved" in send(member, url, ticked)
    assert "1 table saved" in send(member, url, form_of(member, url) | {"table-1-1": "3005"})
    assert scoreboard(table.game).totals == (points, 3005)
