import datetime
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import rules
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import abandon_game, delete_game
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.models import Game
from scorekeeper.navigation.tabs import tabs
from tests.tables import join, start, text_of


def tab_bar(response):
    bar = re.search(r'<nav class="tabs".*?</nav>', response.text, re.S)[0]
    return {label: url for url, label in re.findall(r'href="(.*?)".*?</svg>(\w+)', bar)}


def tap(phone, page, tab):
    """The address at which a tab of that page ends up."""
    reply = phone.get(tab_bar(phone.get(page))[tab], follow=True)
    assert reply.status_code == 200
    return reply.request["PATH_INFO"]


@pytest.mark.parametrize("who", ["stranger", "watcher", "guest", "member"])
def test_everyone_has_the_same_tabs_and_each_leads_to_a_page(game, who):
    secret = {"watcher": game.watch_token, "guest": game.code, "member": game.family.invitation}
    phone = join(secret[who]) if who in secret else Client()
    for page in ("/rules/", "/more/", game.get_absolute_url()):
        labels = ["Score", "Rules", "Play", "Stats", "More"]
        assert list(tab_bar(phone.get(page))) == labels
        assert len({tap(phone, page, tab) for tab in labels}) == 5


def test_a_phone_in_a_game_is_one_tap_from_its_board(member, guest, game):
    board = game.get_absolute_url()
    member.get(board)
    for page in (f"/families/{game.family_id}/stats/", "/more/", "/rules/club/", f"{board}log/"):
        assert tap(member, page, "Score") == board
    assert tap(member, "/more/", "Rules") == f"{board}rules/"
    assert tap(guest, "/stats/", "Score") == board


@pytest.mark.parametrize("end", [abandon_game, delete_game])
def test_score_leads_home_once_the_game_is_over(member, game, end):
    member.get(game.get_absolute_url())
    end(game=game)
    assert tap(member, "/more/", "Score") == game.family.get_absolute_url()


def test_score_leads_home_from_a_game_left_days_ago(member, game):
    member.get(game.get_absolute_url())
    Game.objects.update(updated_at=timezone.now() - datetime.timedelta(days=2))
    assert tap(member, "/more/", "Score") == game.family.get_absolute_url()


@pytest.mark.parametrize("kept", ["theirs", "x", "9" * 40, "²"])
def test_a_remembered_game_that_is_not_this_phones_is_ignored(member, family, kept):
    theirs = start(create_family(name="The Lees"))
    member.cookies["handfoot_last_game"] = theirs.pk if kept == "theirs" else kept
    assert tap(member, "/more/", "Score") == family.get_absolute_url()


def test_a_phone_in_two_families_stays_in_the_one_it_last_opened(member, family):
    lees = create_family(name="The Lees")
    member.post("/join/", {"invitation": lees.invitation})
    for each in (family, lees):
        member.get(each.get_absolute_url())
        assert tap(member, "/rules/", "Stats") == f"/families/{each.pk}/stats/"


def test_rules_leads_to_those_that_the_family_plays(member, family):
    start(family, profile="club")
    assert tap(member, "/more/", "Rules") == "/rules/club/"
    house = add_rules(family=family, profile=rules.preset("club").changed({"name": "Ours"}))
    start(family, profile=house.profile)
    assert tap(member, "/more/", "Rules") == house.get_absolute_url()


def test_a_guest_is_shown_nothing_of_the_family(guest, family):
    assert "ask for the family’s link" in text_of(guest.get("/stats/"))
    assert "/families/" not in guest.get("/more/").text


def test_the_tabs_of_a_board_need_no_query(member, game):
    request = member.get(game.get_absolute_url()).wsgi_request
    with CaptureQueriesContext(connection) as queries:
        assert [tab.label for tab in tabs(request) if tab.current] == ["Score"]
    assert len(queries) == 0


def test_text_size_is_remembered_and_an_unknown_one_is_ignored(client, db):
    assert 'class="text-normal"' in client.get("/rules/").text
    client.post("/more/", {"text_size": "larger"})
    client.post("/more/", {"text_size": "huge"})
    assert 'class="text-larger"' in client.get("/rules/").text
    assert 'value="larger" aria-pressed="true"' in client.get("/more/").text
