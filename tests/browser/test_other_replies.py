"""Something other than the site answers a phone, or the site has signed it out."""

import pytest
from playwright.sync_api import expect

from scorekeeper.families.actions import reset_invitation
from tests.browser.phones import HOST, expect_totals, score_round, score_table_cards
from tests.browser.test_out_of_reach import wait_until_kept, wait_until_ready
from tests.tables import play, scoreboard

KEPT_PAGES = "async (name) => (await (await caches.open(name)).keys()).length"
STALL = """() => {
  const key = Object.keys(localStorage).find((each) => each.includes("/outbox/"));
  const stalled = { trouble: "asks", stalled: true, readable: false };
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), ...stalled });
}"""


def score_ann(page, points):
    score_round(page, 1)
    score_table_cards(page, "Ann & Bo", points)
    page.go_back()


@pytest.mark.parametrize("status", [404, 200])
def test_an_idle_tunnel_is_no_connection(phone, game, status):
    phone.goto(game.get_absolute_url())
    phone.route("**/games/**", lambda route: route.fulfill(status=status, json={"saved": True}))
    expect(phone.locator("#connection")).to_contain_text("No connection")
    score_ann(phone, 310)
    expect(phone.locator("#outbox")).to_contain_text("Not yet sent: 1 score")
    expect_totals(phone, "310", "0")
    phone.unroute("**/games/**")
    expect(phone.locator("#outbox")).to_be_hidden()
    assert scoreboard(game).totals == (310, 0)


def test_a_host_that_the_site_does_not_know_stalls_nothing(phone, game, settings):
    phone.goto(game.get_absolute_url())
    settings.ALLOWED_HOSTS = ["elsewhere.test"]
    score_ann(phone, 310)
    expect(phone.locator("#outbox")).to_contain_text("Not yet sent: 1 score")
    settings.ALLOWED_HOSTS = [HOST]
    expect(phone.locator("#outbox")).to_be_hidden()
    assert scoreboard(game).totals == (310, 0)


def test_a_score_that_an_earlier_release_stalled_is_sent(phone, family, game):
    phone.goto(game.get_absolute_url())
    phone.route("**/rounds/**", lambda route: route.abort())
    score_ann(phone, 310)
    phone.goto("/healthz")
    phone.evaluate(STALL)
    phone.unroute("**/rounds/**")
    phone.goto(game.get_absolute_url())
    phone.wait_for_function("() => !Object.keys(localStorage).join().includes('/outbox/')")
    assert scoreboard(game).totals == (310, 0)


def test_kept_pages_outlast_an_idle_tunnel_and_open_in_its_place(
    live_server, open_phone, family, game
):
    play(game, [100, 50])
    page = open_phone(live_server.url, family.invitation)
    wait_until_ready(page)
    page.goto(game.get_absolute_url())
    wait_until_kept(page, f"{game.get_absolute_url()}rules/")
    page.goto(family.get_absolute_url())
    kept = page.evaluate(KEPT_PAGES, f"family-{family.pk}/")
    site = live_server.thread.httpd.get_app()

    def idle_tunnel(_, start_response):
        start_response("404 Not Found", [("Content-Type", "text/html"), ("Content-Length", "4")])
        return [b"Idle"]

    live_server.thread.httpd.set_app(idle_tunnel)
    try:
        page.reload()
        page.get_by_role("link", name="Continue").click()
        expect_totals(page, "100", "50")
        page.goto(game.get_absolute_url())
        expect(page.locator("#connection")).to_contain_text("No connection")
        assert page.evaluate(KEPT_PAGES, f"family-{family.pk}/") == kept
    finally:
        live_server.thread.httpd.set_app(site)


def test_a_score_discarded_while_signed_out_is_listed_and_later_logged(phone, family, game):
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    score_ann(phone, 310)
    reset_invitation(family=family)
    phone.context.set_offline(False)
    phone.once("dialog", lambda question: question.accept())
    phone.get_by_role("button", name="Discard").click()
    expect(phone.locator("#outbox")).to_be_hidden()
    phone.goto("/scorer/file/")
    expect(phone.locator("#discarded")).to_contain_text("Ann & Bo, round 1")
    expect(phone.locator("#discarded")).to_contain_text("310")

    family.refresh_from_db()
    phone.goto(f"/join/#{family.invitation}")
    phone.get_by_role("button", name="Join").click()
    phone.wait_for_url(f"**{family.get_absolute_url()}")
    phone.wait_for_function("() => !Object.keys(localStorage).join().includes('/discarded/')")
    phone.goto(f"{game.get_absolute_url()}log/")
    expect(phone.get_by_text("a score of 310 was set aside")).to_be_visible()
    assert scoreboard(game).totals == (0, 0)
