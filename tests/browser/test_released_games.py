"""Games that a release kept on a phone with no family: see tests/releases/phone_games.py."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.phones import box, expect_totals, save, score_round, score_table_cards
from tests.servers import ROOT

RELEASES = sorted(file.parent for file in ROOT.glob("tests/releases/*/phone_storage.json"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("kept_as", ["storage", "file"])
def test_they_open_and_score_on(new_phone, release, kept_as):
    page = new_phone()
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
    if kept_as == "storage":
        expect(box(page, "Cards on the table")).to_have_value("65")
        save(page)
    else:
        score_table_cards(page, "Ann", 65)
    score_table_cards(page, "Łucja", 10)
    expect_totals(page, "135", "15")
