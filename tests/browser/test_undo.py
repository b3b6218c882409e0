"""One-tap undo with no site to ask."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import (
    box,
    button,
    expect_totals,
    page_faults,
    reconnect,
    score_round,
    score_table_cards,
    tap,
)
from tests.tables import scoreboard, start


def open_score(page, points):
    page.locator("#rounds a").filter(has=page.get_by_text(points, exact=True)).click()


@pytest.mark.parametrize("fixed", ["in reach", "out of reach", "with no family"])
def test_a_fix_and_a_clearing_are_each_undone_in_one_tap(new_phone, family, fixed):
    page = new_phone(family.invitation)
    if fixed == "with no family":
        page.goto("/scorer/new/")
        box(page, "New player's name").fill("Ann, Bo")
        tap(page, "Start game")
    else:
        page.goto(start(family, ("Ann", "Bo")).get_absolute_url())
    expect_totals(page, "0", "0")
    page.context.set_offline(fixed != "in reach")
    score_round(page, 1)
    score_table_cards(page, "Ann", 485)
    score_table_cards(page, "Bo", 50)
    open_score(page, "485")
    expect(button(page, "Undo: back")).to_be_hidden()
    if fixed == "in reach":
        page.get_by_role("link", name="Fix this score").click()
    score_table_cards(page, "Ann", 845)
    if fixed == "in reach":
        page.reload()
        page.context.set_offline(True)
    expect_totals(page, "845", "50")

    open_score(page, "845")
    for name in ("Undo: back to 485", "Clear this score"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    assert page.locator("#undoing").bounding_box()["height"] < 2 * 44
    assert page_faults(page) == []
    tap(page, "Undo: back to 485")
    expect_totals(page, "485", "50")
    open_score(page, "50")
    button(page, "Clear this score").click()
    expect_totals(page, "485", "0")
    score_round(page, 1)
    tap(page, "Undo: back to 50")
    expect_totals(page, "485", "50")
    if fixed != "with no family":
        reconnect(page)
        assert scoreboard(family.games.get()).totals == (485, 50)
