"""An evening in WebKit, which is Safari's engine, and in Firefox. Each is started only once."""

import uuid

import pytest

from tests.browser import webdriver
from tests.browser.phones import HOST, PHONE
from tests.browser.static_host import PARTNERS, READY
from tests.players import Player
from tests.servers import wait_until

ENGINES = {
    "WebKit": (webdriver.WEBKIT, webdriver.webkit),
    "Firefox": (webdriver.FIREFOX, webdriver.firefox),
}
TOTALS = "[data-side] .total"
MELDS = (("meld", "Kings"), ("meld", "9s"), ("Jokers", "One"), ("meld", "5s"), ("cards", "3"))
GAME = r"return location.pathname.match(/.*games.\d+./)[0]"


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
        other_phone, game = Player(port, invitation), phone.run(GAME)
        follow_the_second_round(phone, other_phone, game)
        finish_with_the_site_down(phone, install, other_phone, game)
        play_the_computer(phone, site)
        play_online(phone, site, other_phone)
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
    """A clean book of kings, a dirty one of 9s with a joker, and three 5s."""
    open_form(phone, 1)
    phone.tap('label:has([name="books.clean"][value="2"])')
    phone.expect_texts("#entry-total .figure", "1,000")
    phone.tap("[data-count=melded]")
    for group, key in MELDS:
        phone.tap(f'#counter .key-group[aria-label*="{group}"] [aria-label="{key}"]')
    phone.see("#counter .action-bar", "1 clean, 1 dirty, 195 in cards")
    phone.tap("#counter .primary", "Done")
    phone.tap("#save")
    score(phone, "Cy & Di", "350+136")
    phone.see("#doubts", "486")
    phone.tap("#doubts [name=insist]")
    phone.expect_texts(TOTALS, "995", "486")


def follow_the_second_round(phone, other_phone, game):
    wait_until(lambda: len(other_phone.state(game)["game"]["entries"]) == 2)
    phone.run("window.isSamePage = true")
    ours, theirs = other_phone.sides(game)
    assert other_phone.save(game, 2, ours, 250) == 200
    phone.expect_texts(TOTALS, "1,245", "486")
    assert other_phone.save(game, 2, theirs, 100) == 200
    phone.expect_texts(TOTALS, "1,245", "586")
    phone.expect("return window.isSamePage", True)


def finish_with_the_site_down(phone, install, other_phone, game):
    install.kill()
    for number in (3, 4):
        play_round(phone, number, "5", "10")
    phone.see(".winner", "Ann & Bo")
    phone.expect_texts(TOTALS, "1,255", "606")
    phone.see("#outbox")

    install.serve(other_phone.port)
    phone.expect_texts("#outbox")
    phone.open(phone.run("return location.origin") + game)
    phone.expect_texts(TOTALS, "1,255", "606")
    assert len(other_phone.state(game)["game"]["entries"]) == 8


def take_turn(phone):
    phone.tap('#actions [name=move][value^="draw"]')
    phone.see("#log", "You drew")
    phone.tap('.held:not([data-card^="2"], [data-card^="3"], [data-card^="j"]) input')
    phone.tap('#actions [name=move][value^="discard"]:not(.is-stale *)')
    phone.see("#log", "You discarded")


def play_the_computer(phone, site):
    phone.open(f"{site}/play/")
    phone.tap("button", "Deal")
    phone.see("#hand")
    phone.run("window.isSamePage = true")
    take_turn(phone)
    phone.expect("return window.isSamePage", True)


def play_online(phone, site, host):
    """The phone is dealt in from the lobby, sees the host's turn, and takes its own."""
    form = {"name": "Ann", "rules": "partners", "uid": uuid.uuid4()}
    assert host.follow(f"{host.home}tables/new/", form) == 200
    table = host.path
    cards = f"{table}play/"
    phone.open(site + table)
    phone.type("[name=name]", "Flo")
    phone.tap("button", "Sit down")
    phone.see("#seats", "Flo")
    assert host.follow(f"{table}deal/", {}) == 200
    phone.see("#hand")
    phone.run("window.isSamePage = true")
    host.take_turn(cards)
    phone.see("#log", "Ann discarded")
    take_turn(phone)
    phone.expect("return window.isSamePage", True)
    assert host.has_turn(cards)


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
