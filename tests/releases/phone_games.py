"""Keeps what two browsers store: one with no family, and a family's that is out of reach.

test_released_games.py and test_nothing_lost.py know the figures.
"""

import json
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import launch_options
from tests.browser.phones import HOST, PHONE, box, open_counter, score_round, score_table_cards
from tests.browser.test_counter import touch
from tests.browser.test_scorer import play_round, start_game, tap
from tests.releases.later_changes import OWN_PAGE
from tests.servers import Install, Visitor

STORAGE = "({ ...localStorage })"


def keep_phones(release):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        install, browser = Install(Path(scratch)), playwright.chromium.launch(**launch_options())
        try:
            invitation, port = install.new_family(), install.serve()
            alone, member = (
                browser.new_page(**PHONE, base_url=f"http://{HOST}:{port}") for _ in range(2)
            )
            keep_games(alone, release / "phone_games.json")
            keep_own_rules(alone)
            write(release / "phone_storage.json", alone.evaluate(STORAGE))
            write(release / "unsent.json", leave_unsent(member, port, invitation))
        finally:
            install.kill()


def write(file, data):
    file.write_text(json.dumps(data, indent=1) + "\n")


def count_65(page):
    """Leaves the form unsaved, with a meld of three 5s and a joker counted."""
    open_counter(page)
    touch(page, ("meld", "5s"), ("how many cards", "4"), ("Jokers?", "One"), ("Done", ""))


def keep_games(page, file):
    """One game is finished, and its rematch is under way, with a score corrected."""
    page.goto("/scorer/new/")
    page.get_by_label("Rules").select_option("partners")
    start_game(page, "Ann, Łucja")
    for number in (1, 2, 3, 4):
        play_round(page, number, Ann=100 * number, Łucja=200)
    tap(page, "Play again", "button")
    play_round(page, 1, Ann=70, Łucja=50)
    page.locator("#rounds a").filter(has=page.get_by_text("50", exact=True)).click()
    score_table_cards(page, "Łucja", 5)
    score_round(page, 2)
    count_65(page)

    page.goto("/scorer/file/")
    with page.expect_download() as saving:
        tap(page, "Save a file of 2 games", "button")
    saving.value.save_as(file)


def keep_own_rules(page):
    page.goto("/scorer/our-rules/")
    tap(page, "Start from our own page")
    box(page, "Paste or type your rules").fill(f"{OWN_PAGE}\nA clean book is 700.")
    tap(page, "Read our rules", "button")
    tap(page, "Play by these", "button")
    page.locator("#outline").wait_for()


def leave_unsent(page, port, invitation):
    """Out of reach, a game is scored and ended early, and its rematch begun."""
    other_phone = Visitor(port, invitation)
    game = other_phone.start_game("Ann, Bo", rules="partners")
    record = other_phone.state(game)["game"]
    page.goto(f"/join/#{invitation}")
    tap(page, "Join", "button")
    page.wait_for_url(f"**{other_phone.home}")
    with page.expect_response("**/counter.bundle.js"):
        page.goto(game)
    page.context.set_offline(True)
    play_round(page, 1, Ann=485, Bo=310)
    play_round(page, 2, Ann=100)
    count_65(page)
    page.go_back()
    tap(page, "Options")
    for name in ("End early, with a winner", "End the game", "Play again"):
        tap(page, name, "button")
    play_round(page, 1, Ann=70, Bo=5)
    return {
        "game": record["uid"],
        "sides": [side["uid"] for side in record["sides"]],
        "totals": [[485, 310], [70, 5]],
        "storage": page.evaluate(STORAGE),
    }
