"""An evening in WebKit, which is Safari's engine, and in Firefox. Each is started only once."""

import pytest

from tests.browser import webdriver
from tests.browser.phones import HOST, PHONE
from tests.browser.static_host import PARTNERS, READY
from tests.servers import Visitor, wait_until

ENGINES = {
    "WebKit": (webdriver.WEBKIT, webdriver.webkit),
    "Firefox": (webdriver.FIREFOX, webdriver.firefox),
}
TOTALS = "[data-side] .total"


@pytest.mark.parametrize("engine", ENGINES)
def test_an_evening_in(engine, install, host, tmp_path):
    is_installed, start = ENGINES[engine]
    if not is_installed:
        pytest.skip(f"{engine} is not installed")
    invitation, port = install.new_family(), install.serve()
    site = f"http://{HOST}:{port}"
    with start(tmp_path / "browser", port) as phone:
        phone.resize(**PHONE["viewport"])
        join(phone, f"{site}/join/#{invitation}")
        start_game(phone)
        score_the_first_round(phone)
        finish_with_the_site_down(phone, install, Visitor(port, invitation))
        play_a_dealt_turn(phone, site)
        score_on_the_static_site(phone, host)


def join(phone, link):
    phone.open(link)
    phone.see("#invited", "The Parkers")
    phone.tap("main button", "Join")
    phone.see("h1", "The Parkers")
    phone.expect("return isSecureContext", False)
    phone.tap("a", "Skip to a new game")


def start_game(phone):
    phone.type("#typed", "Ann, Cy, Bo, Di")
    phone.tap("#add")
    phone.see("#plan", "Ann & Bo")
    phone.tap("button", "Start game")
    phone.expect_texts(TOTALS, "0", "0")


def open_form(phone, number):
    phone.tap("#score-round", f"Score round {number}")


def score(phone, side, keys):
    phone.expect_texts("#entry-name", side)
    phone.tap("#melded")
    for key in keys:
        phone.tap(f'.keypad [value="{key}"]')
    phone.tap("#save")


def play_round(phone, number, ours, theirs):
    open_form(phone, number)
    score(phone, "Ann & Bo", ours)
    score(phone, "Cy & Di", theirs)


def score_the_first_round(phone):
    open_form(phone, 1)
    phone.tap('label:has([name="books.clean"][value="2"])')
    phone.expect_texts("#entry-total .figure", "1,000")
    phone.tap("[data-count=melded]")
    for key in ("More", "Loose cards", "Joker", "5"):
        phone.tap(f'#counter .key-group [aria-label="{key}"]')
    phone.tap("#counter .primary", "Done")
    phone.tap("#save")
    phone.see("#doubts", "It takes 14 cards")
    phone.tap("#doubts [name=insist]")
    score(phone, "Cy & Di", "350+135")
    phone.expect_texts(TOTALS, "1,250", "485")


def finish_with_the_site_down(phone, install, other_phone):
    game = phone.run("return location.pathname.match(/.*games.\\d+./)[0]")
    wait_until(lambda: len(other_phone.state(game)["game"]["entries"]) == 2)
    install.kill()
    for number in (2, 3, 4):
        play_round(phone, number, "5", "10")
    phone.see(".winner", "Ann & Bo")
    phone.expect_texts(TOTALS, "1,265", "515")
    phone.see("#outbox")

    install.serve(other_phone.port)
    phone.expect_texts("#outbox")
    phone.open(phone.run("return location.origin") + game)
    phone.expect_texts(TOTALS, "1,265", "515")
    assert len(other_phone.state(game)["game"]["entries"]) == 8


def play_a_dealt_turn(phone, site):
    phone.open(f"{site}/play/")
    phone.tap("button", "Deal")
    phone.see("#hand")
    phone.run("window.isSamePage = true")
    phone.tap('#actions [name=move][value^="draw"]')
    phone.see("#log", "You drew")
    phone.tap('.held:not([data-card^="2"], [data-card^="3"], [data-card^="j"]) input')
    phone.tap('#actions [name=move][value^="discard"]:not(.is-stale *)')
    phone.see("#log", "You discarded")
    phone.expect("return window.isSamePage", True)


def score_on_the_static_site(phone, host):
    host.publish(PARTNERS)
    phone.open(host.url)
    phone.see("#offline-state", READY)
    host.stop()
    phone.tap("a", "New game")
    start_game(phone)
    play_round(phone, 1, "5", "10")
    phone.expect_texts(TOTALS, "5", "10")
    phone.tap(".tabs a", "Rules")
    phone.type("[type=search]", "pick up the pile")
    phone.see("#found", "When may I take the pile?")
