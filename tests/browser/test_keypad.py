"""The entry form's keypad, and how few taps a round takes with it."""

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Entry
from tests.browser.phones import (
    NARROW,
    box,
    button,
    count_of,
    double_text,
    expect_form,
    expect_totals,
    page_faults,
    save,
    score_round,
)
from tests.tables import enter, entry_url, start

TABLE, LEFT = "Cards on the table", "Left in hand and foot"
PLACES = """() => [...document.querySelectorAll("#entry :is(.keypad button, .choice, .box, #save)")]
  .map((each) => each.getBoundingClientRect().toJSON())"""


def keys(page, typed):
    names = {"+": "Plus", "−": "Minus", "×": "Times", "⌫": "Backspace", "C": "Stack of 100"}
    keypad = page.get_by_role("group", name="Keypad")
    return [keypad.get_by_role("button", name=names.get(key, key), exact=True) for key in typed]


def press(page, typed):
    for key in keys(page, typed):
        key.tap()


class Thumb:
    """Counts every tap. What it taps must be on the screen already, since scrolling is work too."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *targets):
        for target in targets:
            expect(target).to_be_in_viewport(ratio=0.99)
            target.tap()
            self.taps += 1

    def books(self, clean, dirty):
        self.tap(count_of(self.page, "Clean books", clean))
        self.tap(count_of(self.page, "Dirty books", dirty))

    def type_cards(self, table, left):
        self.tap(*keys(self.page, table), box(self.page, LEFT), *keys(self.page, left))


@pytest.fixture
def board(phone, game):
    phone.goto(game.get_absolute_url())
    return phone


@pytest.fixture
def form(board):
    score_round(board, 1)
    return board


def test_the_reference_round_takes_21_taps(board):
    thumb = Thumb(board)
    thumb.tap(board.get_by_role("link", name="Score round 1"))
    thumb.books(2, 3)
    thumb.type_cards("485", "35")
    thumb.tap(board.get_by_label("Went out"), button(board, "Save, then Cy & Di"))
    expect_form(board, "Cy & Di")
    thumb.books(1, 2)
    thumb.type_cards("310", "120")
    thumb.tap(button(board, "Save"))
    expect_totals(board, "2,450", "1,290")
    assert thumb.taps == 21


def test_a_digit_too_many_stays_in_its_box_and_is_asked_about(form):
    press(form, "4850")
    assert [box(form, label).input_value() for label in (TABLE, LEFT)] == ["4850", ""]
    button(form, "Save").tap()
    expect(form.locator("#doubts")).to_contain_text("4,850 is more than all the cards")
    assert not Entry.objects.exists()


def test_five_stacks_and_65_take_7_keys_and_a_long_sum_can_be_read(form):
    press(form, "CCCCC65")
    expect(box(form, TABLE)).to_have_value("5×100+65")
    expect(form.locator("#melded-sum")).to_have_text("= 565")
    press(form, "CC⌫20")
    expect(box(form, TABLE)).to_have_value("5×100+65+100+20")
    assert box(form, TABLE).evaluate("(box) => box.scrollWidth <= box.clientWidth")
    before = form.evaluate(PLACES)
    press(form, "+135+90")
    expect(form.locator("#long-sums")).to_have_text("5×100 + 65 + 100 + 20 + 135 + 90")
    assert form.evaluate(PLACES) == before


def test_a_special_hand_is_one_tap_and_goes_out(phone, family):
    game = start(family, ("Ann", "Bo"), "modern")
    phone.goto(entry_url(game))
    Thumb(phone).tap(phone.get_by_label("Run hand"), phone.get_by_label("Garbage hand"))
    phone.reload()
    assert page_faults(phone) == []
    save(phone)
    assert Entry.objects.get().tally.as_dict() == {"bonuses": {"garbage_hand": 1}, "went_out": True}
    phone.goto(entry_url(game))
    phone.get_by_label("Garbage hand").uncheck()
    expect(phone.get_by_label("Went out")).not_to_be_checked()


def test_a_phone_that_scores_one_side_takes_11(phone, game):
    board = phone
    board.goto(f"{game.get_absolute_url()}#own-side")
    board.get_by_label("This phone scores for").select_option(label="Only Ann & Bo")
    board.evaluate("scrollTo(0, 0)")
    thumb = Thumb(board)
    thumb.tap(board.get_by_role("link", name="Score round 1"))
    thumb.books(2, 3)
    thumb.type_cards("485", "35")
    thumb.tap(board.get_by_label("Went out"), button(board, "Save"))
    expect_totals(board, "2,450", "0")
    assert thumb.taps == 11


def test_the_form_fits_the_screen_in_its_sides_colour(form):
    count_of(form, "Clean books", 2).tap()
    press(form, "7×50+136⌫5")
    expect(form.locator("#entry-total")).to_contain_text("1,485 base 1,000, count 485")
    expect(count_of(form, "Red threes laid", 0)).to_be_in_viewport(ratio=1)
    assert form.evaluate("document.documentElement.scrollHeight") == 664
    expect(form.locator("#entry .bar")).to_have_css("background-color", "rgb(31, 90, 166)")
    save(form)
    expect(form.locator("#entry .bar")).to_have_css("background-color", "rgb(168, 70, 26)")


def test_the_phones_own_keyboard_is_for_a_note_or_a_page_with_no_script(
    form, new_phone, family, game
):
    plain = new_phone(family.invitation, java_script_enabled=False)
    plain.goto(entry_url(game))
    expect(plain.locator(".keypad")).to_be_hidden()
    for page, mode in ((form, "none"), (plain, "numeric")):
        page.get_by_text("More…").tap()
        for label in (TABLE, LEFT, "Clean books, 6 or more", "Adjustment"):
            expect(box(page, label)).to_have_attribute("inputmode", mode)
        assert box(page, "Note").get_attribute("inputmode") is None


def test_keys_go_to_the_caret_and_a_keyboard_needs_no_tap(form):
    form.keyboard.type("35+135")
    form.keyboard.press("Home")
    form.keyboard.press("ArrowRight")
    press(form, "20")
    expect(box(form, TABLE)).to_have_value("3205+135")
    box(form, TABLE).select_text()
    press(form, "9")
    form.keyboard.insert_text("0")
    expect(box(form, TABLE)).to_have_value("90")


def test_the_keypad_follows_the_box_and_starts_afresh_for_each_side(form):
    box(form, "Clean books, 6 or more").tap()
    press(form, "1")
    expect(button(form, "Plus")).to_be_disabled()
    count_of(form, "Dirty books", 0).tap()
    press(form, "50")
    box(form, LEFT).tap()
    press(form, "1")
    form.reload()
    press(form, "5")
    # As on an iPhone, where a button leaves the focus in the box.
    box(form, LEFT).tap()
    form.locator("#save").dispatch_event("click")
    expect_form(form, "Cy & Di")
    press(form, "5")
    save(form)
    expect_totals(form, "535", "5")


def test_a_negative_round_on_the_keypad(form):
    form.get_by_text("More…").click()
    form.get_by_label("One total").click()
    press(form, "−700−45")
    save(form)
    expect_form(form, "Cy & Di")
    press(form, "100+20")
    button(form, "Change the sign").tap()
    save(form)
    expect_totals(form, "−745", "−120")


def test_many_rows_scroll_and_a_warning_moves_no_key(phone, family):
    phone.goto(entry_url(start(family, ("Ann", "Bo"), "hand-knee-foot")))
    keypad = phone.locator(".keypad").bounding_box()
    button(phone, "4 more rows").tap()
    button(phone, "1 more row").tap()
    expect(count_of(phone, "Red threes caught", 1)).to_be_in_viewport(ratio=1)
    assert phone.locator(".keypad").bounding_box() == keypad
    press(phone, "50")
    for is_warned in (True, False):
        before = phone.evaluate(PLACES)
        phone.get_by_label("Went out").tap()
        expect(phone.get_by_text("Went out, but short of")).to_be_visible(visible=is_warned)
        assert phone.evaluate(PLACES) == before
        phone.locator("#entry-rows").evaluate("(rows) => rows.scrollTo(0, rows.scrollHeight)")


def test_a_long_name_on_save_moves_no_key(phone, family):
    game = start(family, ("Bo", "Mary Ellen Richardson of Little Snoring"))
    places = []
    for side in (0, 1):
        phone.goto(entry_url(game, side=side))
        places.append(phone.locator(".keypad").bounding_box())
    assert places[0] == places[1]


@pytest.mark.parametrize("size", ["Large", "Largest"])
def test_three_rows_and_the_keypad_fit_at_the_sites_text_sizes(phone, family, size):
    game = start(family, (("Ann", "Mary Ellen Richardson"), ("Christopher", "Di")))
    phone.goto("/more/")
    phone.get_by_role("button", name=size, exact=True).tap()
    expect(phone.locator("html")).to_have_class(f"text-{size.lower()}")
    phone.goto(entry_url(game))
    expect(count_of(phone, "Red threes laid", 0)).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollHeight") == 664


def test_under_a_warning_every_row_is_in_reach_at_320_px_and_double_text(phone, family):
    phone.goto(entry_url(start(family, ("Mary Ellen Richardson", "Bo"), "hand-knee-foot")))
    phone.get_by_label("Went out").tap()
    press(phone, "5")
    expect(phone.get_by_text("Went out, but short of")).to_be_visible()
    assert page_faults(phone) == []
    phone.set_viewport_size(NARROW)
    double_text(phone)
    for row in ("Red threes caught", "Wild books", "Clean books"):
        count_of(phone, row, 1).tap()
    press(phone, "0")
    expect(phone.locator("#entry-total")).to_contain_text("2,750")


def test_a_score_can_be_changed_while_a_conflict_is_asked(form, game):
    press(form, "50")
    enter(game, 1, 0, 70)
    save(form)
    expect(button(form, "Use mine: 50")).to_be_in_viewport(ratio=1)
    box(form, TABLE).tap()
    press(form, "0")
    save(form)
    expect(button(form, "Use mine: 500")).to_be_visible()
