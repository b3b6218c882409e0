"""Keeps score in a browser with no family. test_released_games.py knows the figures."""

import json

from playwright.sync_api import sync_playwright

from tests.browser.conftest import launch_options
from tests.browser.phones import HOST, PHONE, box, score_round
from tests.browser.test_scorer import play_round, start_game, tap


def keep_phone_games(release, port):
    """Stores the phone's storage and its file of games: one finished, and its rematch under way."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(**PHONE, base_url=f"http://{HOST}:{port}")
        page.goto("/scorer/new/")
        page.get_by_label("Rules").select_option("partners")
        start_game(page, "Ann, Łucja")
        for number in (1, 2, 3, 4):
            play_round(page, number, Ann=100 * number, Łucja=200)
        tap(page, "Play again", "button")
        play_round(page, 1, Ann=70, Łucja=5)
        score_round(page, 2)
        box(page, "Cards on the table").fill("65")

        page.goto("/scorer/file/")
        with page.expect_download() as saving:
            tap(page, "Save a file of 2 games", "button")
        saving.value.save_as(release / "phone_games.json")
        storage = page.evaluate("({ ...localStorage })")
    (release / "phone_storage.json").write_text(json.dumps(storage, indent=1) + "\n")
