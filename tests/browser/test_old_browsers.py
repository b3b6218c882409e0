"""A browser that is too old for our scripts gets what one without JavaScript does."""

import mimetypes

import pytest
from django.conf import settings
from playwright.sync_api import expect

from scorekeeper.play.online import actions as online
from scorekeeper.web.static_files import served
from tests.browser.phones import (
    PHONE,
    box,
    count_of,
    expect_totals,
    layout_faults,
    page_faults,
    score_round,
    score_table_cards,
)
from tests.browser.static_host import PARTNERS
from tests.browser.test_every_page import PAGES
from tests.online import next_move, open_table, phone_at, press, seat_token
from tests.routes import furnish

_DEAD_CONTROLS = """(hasServer) => {
  const isDead = ({ form, name, type, localName }) =>
    !hasServer || !form || form.getAttribute("method") === "dialog" || type === "button" ||
    (localName === "select" && !name);
  return [...document.querySelectorAll("button, input, select")]
    .filter((each) => each.checkVisibility() && !each.readOnly && isDead(each))
    .map((each) => each.outerHTML.slice(0, 140));
}"""


@pytest.fixture
def old_phone(browser, site):
    """A phone that lacks :has(), as iOS 15.3 does: it is misspelt in every script and style."""

    def misspell(route):
        name = route.request.url.partition(settings.STATIC_URL)[2]
        body = served(name).replace(b":has(", b":h(")
        route.fulfill(body=body, content_type=mimetypes.guess_type(name)[0])

    with browser.new_context(**PHONE, base_url=site) as context:
        context.route("**/*.{js,css}", misspell)
        yield context.new_page()


def test_an_old_browser_joins_by_a_link_scores_and_plays(old_phone, family):
    page = old_phone
    page.goto(f"/join/#{family.invitation}")
    assert "#" not in page.url
    page.get_by_role("button", name="Join").click()
    page.get_by_role("link", name="New game").click()
    box(page, "New player's name").fill("Ann, Bo")
    page.get_by_role("button", name="Start game").click()
    score_round(page, 1)
    # The server drew this form, and keypad.js has left the phone's own number pad on.
    assert "/rounds/1/" in page.evaluate("performance.getEntriesByType('navigation')[0].name")
    expect(box(page, "Cards on the table")).to_have_attribute("inputmode", "numeric")
    expect(page.locator(".sum input:visible")).to_have_count(3)
    assert layout_faults(page) == []
    count_of(page, "Clean books", 2).click()
    page.locator("#leftover").click()
    page.keyboard.type("35")
    score_table_cards(page, "Ann", "350+135")
    score_table_cards(page, "Bo", 0)
    expect_totals(page, "1,450", "0")
    assert page_faults(page) == []

    page.goto("/play/")
    page.get_by_role("button", name="Deal").click()
    page.get_by_role("button", name="Draw").click()
    expect(page.get_by_role("button", name="What can I do with the ticked cards?")).to_be_visible()


def test_an_old_browser_waits_for_an_online_deal_and_plays(old_phone, family):
    page, table = old_phone, open_table(family, ["Ann", "Bo"])
    page.goto(f"/join/#{seat_token(table, 1)}")
    page.locator("#join button").click()
    expect(page.get_by_text("Ann will deal.")).to_be_visible()
    online.deal(table=table, by=table.host, seed=7)
    # The page reloads itself.
    expect(page.get_by_role("heading", name="Your hand")).to_be_visible(timeout=30_000)
    ann = phone_at(table, 0)
    for _ in range(20):
        table.refresh_from_db()
        seat, move = next_move(table)
        if seat == 1:
            break
        press(ann, "play", table, **move)
    page.reload()
    page.get_by_role("button", name="Draw").click()
    expect(page.get_by_text("You drew")).to_be_visible()
    assert page.evaluate(_DEAD_CONTROLS, True) == []


def test_no_page_has_a_dead_control(old_phone, member, family, host, settings, pdfs_as_html):
    settings.MANY_FAMILIES = True
    old_phone.goto(f"/join/#{family.invitation}")
    old_phone.get_by_role("button", name="Join").click()
    ids, dead = furnish(family).ids, {}
    for route in PAGES.values():
        reply = member.get(url := route.url(ids))
        is_html = reply.status_code == 200 and reply["Content-Type"].startswith("text/html")
        if is_html and not reply.streaming and b"<!DOCTYPE html>" in reply.content:
            old_phone.goto(url)
            dead[url] = old_phone.evaluate(_DEAD_CONTROLS, True)
    host.publish(PARTNERS)
    for file in (build := host.root / "our/cards").rglob("index.html"):
        old_phone.goto(url := f"{host.url}{file.relative_to(build)}")
        dead[url] = old_phone.evaluate(_DEAD_CONTROLS, False)
    assert len(dead) > 60
    assert {url: found for url, found in dead.items() if found} == {}


def test_keeping_games_on_the_phone_says_what_it_needs(old_phone, new_phone, db):
    for page in (old_phone, new_phone(java_script_enabled=False)):
        page.goto("/scorer/new/")
        expect(page.locator("main .notice:visible")).to_contain_text("a recent browser")
        expect(page.locator("#new-game")).to_be_hidden()
        page.get_by_role("link", name="family's games").click()
        expect(page.get_by_role("link", name="Keep score now")).to_be_hidden()
