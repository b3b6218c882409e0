"""Games that a release kept on a phone with no family: see tests/releases/phone_games.py."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.phones import (
    box,
    expect_totals,
    open_counter,
    save,
    score_round,
    score_table_cards,
    tap,
)
from tests.browser.test_counter import tile
from tests.servers import ROOT

RELEASES = sorted(file.parent for file in ROOT.glob("tests/releases/*/phone_storage.json"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("kept_as", ["storage", "file"])
def test_they_open_and_score_on(new_phone, release, kept_as):
    page = new_phone()
    # Release 1.1.0 kept no counted melds, and no rules of the phone's own.
    is_later = kept_as == "storage" and release.name != "1.1.0"
    page.goto("/scorer/file/")
    if kept_as == "storage":
        stored = json.loads((release / "phone_storage.json").read_text())
        page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    else:
        page.get_by_label("Open a file").set_input_files(release / "phone_games.json")
        expect(page.get_by_role("status")).to_have_text("Added 2 games.")
    page.goto("/scorer/")
    expect(page.locator("#past .figure")).to_have_text(["1,000", "800"])
    page.get_by_role("link", name="Continue").click()
    expect_totals(page, "70", "5")

    score_round(page, 2)
    if is_later:
        open_counter(page)
        tap(page, "On the table")
        expect(tile(page, "5s: 4 cards, with 1 joker")).to_be_visible()
        tap(page, "Done")
    if kept_as == "storage":
        expect(box(page, "Cards on the table")).to_have_value("65")
        save(page)
    else:
        score_table_cards(page, "Ann", 65)
    score_table_cards(page, "Łucja", 10)
    expect_totals(page, "135", "15")

    if is_later:
        page.goto("/scorer/our-rules/")
        page.get_by_role("link", name="Our house rules").click()
        expect(page.get_by_role("row", name="Clean book 700")).to_be_visible()
        expect(page.locator("#own-page")).to_contain_text("spills the lemonade")
