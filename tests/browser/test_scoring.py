"""One phone at the table."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Entry, Game
from tests.browser.phones import (
    HOST,
    NARROW,
    box,
    button,
    count_of,
    double_text,
    expect_form,
    expect_totals,
    layout_faults,
    reconnect,
    save,
    score_round,
    score_table_cards,
    wait_for_saves,
)
from tests.tables import play, scoreboard, start


@pytest.fixture
def board(phone, game):
    phone.goto(game.get_absolute_url())
    return phone


def test_save_stays_above_the_keyboard_that_a_note_brings_up(board):
    score_round(board, 1)
    board.get_by_text("More…").tap()
    box(board, "Note").tap()
    # Android shrinks the page for its keyboard. An iPhone covers it, and says by how much.
    board.set_viewport_size({"width": 390, "height": 360})
    expect(board.locator("#save")).to_be_in_viewport(ratio=1)
    board.set_viewport_size({"width": 390, "height": 664})
    board.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 360 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    edges = board.locator("#save").bounding_box()
    assert 280 < edges["y"] + edges["height"] <= 360


def test_a_first_load_is_at_most_60_kb(install, open_phone):
    invitation = install.new_family()
    site = f"http://{HOST}:{install.serve()}"
    page = open_phone(site, invitation)
    page.get_by_role("link", name="New game").click()
    page.get_by_label("New player's name").fill("Ann, Cy, Bo, Di")
    button(page, "Start game").click()
    expect_totals(page, "0", "0")

    fresh = open_phone(site, storage_state=page.context.storage_state())
    # As they came down the wire, with their headers.
    network, urls, sizes = fresh.context.new_cdp_session(fresh), {}, {}
    network.on("Network.responseReceived", lambda e: urls.update({e["response"]["url"]: e}))
    network.on("Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e}))
    network.send("Network.enable")
    with fresh.expect_response("**/poll/*"):
        fresh.goto(page.url)
    # The card counter is asked for only once the page has loaded.
    first = fresh.evaluate("""() => {
        const [{ loadEventStart }] = performance.getEntriesByType("navigation");
        return performance.getEntries()
            .filter((each) => each.encodedBodySize && each.startTime < loadEventStart)
            .map(({ name }) => name);
    }""")
    total = sum(sizes[urls[url]["requestId"]]["encodedDataLength"] for url in first)
    print(f"First load: {total:,} bytes in {len(first)} files")
    assert 20_000 < total <= 60_000


def test_a_whole_game_by_rounds_from_the_first_visit(new_phone, transactional_db):
    page = new_phone(timezone_id="Pacific/Auckland")
    page.goto("/")
    page.get_by_label("What is your family").fill("The Parkers")
    button(page, "Start keeping score").click()
    for name in ("Ann", "Cy", "Bo", "Di"):
        page.get_by_label("New player's name").fill(name)
        button(page, "Add").click()
    expect(page.get_by_text("Ann & Bo against Cy & Di. Use 5 decks.")).to_be_visible()
    button(page, "Start game").click()
    for number, opening in enumerate((50, 90, 120, 150), start=1):
        expect(page.get_by_text(f"Open with {opening}")).to_be_visible()
        score_round(page, number)
        score_table_cards(page, "Ann & Bo", 100 * number)
        score_table_cards(page, "Cy & Di", 200)
    expect(page.get_by_role("heading", name="Ann & Bo win")).to_be_visible()
    expect_totals(page, "1,000", "800")
    expect(page.locator("#announcer")).to_have_text("Ann & Bo win. Ann & Bo 1,000; Cy & Di 800.")
    button(page, "Play again").click()
    expect_totals(page, "0", "0")
    assert Game.objects.first().family.time_zone == "Pacific/Auckland"


def test_a_whole_game_to_a_target_by_totals(phone, game):
    phone.reload()
    phone.get_by_role("link", name="New game").click()
    for name in ("Di", "Bo", "Ann", "Bo"):
        phone.get_by_role("checkbox", name=name).tap()
    phone.get_by_label("Rules").select_option("straights")
    phone.reload()
    expect(phone.get_by_text("Di against Ann. Use 3 decks.")).to_be_visible()
    button(phone, "Start game").click()
    for number, totals in enumerate([(6000, 3000), (4000, 7005)], start=1):
        score_round(phone, number)
        if number == 1:
            phone.get_by_text("More…").click()
            phone.get_by_label("One total").click()
        for name, total in zip(("Di", "Ann"), totals, strict=True):
            expect_form(phone, name)
            box(phone, "Round total").fill(str(total))
            save(phone)
    expect(phone.get_by_role("heading", name="Ann wins")).to_be_visible()
    expect_totals(phone, "10,005", "10,000")


def test_shuffled_partners_are_the_ones_that_start(phone, game):
    phone.goto(f"/families/{game.family_id}/games/new/")
    for name in ("Ann", "Cy", "Bo", "Di"):
        phone.get_by_role("checkbox", name=name).tap()
    expect(phone.locator("#plan p")).to_contain_text("Ann & Bo against Cy & Di")
    button(phone, "Shuffle").click()
    expect(phone.locator("#plan p")).not_to_contain_text("Ann & Bo against Cy & Di")
    sides = re.match(r"(.*) against (.*)\. Use", phone.locator("#plan p").inner_text()).groups()
    button(phone, "Start game").dblclick()
    expect(phone.locator("[data-side] h2")).to_have_text(list(sides))
    assert Game.objects.count() == 2


def test_a_game_without_javascript(new_phone, family):
    page = new_phone(family.invitation, java_script_enabled=False)
    page.get_by_role("link", name="New game").click()
    page.get_by_label("New player's name").fill("Ann, Bo")
    button(page, "Start game").click()
    score_round(page, 1)
    count_of(page, "Clean books", 2).click()
    score_table_cards(page, "Ann", "abc")
    expect(page.get_by_role("alert")).to_contain_text("“abc” is not a number")
    score_table_cards(page, "Ann", "350+135")
    score_table_cards(page, "Bo", 0)
    expect_totals(page, "1,485", "0")


def test_a_whole_game_by_keyboard_alone(phone, game):
    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            phone.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    phone.goto(f"/families/{game.family_id}/games/new/")
    tab_to(phone.get_by_label("New player's name"))
    phone.keyboard.type("Ann, Bo\n")
    tab_to(button(phone, "Start game"))
    phone.keyboard.press("Enter")
    for number in (1, 2, 3, 4):
        tab_to(phone.get_by_role("link", name=f"Score round {number}"))
        phone.keyboard.press("Enter")
        for name, keys in (("Ann", "100\n20\n\n"), ("Bo", "90\n\n\n")):
            expect_form(phone, name)
            tab_to(count_of(phone, "Clean books", 0))
            phone.keyboard.press("ArrowRight")
            tab_to(box(phone, "Cards on the table"))
            phone.keyboard.type(keys)
    expect_totals(phone, "2,360", "2,320")


def test_six_singles_at_320_px_and_double_text(phone, family):
    names = ("Ann", "Bo", "Cy", "Di", "Wolfeschlegelsteinhausenbergerdorffsenior", "Łucja")
    phone.set_viewport_size(NARROW)
    phone.goto(start(family, names, "smith").get_absolute_url())
    double_text(phone)
    score_round(phone, 1)
    for name in names:
        expect_form(phone, name)
        count_of(phone, "Dirty books", 1).tap()
        count_of(phone, "Red threes caught", 2).tap()
        assert layout_faults(phone) == []
        score_table_cards(phone, name, 100)
    expect_totals(phone, *["−200"] * 6)
    assert layout_faults(phone) == []


def test_an_exact_cut_then_books_first_then_cards(phone, family):
    phone.goto(start(family, ("Ann", "Bo"), "smith").get_absolute_url())
    phone.get_by_text("Exact cut", exact=True).click()
    button(phone, "Bo").click()
    expect_totals(phone, "0", "100")
    phone.get_by_role("link", name="Call books first").click()
    for name, kind in (("Ann", "Clean books"), ("Bo", "Dirty books")):
        expect_form(phone, name)
        count_of(phone, kind, 1).tap()
        save(phone)
    expect_totals(phone, "500", "400")
    score_round(phone, 1)
    score_table_cards(phone, "Ann", 70)
    expect_form(phone, "Bo")
    phone.locator("#save").press("Enter")
    expect(phone.locator("#not-saved")).to_contain_text("The cards are not counted yet")
    score_table_cards(phone, "Bo", 80)
    expect_totals(phone, "570", "480")
    expect_form(phone, "Round 2 of 4")


def test_save_counts_the_last_digit_before_the_running_total_returns(board):
    held = []
    board.route("**/running-total/**", lambda route: held.append(route))
    score_round(board, 1)
    box(board, "Cards on the table").press_sequentially("485")
    save(board)
    score_table_cards(board, "Cy & Di", 0)
    expect_totals(board, "485", "0")
    assert held
    for route in held:
        route.abort()


def test_a_double_tap_or_the_same_form_sent_again_is_one_round(board):
    score_round(board, 1)
    for name in ("Ann & Bo", "Cy & Di"):
        expect_form(board, name)
        box(board, "Cards on the table").fill("50")
        last_form = board.url
        board.locator("#save").dblclick(delay=60)
    expect_totals(board, "50", "50")
    wait_for_saves(board)
    board.goto(last_form)
    expect_form(board, "Cy & Di")
    board.locator("#save").press("Enter")
    expect_form(board, "Round 2 of 4")
    wait_for_saves(board)
    assert Entry.objects.count() == 2


def test_enter_in_a_box_marked_next_never_saves(board):
    score_round(board, 1)
    box(board, "Cards on the table").press_sequentially("485\n35\n")
    expect(board.get_by_label("Went out")).to_be_focused()
    board.get_by_text("More…").click()
    box(board, "Adjustment").press_sequentially("50\nA gift\n")
    expect(board.locator("#save")).to_be_focused()
    assert not Entry.objects.exists()
    board.keyboard.press("Enter")
    expect_form(board, "Cy & Di")
    wait_for_saves(board)
    assert scoreboard(Game.objects.get()).totals == (500, 0)


def test_a_tap_on_a_sides_card_leaves_the_seat_order_alone(board):
    board.locator("[data-side]").get_by_role("link", name="Cy & Di").click()
    expect_form(board, "Cy & Di")
    board.go_back()
    board.reload()
    score_round(board, 1)
    expect_form(board, "Ann & Bo")


@pytest.mark.parametrize("offline", [False, True])
def test_after_books_first_a_save_with_no_cards_keeps_the_round_open(board, game, offline):
    board.context.set_offline(offline)
    board.get_by_role("link", name="Call books first").click()
    for name in ("Ann & Bo", "Cy & Di"):
        expect_form(board, name)
        count_of(board, "Clean books", 1).tap()
        save(board)
    score_round(board, 1)
    board.get_by_label("Went out").tap()
    expect(board.locator("#save")).to_contain_text("Save books")
    save(board)
    score_table_cards(board, "Cy & Di", 70)
    expect_form(board, "Ann & Bo")
    board.get_by_role("link", name="Back to the board").click()
    reconnect(board)
    expect_totals(board, "600", "570")
    assert scoreboard(game).current_round == 1


@pytest.mark.parametrize("offline", [False, True])
def test_an_exact_cut_joins_a_draft_with_no_question(phone, family, offline):
    phone.goto(start(family, ("Ann", "Bo"), "smith").get_absolute_url())
    phone.context.set_offline(offline)
    score_round(phone, 1)
    box(phone, "Cards on the table").fill("70")
    phone.go_back()
    phone.get_by_text("Exact cut", exact=True).click()
    phone.get_by_role("button", name="Ann", exact=True).click()
    expect(phone.locator("[data-side]").first).to_contain_text("100")
    score_round(phone, 1)
    save(phone)
    score_table_cards(phone, "Bo", 5)
    reconnect(phone)
    expect_totals(phone, "170", "5")


def test_what_is_typed_survives_reload_back_and_the_rules(board):
    score_round(board, 1)
    count_of(board, "Dirty books", 3).tap()
    board.get_by_label("Clean books, 6 or more").fill("7")
    box(board, "Left in hand and foot").fill("20+")
    box(board, "Cards on the table").tap()
    button(board, "Count cards on the table").tap()
    for key in ("More", "Loose cards", "Joker", "5"):
        board.locator("#counter").get_by_role("button", name=key, exact=True).first.tap()
    board.reload()
    button(board, "Done").tap()
    board.get_by_role("link", name="Rules").click()
    board.wait_for_url("**/rules/")
    board.go_back()
    expect_form(board, "Ann & Bo")
    board.go_back()
    score_round(board, 1)
    expect(box(board, "Left in hand and foot")).to_have_value("20+")
    expect(board.locator("#entry-total")).to_contain_text("4,630")


def test_a_slip_is_named_and_the_form_kept(board):
    score_round(board, 1)
    count_of(board, "Clean books", 1).tap()
    score_table_cards(board, "Ann & Bo", "48.5")
    expect(board.locator("#not-saved")).to_contain_text("“48.5” is not a whole number")
    score_table_cards(board, "Ann & Bo", "485")
    score_table_cards(board, "Cy & Di", 0)
    expect_totals(board, "985", "0")
    expect(board.locator("#outbox")).to_be_hidden()


def test_a_score_is_tapped_fixed_and_undone(phone, game):
    phone.goto(play(game, [{"books": {"clean": 1}, "melded": 100}, 5], [10, 10]).get_absolute_url())
    phone.get_by_role("link", name="Ann & Bo 600").click()
    phone.get_by_role("link", name="Fix this score").click()
    score_table_cards(phone, "Ann & Bo", 150)
    expect_totals(phone, "660", "15")
    phone.get_by_role("link", name="Ann & Bo 650").click()
    button(phone, "Undo: back to 600").click()
    expect_totals(phone, "610", "15")
    phone.go_back()
    button(phone, "Undo: back to 650").click()
    expect_totals(phone, "660", "15")


def test_the_records_that_fell_arrive_with_the_winner(phone, family):
    play(start(family), [3000, 5], *[[0, 0]] * 3)
    game = play(start(family), [3005, 0], [0, 0], [0, 0], [0, None])
    phone.goto(game.get_absolute_url())
    score_round(phone, 4)
    score_table_cards(phone, "Cy & Di", 0)
    expect(phone.locator(".fallen")).to_contain_text("Best round: 3,005")
    phone.reload()
    expect(phone.locator(".fallen")).to_contain_text("Best round: 3,005")
