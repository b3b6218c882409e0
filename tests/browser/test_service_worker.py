"""The one service worker: taking over from a release's, and on a host that tidies addresses."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.phones import expect_totals, score_round, score_table_cards
from tests.browser.static_host import PARTNERS, READY, StrippingHandler
from tests.browser.test_out_of_reach import wait_until_ready
from tests.servers import ROOT
from tests.tables import play, scoreboard

RELEASES = sorted(file.parent for file in ROOT.glob("tests/releases/*/service_worker.txt"))
# What the site put before its worker: the first line up to release 1.1.0, and the second since.
BEFORE_THE_SCRIPT = """const RELEASE = "/static/old/", ASSETS = [];
self.BUILD = { version: "old/", addresses: ["/offline/"], has_site: true };
"""
KEEP_AS_RELEASED = """async ([family, game]) => {
  await (await caches.open("/static/older/")).add("/offline/");
  await navigator.serviceWorker.register("/service-worker.js");
  await navigator.serviceWorker.ready;
  const cache = await caches.open(family);
  await cache.addAll([game, `${game}rules/`]);
  await cache.put("/", await fetch(game));
}"""
UPDATE = """async () => {
  const { serviceWorker } = navigator;
  const changed = new Promise((done) => (serviceWorker.oncontrollerchange = done));
  const registration = await (await serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting;
  await changed;
  while (worker.state !== "activated") await new Promise((done) => setTimeout(done, 50));
}"""


@contextmanager
def answering(live_server, answer):
    """Lets `answer(path)` give a status, a type and a body in the site's place, or None."""
    site = live_server.thread.httpd.get_app()

    def app(environ, start_response):
        if not (reply := answer(environ["PATH_INFO"])):
            return site(environ, start_response)
        status, kind, body = reply
        headers = [("Content-Type", kind), ("Content-Length", str(len(body)))]
        start_response(status, headers + [("Handfoot-Site", "1")] * (status == "200 OK"))
        return [body.encode()]

    live_server.thread.httpd.set_app(app)
    try:
        yield
    finally:
        live_server.thread.httpd.set_app(site)


def down(_):
    return "502 Bad Gateway", "text/plain", "Down"


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_it_takes_over_a_releases_worker_and_caches(live_server, open_phone, family, game, release):
    def as_released(path):
        if path != "/service-worker.js":
            return "200 OK", "text/html", "<h1>As released</h1>"
        script = (release / "service_worker.txt").read_text()
        return "200 OK", "text/javascript", BEFORE_THE_SCRIPT + script

    play(game, [100, 50])
    joined = open_phone(live_server.url, family.invitation, service_workers="block")
    joined.goto("about:blank")
    page = open_phone(live_server.url, storage_state={"cookies": joined.context.cookies()})
    with answering(live_server, as_released):
        page.goto("/healthz")
        page.evaluate(KEEP_AS_RELEASED, [f"family-{family.pk}/", game.get_absolute_url()])
        page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate(UPDATE)
    assert page.evaluate("caches.has('/static/older/')") is False

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with answering(live_server, down):
        page.goto("/")
        expect_totals(page, "100", "50")
        page.goto(game.get_absolute_url())
        score_round(page, 2)
        score_table_cards(page, "Ann & Bo", 10)
        page.goto("/stats/")
        expect(page.get_by_role("heading", level=1)).to_have_text("No connection")
    expect(page.locator("#outbox")).to_be_hidden()
    assert scoreboard(game).totals == (110, 50)


def test_a_page_is_kept_only_with_all_of_its_files(live_server, open_phone, family):
    new_game = f"/families/{family.pk}/games/new/"
    is_kept = "(url) => caches.match(url, { ignoreVary: true }).then(Boolean)"
    with answering(live_server, lambda path: "new_game/page.bundle" in path and down(path)):
        page = open_phone(live_server.url, family.invitation)
        with page.expect_response("**/new_game/page.bundle.js"):
            page.reload()
        assert (page.evaluate(is_kept, "/"), page.evaluate(is_kept, new_game)) == (True, False)
    page.reload()
    wait_until_ready(page)
    assert page.evaluate(is_kept, new_game)


def test_sheets_open_offline_from_a_host_that_strips_their_ending(host, open_phone):
    host.publish(PARTNERS, handler=StrippingHandler)
    page = open_phone(host.url)
    page.goto(host.url)
    expect(page.get_by_text(READY)).to_be_visible()
    host.stop()
    for ending in ("", ".html"):
        page.goto(f"rules/partners/print/partners-cheat-sheet-a4{ending}")
        expect(page.get_by_text("Print this page")).to_be_visible()


def test_a_build_says_it_is_ready_though_the_browser_never_says_that_its_worker_is(
    host, open_phone
):
    """As WebKit does on a busy device."""
    host.publish(PARTNERS)
    page = open_phone(host.url)
    page.add_init_script(
        "Object.defineProperty(ServiceWorker.prototype, 'state', { get: () => 'installing' })"
    )
    page.goto(host.url)
    expect(page.get_by_text(READY)).to_be_visible()
    host.stop()
    page.reload()
    expect(page.get_by_text(READY)).to_be_visible()


def test_a_build_that_lacks_a_file_says_it_is_not_ready(host, open_phone):
    host.publish(PARTNERS)
    next(host.root.rglob("stacked.png")).unlink()
    page = open_phone(host.url)
    page.goto(host.url)
    expect(page.get_by_text("Not ready to use with no connection.")).to_be_visible()
