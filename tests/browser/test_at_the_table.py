"""Slips at the table: what the form asks, and which form opens next."""

import pytest
from playwright.sync_api import expect

import rules
from scorekeeper.games import actions, lineup
from tests.browser.phones import (
    box,
    count_of,
    expect_form,
    expect_totals,
    page_faults,
    reconnect,
    save,
    score_round,
    score_table_cards,
    tap,
)
from tests.tables import clear, enter, play, scoreboard, start


def keys(page, digits):
    for digit in digits:
        page.locator(f".keypad [value='{digit}']").click()


def test_with_no_connection_the_form_asks_about_what_cannot_be_true(phone, game):
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 1)
    phone.keyboard.type("4850")
    expect(phone.locator("#entry-warnings")).to_contain_text("more than all the cards in 5 decks")
    for _ in range(2):
        save(phone)
        expect(phone.locator("#doubts")).to_contain_text("Is this right? 4,850 is more than")
    assert page_faults(phone) == []
    tap(phone, "Change it")
    phone.keyboard.press("Backspace")
    save(phone)

    expect_form(phone, "Cy & Di")
    count_of(phone, "Clean books", 2).check()
    save(phone)
    expect(phone.locator("#doubts")).to_contain_text("The cards are not counted.")
    tap(phone, "Count cards later")
    expect(phone.get_by_text("Books in, cards to count")).to_be_visible()
    score_round(phone, 1)
    keys(phone, "5")
    save(phone)
    tap(phone, "Save it anyway")
    expect_totals(phone, "485", "1,005")
    reconnect(phone)
    assert (scoreboard(game).totals, scoreboard(game).current_round) == ((485, 1005), 2)


@pytest.mark.parametrize(("typed", "books"), [("785", "7"), ("1285", "12")])
def test_after_a_count_of_books_the_keys_go_back_to_the_cards(phone, game, typed, books):
    phone.goto(game.get_absolute_url())
    score_round(phone, 1)
    more, cards = box(phone, "Clean books, 6 or more"), box(phone, "Cards on the table")
    for press in (lambda digits: keys(phone, digits), phone.keyboard.type):
        more.fill("")
        cards.fill("")
        more.click()
        press(typed)
        assert (more.input_value(), cards.input_value()) == (books, "85")
    more.click()
    keys(phone, "8")
    expect(more).to_have_value("8")


@pytest.mark.parametrize("offline", [False, True])
def test_an_exact_cut_is_added_to_base_and_count(phone, family, offline):
    game = start(family, ("Ann", "Bo"), "smith")
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(offline)
    phone.get_by_text("Exact cut", exact=True).click()
    tap(phone, "Ann")
    expect_totals(phone, "100", "0")
    score_round(phone, 1)
    phone.get_by_label("Base and count").check()
    expect(count_of(phone, "Exact cuts", 1)).to_be_checked()
    box(phone, "Base").fill("800")
    box(phone, "Count").fill("300")
    expect(phone.locator("#entry-total")).to_contain_text("1,200")
    save(phone)
    expect_form(phone, "Bo")
    expect(phone.get_by_text("Leave out the cut")).to_be_hidden()
    box(phone, "Base").fill("0")
    box(phone, "Count").fill("5")
    save(phone)
    # The next cut leaves the phone's way of scoring as it is.
    phone.get_by_text("Exact cut", exact=True).click()
    tap(phone, "Ann")
    expect_totals(phone, "1,300", "5")
    score_round(phone, 2)
    expect(box(phone, "Base")).to_be_visible()
    expect(phone.get_by_text("Leave out the cut")).to_be_in_viewport()
    reconnect(phone)
    assert scoreboard(game).totals == (1300, 5)


def test_no_form_opens_for_a_side_that_sat_out_the_play_off(phone, family):
    game = play(start(family, ("Ann", "Bob", "Cy"), "smith"), *[[100, 100, 50]] * 4)
    actions.play_another_round(game=game)
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 5)
    score_table_cards(phone, "Ann", 15)
    score_table_cards(phone, "Bob", 25)
    expect_form(phone, "Final scores")
    phone.get_by_role("link", name="Bob 25").click()
    expect(phone.locator("#save")).to_have_text("Save")
    score_table_cards(phone, "Bob", 35)
    expect(phone.locator(".winner")).to_contain_text("Bob wins by 20")


def test_a_late_round_is_completed_from_the_board(phone, game):
    actions.end_game(game=play(game, [100, 200], [500, None]))
    phone.goto(game.get_absolute_url())
    expect_totals(phone, "200", "100")
    assert page_faults(phone) == []
    phone.get_by_role("link", name="Add the score for Cy & Di").click()
    score_table_cards(phone, "Cy & Di", 50)
    expect_totals(phone, "600", "250")
    assert scoreboard(game).winners == (0,)


@pytest.mark.parametrize("with_family", [True, False])
def test_names_typed_together_are_partners(new_phone, family, with_family):
    page = new_phone(family.invitation if with_family else None)
    page.goto(f"/families/{family.pk}/games/new/" if with_family else "/scorer/new/")
    page.get_by_label("Rules", exact=True).select_option(label="Smith house rules")
    page.get_by_label("New player's name").fill("Ann & Bob")
    tap(page, "Add")
    page.get_by_label("New player's name").fill("Cy & Dee")
    tap(page, "Add")
    expect(page.locator("#plan")).to_contain_text("Ann & Bob against Cy & Dee")
    page.get_by_label("New player's name").fill("Ed & Flo")
    tap(page, "Start game")
    expect(page.locator("[data-side] h2")).to_have_text(["Ann & Bob", "Cy & Dee", "Ed & Flo"])


def test_with_no_connection_a_play_off_does_not_take_up_a_round_that_was_left_out(phone, game):
    phone.goto(play(game, [100, 100]).get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 2)
    score_table_cards(phone, "Ann & Bo", 500)
    phone.go_back()
    phone.get_by_role("link", name="Options").click()
    for name in ("End early, with a winner", "End the game", "Play another round to settle it"):
        tap(phone, name)
    score_round(phone, 2)
    expect(box(phone, "Cards on the table")).to_be_empty()
    score_table_cards(phone, "Ann & Bo", 5)
    score_table_cards(phone, "Cy & Di", 10)
    reconnect(phone)
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((105, 110), (1,))


def test_with_no_connection_one_more_round_takes_the_place_of_a_void_play_off(phone, family):
    game = play(start(family, ("Ann", "Bob"), "smith"), *[[100, 100]] * 3, [105, 105])
    actions.play_another_round(game=game)
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 5)
    score_table_cards(phone, "Ann", 15)
    score_table_cards(phone, "Bob", 900)
    phone.get_by_role("link", name="Ann 105").click()
    box(phone, "Round total").fill("110")
    save(phone)
    phone.get_by_role("link", name="Options").click()
    tap(phone, "Play one more round")
    expect_totals(phone, "410", "405")
    score_round(phone, 5)
    score_table_cards(phone, "Ann", 20)
    score_table_cards(phone, "Bob", 10)
    expect_totals(phone, "430", "415")
    reconnect(phone)
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((430, 415), (0,))


def test_ending_with_no_connection_leaves_out_a_half_round_that_it_never_saw(phone, game):
    phone.goto(play(game, [100, 200], [50, 50]).get_absolute_url())
    phone.context.set_offline(True)
    phone.get_by_role("link", name="Options").click()
    tap(phone, "End early, with a winner")
    # Meanwhile another phone clears one side's round 2.
    clear(game, 2, 1)
    tap(phone, "End the game")
    reconnect(phone)
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((100, 200), (1,))


def test_with_no_connection_fixes_that_put_the_end_further_off_deal_the_play_off_afresh(
    phone, family
):
    to_400 = rules.preset("smith-10000").changed({"end": {"target": 400}})
    game = play(start(family, ("Ann", "Bob", "Cy"), to_400), [405, 405, 200])
    actions.play_another_round(game=game)
    enter(game, 2, 0, 10)
    enter(game, 2, 1, 20)
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    for name in ("Ann", "Bob"):
        phone.get_by_role("link", name=f"{name} 405").click()
        box(phone, "Round total").fill("300")
        save(phone)
    expect_totals(phone, "300", "300", "200")
    reconnect(phone)
    assert scoreboard(game).totals == (300, 300, 200)


def test_home_out_of_reach_puts_a_player_who_left_last(phone, family):
    left = "Wolfeschlegelsteinhausenberge"
    game = play(start(family, ("Ann", left, "Cy")), [100, 900, 50])
    lineup.drop_side(game=game, side=game.sides.all()[1])
    phone.goto(game.get_absolute_url())
    phone.route("**/*", lambda route: route.continue_() if is_kept(route) else route.abort())
    phone.goto(f"{family.get_absolute_url()}offline/")
    expect(phone.locator(".under-way .name")).to_have_text(["Ann", "Cy", f"{left} (left)"])
    assert page_faults(phone) == []


def is_kept(route):
    return route.request.url.endswith("/offline/") or "/static/" in route.request.url
