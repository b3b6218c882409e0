"""The questions about a game that has two copies, as a phone shows them."""

import json

from playwright.sync_api import expect

from tests.browser.phones import box, expect_totals, page_faults, score_round, tap
from tests.browser.test_out_of_reach import play_round, results
from tests.scorekeeper.on_phone.test_moving import FILE, move, score_on
from tests.tables import play, scoreboard, start


def copy_with(total):
    file = json.loads(FILE.read_bytes())
    score_on(file, (1, 1, 1, total))
    return file


def open_file(page, file):
    sent = {"name": "games.json", "mimeType": "application/json"}
    page.get_by_label("Open a file").set_input_files(sent | {"buffer": json.dumps(file).encode()})


def test_a_file_and_then_a_move_each_ask_which_copy_is_right(phone, member, family):
    move(member, family, copy_with(400))
    family.players.filter(name="Bo").update(name="Robert", key="robert")
    phone.goto("/scorer/file/")
    open_file(phone, copy_with(450))
    expect(phone.get_by_role("status")).to_have_text("Added 2 games.")
    open_file(phone, copy_with(455))
    expect(phone.locator("#which-copy")).to_contain_text("O'Neil 455")
    assert page_faults(phone) == []
    tap(phone, "Where they differ, the file is right")
    expect(phone.get_by_role("status")).to_have_text("Brought 1 game up to date.")

    phone.goto("/scorer/move/")
    tap(phone, "Move into The Parkers")
    expect(phone.get_by_role("status")).to_contain_text("Please check this first")
    phone.goto("/scorer/")
    phone.get_by_role("link", name="Look at it").click()
    phone.get_by_label("Bo", exact=True).select_option(label="Is our Robert")
    phone.get_by_role("radio", name="This phone's").check()
    assert page_faults(phone) == []
    tap(phone, "Move into The Parkers")
    expect(phone.get_by_role("status")).to_have_text("2 games are now in The Parkers.")
    assert scoreboard(family.games.latest("pk")).totals == (300, 455)


def test_rounds_scored_out_of_reach_become_a_game_of_their_own_if_the_table_says_so(phone, family):
    game = start(family, ("Ann", "Bo"))
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    play_round(phone, 1, Ann=100, Bo=200)
    play_round(phone, 2, Ann=300, Bo=400)
    score_round(phone, 3)
    box(phone, "Cards on the table").fill("65")
    phone.go_back()
    play(game, [15, 25])
    phone.context.set_offline(False)
    tap(phone, "Two games")
    phone.wait_for_url(lambda url: "#" not in url and game.get_absolute_url() not in url)
    expect_totals(phone, "400", "600")
    assert results(family) == [{"Ann": 400, "Bo": 600}, {"Ann": 15, "Bo": 25}]
    score_round(phone, 3)
    expect(box(phone, "Cards on the table")).to_have_value("65")
