"""Count cards, by touch."""

import re

import pytest
from playwright.sync_api import expect

import rules
from scorekeeper.models import Entry
from tests.browser.phones import (
    box,
    button,
    count_of,
    expect_form,
    open_counter,
    page_faults,
    save,
    score_round,
    tap,
)
from tests.browser.static_host import PARTNERS, READY
from tests.counting import dealt_sides, side_taps
from tests.servers import PUBLIC_HOST, wait_until
from tests.tables import entry_url, start

TABLE, LEFT = "Cards on the table", "Left in hand and foot"


def touch(page, *taps):
    """Taps keys of the counter, none of which may need scrolling to."""
    for title, name in taps:
        counter = page.get_by_role("dialog")
        group = counter.get_by_role("group", name=re.compile(re.escape(title))) if name else counter
        key = group.get_by_role("button", name=name or title, exact=True)
        expect(key).to_be_in_viewport(ratio=0.99)
        key.tap()


def faults(page):
    # A key lifts the guard against double taps, which may hang over a narrower screen's edge.
    page.keyboard.press("Shift")
    return page_faults(page)


def tile(page, name):
    return page.get_by_role("group", name="Counted so far").get_by_role("button", name=name)


@pytest.mark.parametrize("key", ["partners", "bolivia"])
def test_dealt_tables_are_entered_by_touch(phone, family, key):
    profile = rules.preset(key)
    sides = list(dealt_sides(profile, [3]))
    phone.goto(entry_url(start(family, (("Ann", "Bo"), ("Cy", "Di")), key)))
    for name, side in zip(("Ann & Bo", "Cy & Di"), sides, strict=True):
        expect_form(phone, name)
        open_counter(phone)
        touch(phone, *side_taps(profile, side), ("Done", ""))
        phone.get_by_label("Went out").set_checked(side.tally.went_out)
        save(phone)
    assert [entry.tally for entry in Entry.objects.order_by("pk")] == [each.tally for each in sides]


def test_a_half_made_list_survives_a_reload_and_is_changed_with_no_connection(phone, game):
    phone.goto(entry_url(game))
    open_counter(phone)
    touch(phone, ("meld", "Kings"), ("Jokers?", "One"), ("meld", "9s"), ("meld", "5s"))
    phone.reload()
    expect(tile(phone, "Kings: dirty book, 7 cards, with 1 joker")).to_be_visible()
    phone.context.set_offline(True)
    tile(phone, "9s").tap()
    touch(phone, ("Remove", ""))
    tile(phone, "5s").tap()
    touch(phone, ("how many cards", "4"), ("How many 2s", "Two"))
    expect(phone.get_by_role("dialog").get_by_role("status")).to_contain_text(
        "5s: 4 cards, with 2 twos. 5s: These rules allow 2 wild cards only with 3 natural cards"
    )
    touch(phone, ("Done", ""))
    expect(count_of(phone, "Dirty books", 1)).to_be_checked()
    expect(count_of(phone, "Clean books", 0)).to_be_checked()
    expect(box(phone, TABLE)).to_have_value("160")
    expect(box(phone, LEFT)).to_be_focused()
    save(phone)
    expect_form(phone, "Cy & Di")
    open_counter(phone)
    expect(tile(phone, "")).to_have_count(0)


def test_it_is_fetched_before_it_is_wanted_and_again_if_that_failed(phone, game):
    phone.route("**/counter.bundle.js*", lambda route: route.abort())
    phone.goto(entry_url(game))
    button(phone, "Count cards").tap()
    expect(phone.get_by_text("Count cards needs a connection the first time")).to_be_visible()
    phone.unroute("**/counter.bundle.js*")
    open_counter(phone)
    with phone.expect_request_finished(lambda request: "counter.bundle.js" in request.url):
        phone.goto(entry_url(game, side=1))
    phone.wait_for_function("() => document.querySelector('link[href*=counter]').sheet")
    phone.context.set_offline(True)
    open_counter(phone)


def test_it_asks_for_a_kind_that_the_cards_do_not_tell_and_every_state_can_be_read(phone, game):
    phone.goto(entry_url(game))
    open_counter(phone)
    touch(phone, ("meld", "Kings"), ("How many 2s", "3 or more"), ("Jokers?", "One"))
    assert faults(phone) == []
    touch(phone, ("meld", "More"), ("What else", "Wild cards"), ("Left over", ""))
    touch(phone, ("Tap each card", "Joker"), ("Tap each card", "Red three"))
    assert faults(phone) == []
    tap(phone, "Done")
    assert faults(phone) == []
    touch(phone, ("Which kind of book?", "Dirty book"), ("Done", ""))
    expect(count_of(phone, "Dirty books", 2)).to_be_checked()
    expect(count_of(phone, "Red threes caught", 1)).to_be_checked()


def count_a_book_in_a_new_game(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.get_by_role("link", name="New game").first.click()
    box(page, "New player's name").fill("Ann, Bo")
    tap(page, "Start game")
    score_round(page, 1)
    open_counter(page)
    touch(page, ("meld", "Kings"), ("Done", ""))
    expect(page.locator("#entry-total .figure")).to_have_text("570")


def test_it_works_in_a_static_build_whose_host_is_gone(host, open_phone):
    host.publish(PARTNERS)
    page = open_phone(host.url)
    page.goto(host.url)
    expect(page.get_by_text(READY)).to_be_visible()
    host.stop()
    count_a_book_in_a_new_game(page)


def test_the_service_worker_keeps_it_for_a_site_out_of_reach(public_site, open_phone):
    site = public_site()
    page = open_phone(f"https://{PUBLIC_HOST}:{site.port}")
    page.goto("/scorer/")
    wait_until(lambda: page.evaluate("caches.match('/', { ignoreVary: true }).then(Boolean)"))
    site.disconnect()
    page.goto("/")
    count_a_book_in_a_new_game(page)
