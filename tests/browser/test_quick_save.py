"""Save moves on once the phone has stored the score, without waiting for the site."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import (
    box,
    expect_form,
    expect_totals,
    score_round,
    score_table_cards,
    wait_for_saves,
)
from tests.tables import enter, scoreboard

# Keeps saves and polls back until `release()`, as poor Wi-Fi would.
HOLD_REQUESTS = """() => {
  const held = new Promise((resolve) => (window.release = resolve));
  const send = fetch;
  window.fetch = (...request) => held.then(() => send(...request));
}"""

RELEASE_AND_AWAIT_REPLY = """() => new Promise((done) => {
  document.addEventListener("outbox:reply", () => done());
  release();
})"""


@pytest.fixture
def board(phone, game):
    """Its clock is stopped, so Save never runs out of patience."""
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)
    phone.goto(game.get_absolute_url())
    phone.evaluate(HOLD_REQUESTS)
    score_round(phone, 1)
    phone.clock.run_for(500)
    return phone


def save_at_once(page, side, points):
    expect_form(page, side)
    box(page, "Cards on the table").fill(str(points))
    page.locator("#save").click()


def let_through(page):
    # A save is sent once the screen has been painted, which takes the clock.
    page.clock.run_for(300)
    page.evaluate("release()")


def test_the_board_comes_before_the_answer_and_the_scores_outlast_the_page(board, game):
    save_at_once(board, "Ann & Bo", 485)
    board.clock.run_for(500)
    save_at_once(board, "Cy & Di", 310)
    expect_totals(board, "485", "310")
    assert scoreboard(game).totals == (0, 0)
    board.clock.resume()
    board.goto("/more/")
    wait_for_saves(board)
    assert scoreboard(game).totals == (485, 310)


def test_a_score_that_the_phone_could_not_store_waits_for_the_site(board, game):
    board.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    save_at_once(board, "Ann & Bo", 485)
    expect_form(board, "Ann & Bo")
    let_through(board)
    expect_form(board, "Cy & Di")
    assert scoreboard(game).totals == (485, 0)


@pytest.mark.parametrize("has_typed_on", [False, True])
def test_a_late_question_brings_the_form_back_but_not_from_under_a_hand(board, game, has_typed_on):
    enter(game, 1, 0, 100)
    save_at_once(board, "Ann & Bo", 485)
    expect_form(board, "Cy & Di")
    if has_typed_on:
        box(board, "Cards on the table").fill("31")
    let_through(board)
    if has_typed_on:
        expect(board.locator("#outbox")).to_contain_text("Not saved: Ann & Bo, round 1.")
        expect(box(board, "Cards on the table")).to_have_value("31")
        board.get_by_role("link", name="Look at it").click()
    expect_form(board, "Ann & Bo")
    expect(board.get_by_role("button", name="Use mine: 485")).to_be_visible()
    assert scoreboard(game).totals == (100, 0)


def test_a_question_about_the_score_as_it_was_does_not_come_back_over_an_edit(board, game):
    enter(game, 1, 0, 100)
    save_at_once(board, "Ann & Bo", 485)
    expect_form(board, "Cy & Di")
    let_through(board)
    use_mine = board.get_by_role("button", name="Use mine: 485")
    expect(use_mine).to_be_visible()
    board.evaluate(HOLD_REQUESTS)
    # Opening the form asks the site again.
    board.get_by_role("link", name="Back to the board").click()
    board.get_by_role("link", name="Look at it").click()
    box(board, "Cards on the table").fill("900")
    board.evaluate(RELEASE_AND_AWAIT_REPLY)
    expect(use_mine).to_be_hidden()
    expect(board.locator("#save")).to_be_visible()


@pytest.mark.parametrize("reloads", [False, True])
def test_one_back_leaves_the_board_however_many_forms_were_opened(phone, game, reloads):
    phone.goto("/more/")
    phone.goto(game.get_absolute_url())
    for number in (1, 2):
        score_round(phone, number)
        score_table_cards(phone, "Ann & Bo", 100)
        score_table_cards(phone, "Cy & Di", 50)
        expect_totals(phone, str(100 * number), str(50 * number))
        if reloads:
            phone.reload()
    phone.evaluate("history.back()")
    expect(phone).to_have_url("/more/")
