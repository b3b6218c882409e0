"""Live pages on a real `serve`, where their requests wait for a change."""

import signal
import time
import uuid

from playwright.sync_api import expect

from tests.browser.phones import HOST, expect_totals, score_round, score_table_cards
from tests.servers import Visitor

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def is_held(request):
    """True for a request whose ticket has a mark: its third word, before the signature."""
    words = request.headers.get("handfoot-ticket", "").partition(":")[0].split()
    return len(words) == 3


def test_a_board_waits_lets_go_when_hidden_and_catches_up(install, open_phone):
    invitation, port = install.new_family(), install.serve()
    ann = Visitor(port, invitation)
    game = ann.start_game()
    sides = ann.sides(game)
    cy = open_phone(f"http://{HOST}:{port}", invitation)
    with cy.expect_request(is_held):
        cy.goto(game)
    asked = []
    cy.on("request", lambda request: "/poll/" in request.url and asked.append(request))
    cy.wait_for_timeout(2500)
    assert asked == []
    with cy.expect_request(is_held):
        ann.save(game, 1, sides[0], 485)
    expect_totals(cy, "485", "0")

    with cy.expect_event("requestfailed", is_held):
        cy.evaluate(HIDE, True)
    ann.save(game, 1, sides[1], 310)
    cy.evaluate(HIDE, False)
    expect_totals(cy, "485", "310")


def test_boards_outlast_a_proxy_that_cuts_a_wait_short_and_a_restart(install, open_phone):
    invitation, port = install.new_family(), install.serve()
    game = Visitor(port, invitation).start_game("Ann, Bo")
    ann, big = (open_phone(f"http://{HOST}:{port}", invitation) for _ in range(2))
    ann.goto(game)
    cut_short = []

    def give_up_twice(route):
        if is_held(route.request) and len(cut_short) < 2:
            cut_short.append(big.locator("#connection").text_content())
            return route.fulfill(status=504)
        return route.fallback()

    big.route("**/poll/*", give_up_twice)
    with big.expect_request(lambda request: is_held(request) and len(cut_short) == 2):
        big.goto(f"{game}big/")
    assert [*cut_short, big.locator("#connection").text_content()] == [""] * 3

    install.servers[port].send_signal(signal.SIGINT)
    assert install.servers[port].wait(20) == 0
    expect(big.locator("#connection")).to_contain_text("No connection")
    score_round(ann, 1)
    score_table_cards(ann, "Ann", 485)
    install.serve(port)
    expect_totals(big, "485", "0")
    expect(big.locator("#connection")).to_be_empty()


def test_on_another_server_a_board_asks_at_intervals(install, open_phone):
    invitation, port = install.new_family(), install.serve_wsgi()
    ann = Visitor(port, invitation)
    game = ann.start_game()
    cy = open_phone(f"http://{HOST}:{port}", invitation)
    with cy.expect_response("**/poll/*") as first:
        cy.goto(game)
    assert (first.value.status, first.value.header_value("Handfoot-Ticket")) == (204, None)
    asked = []
    cy.on("request", lambda request: "/poll/" in request.url and asked.append(time.monotonic()))
    ann.save(game, 1, ann.sides(game)[0], 485)
    expect_totals(cy, "485", "0")
    with cy.expect_request(lambda _: len(asked) >= 3):
        pass
    assert asked[-1] - asked[0] > 0.5


def test_the_lobby_the_cards_and_the_bar_follow_an_online_table(install, open_phone):
    invitation, port = install.new_family(), install.serve()
    ann = Visitor(port, invitation)
    ann.request(f"{ann.home}tables/new/", {"uid": uuid.uuid4(), "name": "Ann", "rules": "partners"})
    table = ann.headers["Location"]
    bo = open_phone(f"http://{HOST}:{port}", invitation)
    bo.goto(table)
    bo.locator("[name=name]").fill("Bo")
    with bo.expect_request(lambda request: "/players/poll/" in request.url and is_held(request)):
        bo.get_by_role("button", name="Sit down").click()
    expect(bo.get_by_role("button", name="Sit down")).to_be_hidden()
    install.kill()
    expect(bo.locator("#connection")).to_contain_text("No connection")
    install.serve(port)
    ann.request(f"{table}computer/", {"computers": 0})
    expect(bo.locator("#seats")).to_contain_text("Computer")
    expect(bo.locator("#connection")).to_be_empty()
    with bo.expect_request(lambda request: "/play/poll/" in request.url and is_held(request)):
        ann.request(f"{table}deal/", {})
    install.kill()
    expect(bo.get_by_text("No connection")).to_be_visible()
    install.serve(port)
    ann.request(f"{table}pause/", {})
    expect(bo.get_by_role("button", name="Resume")).to_be_visible()
    expect(bo.get_by_text("No connection")).to_be_hidden()
    with bo.expect_request(lambda request: "/call/" in request.url and is_held(request)):
        bo.goto(ann.home)
