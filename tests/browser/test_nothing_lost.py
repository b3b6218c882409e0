"""What a phone stores: from earlier releases, in two tabs, and when the browser won't keep it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rules
from scorekeeper.games.actions import start_game
from scorekeeper.pdf.pool import pool
from tests.browser.phones import (
    box,
    expect_form,
    expect_totals,
    page_faults,
    reconnect,
    save,
    score_round,
    score_table_cards,
)
from tests.tables import scoreboard

RELEASES = Path(__file__).parent.parent / "releases"
STORED = sorted([*RELEASES.glob("phones/*.json"), *RELEASES.glob("*/unsent.json")])
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


@pytest.mark.django_db(transaction=True, reset_sequences=True)
@pytest.mark.parametrize("file", STORED, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_what_a_release_left_on_a_phone_is_sent(phone, family, file):
    """Each file is a real phone's storage, with scores that wait and a draft of the next."""
    left = json.loads(file.read_text())
    game = start_game(
        family=family,
        profile=rules.preset("partners"),
        seating=[("Ann", 0), ("Bo", 1)],
        uid=left["game"],
        side_uids=left["sides"],
    )
    phone.evaluate("(stored) => Object.assign(localStorage, stored)", left["storage"])
    phone.goto(game.get_absolute_url())
    phone.wait_for_function("() => !Object.keys(localStorage).join().includes('/outbox/')")
    games = family.games.order_by("pk")
    assert [list(scoreboard(each).totals) for each in games] == left["totals"]
    phone.goto(f"{game.get_absolute_url()}rounds/2/2/")
    expect(box(phone, "Cards on the table")).to_have_value("65")


def test_two_tabs_keep_each_others_scores(phone, game):
    other = phone.context.new_page()
    for tab in (phone, other):
        tab.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    for tab in (phone, other):
        score_round(tab, 1)
    box(other, "Cards on the table").fill("200")
    score_table_cards(phone, "Ann & Bo", 100)
    score_table_cards(phone, "Cy & Di", 5)
    save(other)
    expect(other.locator("#not-saved")).to_contain_text("changed in another tab")
    expect_totals(phone, "100", "5")
    save(other)
    for tab in (phone, other):
        expect_totals(tab, "200", "5")
    reconnect(phone)
    assert scoreboard(game).totals == (200, 5)


def test_full_storage_is_said_and_the_score_is_stored_once_there_is_room(phone, game):
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    phone.evaluate(FILL_STORAGE)
    score_round(phone, 1)
    score_table_cards(phone, "Ann & Bo", 100)
    expect_form(phone, "Cy & Di")
    warning = phone.get_by_role("alert").filter(has_text="storage is full")
    expect(warning).to_be_in_viewport()
    expect(phone.locator("#outbox")).to_have_text("Not yet sent: 1 score.")
    phone.evaluate("localStorage.removeItem('0')")
    expect(warning).to_have_count(0)
    again = phone.context.new_page()
    phone.close()
    again.context.set_offline(False)
    again.goto(game.get_absolute_url())
    expect_totals(again, "100", "0")


def test_with_storage_turned_off_the_page_still_plays_again_and_sends_it_all(phone, family, game):
    phone.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Refused'); } })"
    )
    phone.goto(game.get_absolute_url())
    expect(phone.locator("#storage-trouble")).to_have_count(0)
    phone.context.set_offline(True)
    phone.get_by_role("link", name="Options").click()
    phone.get_by_role("button", name="Play again").click()
    score_round(phone, 1)
    score_table_cards(phone, "Ann & Bo", 100)
    score_table_cards(phone, "Cy & Di", 5)
    expect(phone.locator("#storage-trouble")).to_contain_text("Keep this page open")
    phone.context.set_offline(False)
    phone.wait_for_url(lambda url: "#" not in url)
    assert scoreboard(family.games.latest("pk")).totals == (100, 5)


def test_in_the_installed_app_a_pdf_leaves_the_page_where_it_is(new_phone, monkeypatch):
    monkeypatch.setattr(pool, "render", lambda _: b"%PDF-1.7")
    phone = new_phone()
    phone.add_init_script("""
      navigator.standalone = true;
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => (window.shared = await file.text());
    """)
    phone.goto("/rules/partners/print/", wait_until="networkidle")
    for opener in ("a[href*='cheat-sheet.pdf']", "#score-sheet button.primary"):
        phone.locator(opener).click()
        phone.get_by_role("button", name="Print, save or send it").click()
        phone.wait_for_function("() => window.shared === '%PDF-1.7' && delete window.shared")
        assert page_faults(phone) == []
        phone.get_by_role("dialog").get_by_role("button", name="Back").click()
        expect(phone.get_by_role("dialog")).to_have_count(0)
    assert phone.url.endswith("/print/")
