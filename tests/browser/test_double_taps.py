"""A second tap never lands on the screen that the first one opened. The page's clock is stopped."""

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Entry
from tests.browser.phones import (
    count_of,
    expect_form,
    expect_totals,
    score_round,
    wait_for_saves,
)

# Notes where the next tap lands, and keeps it from following a link.
NOTE_NEXT_TAP = """() => {
  window.landed = new Promise((resolve) => addEventListener("click", (event) => {
    if (event.target.closest("a")) event.preventDefault();
    resolve(Boolean(event.target.closest("a, button, .entry-fields, .action-bar, #board")));
  }, { capture: true, once: true }));
}"""


@pytest.fixture
def board(phone, game):
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)
    phone.goto(game.get_absolute_url())
    return phone


def tap(page, target):
    """Taps as a finger does, whatever is there, and returns the spot."""
    target.scroll_into_view_if_needed()
    edges = target.bounding_box()
    spot = edges["x"] + edges["width"] / 2, edges["y"] + edges["height"] / 2
    page.touchscreen.tap(*spot)
    return spot


def reaches_the_page(page, spot, after):
    page.clock.run_for(after)
    page.evaluate(NOTE_NEXT_TAP)
    page.touchscreen.tap(spot[0] + 6, spot[1] - 6)
    return page.evaluate("landed")


@pytest.mark.parametrize(
    ("link", "gap"), [("Score round 1", 0), ("Score round 1", 120), ("Ann & Bo", 300)]
)
def test_a_double_tap_that_opens_a_form_enters_nothing(board, link, gap):
    spot = tap(board, board.get_by_role("link", name=link))
    expect_form(board, "Ann & Bo")
    assert not reaches_the_page(board, spot, after=gap)
    expect(board.locator(".counts :checked:not([value='0'])")).to_have_count(0)
    assert reaches_the_page(board, spot, after=450)


def test_a_quick_hand_is_not_slowed(board):
    tap(board, board.get_by_role("link", name="Score round 1"))
    expect_form(board, "Ann & Bo")
    tap(board, count_of(board, "Clean books", 1))
    expect(count_of(board, "Clean books", 1)).to_be_checked()
    tap(board, board.get_by_role("button", name="Count cards on the table"))
    for _ in range(3):
        tap(board, board.get_by_role("button", name="Kings", exact=True))
    expect(board.locator("#counter .tile")).to_have_count(3)


def test_a_double_tap_into_or_out_of_the_counter_does_nothing_more(board):
    score_round(board, 1)
    board.clock.run_for(1000)
    spot = tap(board, board.get_by_role("button", name="Count cards on the table"))
    expect(board.locator("#counter")).to_be_visible()
    assert not reaches_the_page(board, spot, after=200)
    expect(board.locator("#counter .tile")).to_have_count(0)
    for name in ("More", "Wild cards"):
        board.clock.run_for(1000)
        spot = tap(board, board.get_by_role("button", name=name, exact=True))
        assert not reaches_the_page(board, spot, after=200)
    board.get_by_role("button", name="Remove").dispatch_event("click")
    board.clock.run_for(1000)
    spot = tap(board, board.get_by_role("button", name="Done"))
    expect(board.locator("#counter")).to_be_hidden()
    assert not reaches_the_page(board, spot, after=200)
    assert not Entry.objects.exists()


def test_a_second_tap_on_save_does_not_call_the_next_sides_books(board):
    board.get_by_role("link", name="Call books first").click()
    board.clock.run_for(1000)
    spot = tap(board, board.locator("#save"))
    expect_form(board, "Cy & Di")
    assert not reaches_the_page(board, spot, after=300)
    wait_for_saves(board)
    assert Entry.objects.count() == 1


def test_the_guard_follows_a_tap_to_the_next_page(board, game):
    board.goto(f"/families/{game.family_id}/games/new/")
    board.get_by_label("New player's name").fill("Eve, Flo")
    spot = tap(board, board.get_by_role("button", name="Start game"))
    expect_totals(board, "0", "0")
    board.wait_for_load_state()
    assert not reaches_the_page(board, spot, after=200)
    assert reaches_the_page(board, spot, after=450)
