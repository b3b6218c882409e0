"""A score that waits on a phone while its game leaves the address that it had."""

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from tests.browser.phones import expect_form, score_round, score_table_cards
from tests.tables import enter, scoreboard


@pytest.mark.parametrize("scored_meanwhile", [False, True])
def test_it_is_kept_while_the_game_is_gone_and_follows_it_back(
    phone, family, game, tmp_path, scored_meanwhile
):
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 1)
    score_table_cards(phone, "Ann & Bo", 310)
    expect(phone.locator("#outbox")).to_contain_text("Not yet sent")
    if scored_meanwhile:
        enter(game, 1, 0, 300)
    call_command("export_games", "--family", family.name, "--output", tmp_path / "family.json")
    game.delete()
    phone.context.set_offline(False)
    phone.goto(family.get_absolute_url())
    expect(phone.locator("#outbox")).to_contain_text("the game is gone from the site")

    call_command("import_games", tmp_path / "family.json", "--family", family.name)
    if scored_meanwhile:
        phone.get_by_role("link", name="Look at it").click()
        phone.get_by_role("button", name="Use mine").click()
        expect_form(phone, "Cy & Di")
    expect(phone.locator("#outbox")).to_be_hidden()
    assert scoreboard(family.games.get()).totals == (310, 0)
