"""Live pages on a real `serve`, where their requests wait for a change."""

import uuid

from playwright.sync_api import expect

from tests.browser.phones import HOST, expect_totals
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
    ann.request(f"{table}computer/", {"computers": 0})
    expect(bo.locator("#seats")).to_contain_text("Computer")
    with bo.expect_request(lambda request: "/play/poll/" in request.url and is_held(request)):
        ann.request(f"{table}deal/", {})
    ann.request(f"{table}pause/", {})
    expect(bo.get_by_role("button", name="Resume")).to_be_visible()
    with bo.expect_request(lambda request: "/call/" in request.url and is_held(request)):
        bo.goto(ann.home)
