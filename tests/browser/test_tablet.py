"""A tablet on the table: the board beside the form, the big board, and staying awake."""

import pytest
from playwright.sync_api import expect

from scorekeeper.clubs.standings.actions import share_standings
from tests.browser.phones import (
    axe_faults,
    broken_words,
    expect_totals,
    layout_faults,
    score_round,
    score_table_cards,
    tap,
)
from tests.online import dealt_table, seat_token
from tests.tables import enter, play, start

IPAD = {"width": 1024, "height": 700}
ON_ONE_LINE = """(keys) => keys.every((key) => {
  const words = new Range();
  words.selectNodeContents(key);
  return words.getBoundingClientRect().height < 2 * parseFloat(getComputedStyle(key).fontSize);
})"""
VOICE = "window.said = []; speechSynthesis.speak = ({ text }) => said.push(text);"
# As on an iPhone, the lock is granted only during a tap.
IPHONES_LOCK = """
  window.locks = 0;
  const request = async () => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    locks++;
    return { release: () => locks-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });"""


@pytest.mark.parametrize("size", [IPAD, {"width": 768, "height": 954}], ids=["wide", "upright"])
def test_the_board_stays_beside_the_form(new_phone, family, game, size):
    tablet = new_phone(family.invitation, viewport=size)
    tablet.goto(play(game, [100, 200]).get_absolute_url())
    score_round(tablet, 2)
    board, form = (tablet.locator(part).bounding_box() for part in ("#board", "#entry"))
    assert 0 < board["x"] + board["width"] <= form["x"]
    key = tablet.locator(".keypad [value='5']").bounding_box()
    assert min(key["width"], key["height"]) >= 64
    assert tablet.locator(".keypad button").evaluate_all(ON_ONE_LINE)
    expect(tablet.locator("#save")).to_be_in_viewport(ratio=1)
    assert layout_faults(tablet) + axe_faults(tablet) == []

    tablet.context.set_offline(True)
    tablet.locator("#melded").fill("50")
    tablet.locator("#save").click()
    expect(tablet.locator("#entry-name")).to_have_text("Cy & Di")
    expect_totals(tablet, "150", "200")


def test_the_big_board_faces_both_ways_and_opens_a_form(new_phone, family, game):
    tablet = new_phone(family.invitation, viewport=IPAD)
    tablet.goto(big := f"{game.get_absolute_url()}big/")
    tap(tablet, "Face both ways")
    expect(tablet.locator("#far")).to_have_css("transform", "matrix(-1, 0, 0, -1, 0, 0)")
    assert tablet.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert layout_faults(tablet) + axe_faults(tablet) == []

    tablet.locator("#far .side").last.click()
    score_table_cards(tablet, "Cy & Di", 50)
    score_table_cards(tablet, "Ann & Bo", 100)
    expect_totals(tablet, "100", "50", "100", "50")
    assert tablet.url.endswith(big)
    tablet.reload()
    expect_totals(tablet, "100", "50", "100", "50")


def test_six_sides_face_both_ways_on_a_phone(phone, family):
    names = ("Christopher", "Mary Ellen Richardson", "Walt", "Rose", "Marisol", "Bartholomew")
    game = play(start(family, names), [-1500, 11_000, 7300, 6600, 5900, 5200], [500])
    phone.goto(f"{game.get_absolute_url()}big/")
    tap(phone, "Face both ways")
    for width, height in ((390, 664), (320, 568), (664, 340)):
        phone.set_viewport_size({"width": width, "height": height})
        phone.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")
        expect(phone.locator("#near .side").last).to_be_in_viewport(ratio=1)
        assert broken_words(phone) + layout_faults(phone) == [], width


def test_the_big_board_reads_each_round_aloud_if_asked(new_phone, game):
    watcher = new_phone(game.watch_token, viewport=IPAD)
    watcher.add_init_script(VOICE)
    watcher.goto(f"{play(game, [1865, -200]).get_absolute_url()}big/")
    expect(watcher.locator(".side a")).to_have_count(0)
    tap(watcher, "Read aloud")
    enter(game, 2, 0, 100)
    expect_totals(watcher, "1,965", "−200")
    enter(game, 2, 1, 500)
    expect_totals(watcher, "1,965", "300")
    tap(watcher, "Read aloud")
    play(game, [5, 5])
    expect_totals(watcher, "1,970", "305")
    assert watcher.evaluate("said") == [
        "Ann and Bo, 1,865. Cy and Di, minus 200. Round 2 of 4. Open with 90. Cy starts.",
        "Ann and Bo, 1,965. Cy and Di, 300. Round 3 of 4. Open with 120. Bo starts.",
    ]


@pytest.mark.parametrize("view", ["", "big/"])
def test_an_iphone_is_asked_for_the_tap_that_keeps_it_awake(new_phone, game, view):
    watcher = new_phone(game.watch_token)
    watcher.add_init_script(IPHONES_LOCK)
    watcher.goto(game.get_absolute_url() + view)
    tap(watcher, "Keep the screen on")
    expect(watcher.get_by_text("Keep the screen on")).to_have_count(0)
    assert watcher.evaluate("locks") == 1
    play(game, *[[5, 10]] * 4)
    watcher.wait_for_function("() => locks === 0")


def test_a_phone_that_scores_stays_awake_from_its_first_tap(phone, game):
    phone.add_init_script(IPHONES_LOCK)
    phone.goto(game.get_absolute_url())
    expect_totals(phone, "0", "0")
    expect(phone.get_by_text("Keep the screen on")).to_have_count(0)
    score_round(phone, 1)
    assert phone.evaluate("locks") == 1


def test_a_television_and_an_online_hand_ask_for_that_tap_too(new_phone, family):
    season = family.seasons.create(name="Spring")
    share_standings(season=season)
    season.refresh_from_db()
    hand = new_phone(seat_token(dealt_table(family, ("Ann", "Bo")), 1))
    for page, url in ((new_phone(), f"/standings/{season.share_token}/tv/"), (hand, hand.url)):
        page.add_init_script(IPHONES_LOCK)
        page.goto(url)
        tap(page, "Keep the screen on")
        assert page.evaluate("locks") == 1
