"""Phones: Chromium at 390 × 664, on a made-up host name so that the page is no secure context."""

import os
import shutil

import pytest
from django.core.handlers.wsgi import WSGIHandler
from playwright.sync_api import expect, sync_playwright

from tests.browser.phones import HOST, PHONE
from tests.browser.static_host import StaticHost
from tests.slow_proxy import SlowProxy

expect.set_options(timeout=15_000)


def launch_options():
    # The headless shell, which is also Playwright's own choice, needs a third less CPU.
    programs = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    installed = next(filter(None, programs), None)
    return {
        "executable_path": os.environ.get("CHROMIUM") or installed,
        "args": [
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, "
            "EXCLUDE 127.0.0.1",
            "--disable-background-networking",
            "--no-proxy-server",
            # For the service worker, behind a certificate that the test made.
            "--ignore-certificate-errors",
        ],
    }


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@pytest.fixture(scope="session")
def live_server(live_server):
    """Leaves static files to the site's own middleware, which joins and minifies them."""
    live_server.thread.httpd.set_app(WSGIHandler())
    return live_server


@pytest.fixture
def site(live_server, settings):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, HOST]
    return live_server.url.replace("localhost", HOST)


@pytest.fixture
def proxy(site):
    """The test's site behind a SlowProxy, at `proxy.url`. Set its `round_trip` once set up."""
    proxy = SlowProxy(int(site.rpartition(":")[2]))
    proxy.url = f"http://{HOST}:{proxy.port}"
    yield proxy
    proxy.close()


@pytest.fixture
def host(tmp_path):
    host = StaticHost(tmp_path / "host")
    yield host
    host.stop()


@pytest.fixture
def open_phone(browser):
    """Opens phones on any site, and fails the test if a script on one of them threw."""
    contexts, errors = [], []

    def open_one(base_url, invitation=None, **options):
        contexts.append(browser.new_context(**PHONE | {"base_url": base_url} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        page.on("console", lambda m: "Content Security Policy" in m.text and errors.append(m.text))
        if invitation:
            page.goto("/join/" + f"#{invitation}" * options.get("java_script_enabled", True))
            if not options.get("java_script_enabled", True):
                page.get_by_label("paste a link").fill(invitation)
            page.get_by_role("button", name="Join").click()
            page.wait_for_url(lambda url: "/join/" not in url)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def new_phone(site, open_phone):
    """new_phone(invitation, **context_options), on the test's own site."""
    return lambda invitation=None, **options: open_phone(site, invitation, **options)


@pytest.fixture
def phone(new_phone, family):
    """A member's phone."""
    return new_phone(family.invitation)


@pytest.fixture
def restart_browser(browser, tmp_path):
    """Closes the phone's browser, opens it again with what it had stored, and returns its page."""
    running, errors = [], []

    def restart():
        if running:
            running.pop().close()
        launch = browser.browser_type.launch_persistent_context
        running.append(launch(tmp_path / "phone", **launch_options(), **PHONE))
        [page] = running[0].pages
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        return page

    yield restart
    for context in running:
        context.close()
    assert errors == []
