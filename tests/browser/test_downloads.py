"""What a phone downloads in a secure context, where it gets ready to be out of reach."""

from collections import Counter

import pytest
from django.conf import settings

from tests.browser.phones import expect_totals, score_round, score_table_cards
from tests.browser.test_out_of_reach import wait_until_kept, wait_until_ready
from tests.tables import start


@pytest.fixture
def downloads(live_server):
    """The path and size of each body that the site sends, in order."""
    server, sent = live_server.thread.httpd, []
    site = server.get_app()

    def counting(environ, start_response):
        response = site(environ, start_response)
        body = b"".join(response)
        response.close()
        if body:
            sent.append((environ["PATH_INFO"].removeprefix(settings.STATIC_URL), len(body)))
        return [body]

    server.set_app(counting)
    yield sent
    server.set_app(site)


def test_what_is_kept_for_later_comes_after_the_game_and_only_once(
    live_server, family, open_phone, downloads
):
    url = start(family, ("Ann", "Bo")).get_absolute_url()
    joined = open_phone(live_server.url, family.invitation)
    joined.goto(url)
    cookies = joined.context.cookies()
    joined.wait_for_function("() => Object.keys(localStorage).some((key) => /kept$/.test(key))")
    joined.context.close()
    page = open_phone(live_server.url)
    page.context.add_cookies(cookies)
    downloads.clear()

    page.goto(url)
    wait_until_ready(page)
    wait_until_kept(page, url)
    print(*(f"{size:7,} {path}" for path, size in downloads), sep="\n")
    paths = [path for path, _ in downloads]
    own = {url, "js/shared/old_browsers.js", "js/shared/double_tap.js", "js/game/page.bundle.js"}
    own.add("css/game.bundle.css")
    assert set([path for path in paths if "icon" not in path][: len(own)]) == own
    assert [path for path, times in Counter(paths).items() if times > 1] == []
    bundles = {path for path in paths if path.endswith(".bundle.js")}
    assert bundles == {
        f"js/{name}.bundle.js" for name in ("game/page", "new_game/page", "counter/counter")
    }

    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    score_round(page, 1)
    score_table_cards(page, "Ann", 100)
    score_table_cards(page, "Bo", 50)
    expect_totals(page, "100", "50")
