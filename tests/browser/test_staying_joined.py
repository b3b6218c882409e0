"""Phones stay in through second taps, slow replies and lost ones, and are out when signed out."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.families.actions import create_family, reset_invitation
from scorekeeper.games.actions import play_again
from scorekeeper.games.invitations import reset_code
from scorekeeper.models import Family, Visit
from tests.browser.phones import expect_totals, page_faults, score_round, score_table_cards
from tests.tables import enter, play, start

slow_wifi = pytest.mark.parametrize("round_trip", [0.3, 1.6])


def tap_twice(page, name, gap):
    """Sends a button's form, and again before the reply is back, past the page's own guard."""
    page.get_by_role("button", name=name).evaluate(
        "({ form }, gap) => { form.submit(); setTimeout(() => form.submit(), gap); }", gap * 1000
    )


def opens(page, *things):
    status = "async (url) => (await fetch(url)).status"
    return [page.evaluate(status, thing.get_absolute_url()) == 200 for thing in things]


def offer_reset(page, family):
    page.goto(f"{family.get_absolute_url()}invitation/")
    page.get_by_text("Has the link gone astray?").click()


def expect_new_link(page, family):
    link = page.get_by_label("Or send this link")
    expect(link).not_to_have_value(re.compile(family.invitation))
    expect(link).to_have_value(re.compile(Family.objects.get().invitation))


@slow_wifi
def test_reset_tapped_twice(proxy, open_phone, family, member, round_trip):
    page = open_phone(proxy.url, family.invitation)
    offer_reset(page, family)
    proxy.round_trip = round_trip
    tap_twice(page, "Reset the link", round_trip * 0.7)
    expect_new_link(page, family)
    assert member.get(family.get_absolute_url()).status_code == 404


def test_reset_whose_reply_is_lost(proxy, open_phone, family, member):
    page = open_phone(proxy.url, family.invitation)
    offer_reset(page, family)
    with proxy.losing_replies("POST "), page.expect_event("requestfailed"):
        page.get_by_role("button", name="Reset the link").click()
    assert proxy.lost
    page = page.context.new_page()
    offer_reset(page, family)
    expect_new_link(page, family)
    assert member.get(family.get_absolute_url()).status_code == 404


@slow_wifi
def test_join_tapped_twice_keeps_the_other_family(proxy, open_phone, family, round_trip):
    club = create_family(name="The Club")
    page = open_phone(proxy.url, family.invitation)
    home_screen = open_phone(proxy.url, storage_state=page.context.storage_state())
    page.goto(f"/join/#{club.invitation} see you there")
    expect(page.get_by_role("heading", name="You are invited to The Club")).to_be_visible()
    proxy.round_trip = round_trip
    tap_twice(page, "Join", round_trip * 0.7)
    expect(page).to_have_url(proxy.url + club.get_absolute_url())
    proxy.round_trip = 0
    assert opens(page, family, club) == [True, True]
    assert home_screen.goto(family.get_absolute_url()).ok


def test_join_whose_reply_is_lost_can_be_sent_again(proxy, open_phone, family):
    game = start(create_family(name="The Club"))
    page = open_phone(proxy.url, family.invitation)
    page.goto(f"/join/#{game.code}")
    expect(page.get_by_role("heading", name="Ann & Bo against Cy & Di")).to_be_visible()
    assert page_faults(page) == []
    with proxy.losing_replies("POST /join/ "), page.expect_event("requestfailed"):
        page.get_by_role("button", name="Join").click()
    assert proxy.lost
    page = page.context.new_page()
    page.goto(f"/join/#{game.code}")
    page.get_by_role("button", name="Join").click()
    expect_totals(page, "0", "0")
    assert (opens(page, family), Visit.objects.count()) == ([True], 1)


@slow_wifi
def test_joining_the_next_game_while_polls_are_on_their_way(proxy, open_phone, game, round_trip):
    page = open_phone(proxy.url, game.code)
    second = play_again(game=play(game, *[[5, 10]] * 4))
    expect(page.get_by_role("button", name="Join the next game")).to_be_visible()
    proxy.round_trip = round_trip
    with page.expect_request("**/poll/*"):
        pass
    tap_twice(page, "Join the next game", round_trip * 0.7)
    expect(page).to_have_url(proxy.url + second.get_absolute_url())
    proxy.round_trip = 0
    assert opens(page, game, second) == [True, True]


def test_boards_that_only_show_the_game_follow_play_again(new_phone, family, game):
    watcher, television = new_phone(game.watch_token), new_phone(family.invitation)
    television.goto(f"{game.get_absolute_url()}big/")
    second = play_again(game=play(game, *[[5, 10]] * 4))
    enter(second, 1, 0, 485)
    for page in (watcher, television):
        expect_totals(page, "485", "0")
    assert television.url.endswith("/big/")
    watcher.goto(game.get_absolute_url())
    expect(watcher.get_by_role("button", name="Watch the next game")).to_be_visible()


def test_leaving_one_game_keeps_the_unsent_score_of_another(new_phone, family, game):
    other = start(family)
    page = new_phone(other.code)
    page.goto(f"/join/#{game.code}")
    page.get_by_role("button", name="Join").click()
    page.wait_for_url(f"**{game.get_absolute_url()}")
    page.route("**/rounds/1/*/", lambda route: route.abort())
    score_round(page, 1)
    score_table_cards(page, "Ann & Bo", 485)
    expect(page.locator("#outbox")).to_be_visible()
    page.goto(f"{other.get_absolute_url()}leave/")
    page.get_by_role("button", name="Leave").click()
    expect(page.get_by_text("anything from that game")).to_be_visible()
    page.unroute_all()
    page.goto(game.get_absolute_url())
    expect_totals(page, "485", "0")
    assert opens(page, other) == [False]


@pytest.mark.parametrize("hears", ["by polling", "at the start"])
def test_a_phone_that_was_put_out_keeps_no_board(live_server, open_phone, family, game, hears):
    # localhost is a secure context, and so has the service worker.
    page = open_phone(live_server.url, game.code)
    kept = "async (urls) => (await Promise.all(urls.map((url) => caches.match(url)))).map(Boolean)"
    urls = ["/", game.get_absolute_url(), f"{game.get_absolute_url()}rules/"]

    def wait_until_kept(wanted):
        for _ in range(200):
            if page.evaluate(kept, urls) == [wanted] * 3:
                return
            page.wait_for_timeout(100)
        raise AssertionError(page.evaluate(kept, urls))

    wait_until_kept(True)
    if hears == "by polling":
        reset_code(game=game)
        expect(page.get_by_text("can no longer see this game")).to_be_visible()
        expect(page.locator("#board")).to_be_hidden()
    else:
        page.goto("/rules/")
        reset_invitation(family=family)
        page.goto("/")
    wait_until_kept(False)
