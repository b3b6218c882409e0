from io import StringIO

import pytest
from django.core.management import CommandError, call_command

import rules
from scorekeeper.management.demo_family import create_demo
from scorekeeper.models import Family, Side
from scorekeeper.store.loading import load_game
from tests.practice import shown_in
from tests.tables import join, text_of

pytestmark = pytest.mark.django_db


def totals(family):
    sides = Side.objects.filter(game__family=family).order_by("pk")
    return list(sides.values_list("total", flat=True))


@pytest.mark.parametrize("games", [0, 1, 7])
def test_the_last_line_invites_to_that_many_games_and_one_under_way(games):
    printed = StringIO()
    call_command("demo", games=games, stdout=printed)
    family = Family.objects.get(name="Demo")
    assert (family.games.finished().count(), family.games.under_way().count()) == (games, 1)
    secret = printed.getvalue().splitlines()[-1].partition("/join/#")[2]
    assert "Demo" in text_of(join(secret).get(family.get_absolute_url()))


def test_a_table_is_dealt_and_each_link_opens_its_own_seat():
    printed = StringIO()
    call_command("demo", "--table", games=0, stdout=printed)
    *lines, last = printed.getvalue().splitlines()
    secrets = [line.partition("/join/#")[2] for line in lines if line.startswith("Seat")]
    family = Family.objects.get(invitation=last.partition("/join/#")[2])
    table = family.online_tables.get()
    pages = [join(secret).get(table.get_absolute_url(), follow=True) for secret in secrets]
    shown = [shown_in(page.text) for page in pages]
    assert all(each["own"]["hand"] for each in shown)
    others = [{player["seat"] for player in each["players"]} for each in shown]
    assert [{0, 1, 2, 3} - seats for seats in others] == [{0}, {1}, {2}, {3}]
    assert (len(secrets), table.profile.name) == (4, "Classic partners")


def test_no_game_draws_a_warning():
    for game in create_demo(games=120, seed=3).games.all():
        sheet = load_game(game)
        assert rules.game_warnings(sheet.engine_game, sheet.scoreboard) == []


def test_the_seed_decides_the_games():
    first, same, other = (create_demo(games=5, seed=seed) for seed in (1, 1, 2))
    assert totals(first) == totals(same) != totals(other)


def test_a_negative_number_of_games_is_refused():
    with pytest.raises(CommandError, match="--games is from 0 to 100,000, not -1"):
        call_command("demo", games=-1)


@pytest.mark.slow
def test_a_club_is_in_mid_season_with_a_night_under_way():
    printed = StringIO()
    call_command("demo", "--club", stdout=printed)
    club = Family.objects.get(name="Demo Club")
    tonight, *earlier = club.nights.all()
    assert [(club.today() - night.played_on).days for night in earlier] == [7, 14, 21, 28, 35, 42]
    assert all(night.ended_at and not night.live_code for night in earlier)
    assert tonight.live_code
    assert not tonight.ended_at
    playing = club.games.under_way().values_list("sitting__night", "sitting__number")
    assert list(playing) == [(tonight.pk, 2)] * 4
    organiser = join(printed.getvalue().splitlines()[-1].partition("/join/#")[2])
    assert "On paper" in text_of(organiser.get(tonight.get_absolute_url()))
    assert "7 nights" in text_of(organiser.get(f"{tonight.get_absolute_url()}season/"))
    with pytest.raises(CommandError, match="not allowed with"):
        call_command("demo", "--club", "--games", "3")
