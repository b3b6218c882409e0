"""Scores that wait on a phone while the others finish the game."""

from playwright.sync_api import expect

from scorekeeper.games.actions import end_game
from tests.browser.phones import score_round, score_table_cards
from tests.tables import play, scoreboard


def test_however_they_are_discarded_they_stay_in_the_log(phone, game):
    play(game, [100, 200])
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    for number in (2, 3):
        score_round(phone, number)
        score_table_cards(phone, "Ann & Bo", number * 100 + 10)
        score_table_cards(phone, "Cy & Di", number * 100 + 20)
    end_game(game=game)
    phone.context.set_offline(False)

    notices = phone.locator("#outbox")
    expect(notices.get_by_text("It needs your answer")).to_have_count(4)
    notices.get_by_text("4 scores. Show").click()
    notices.get_by_role("link", name="Look at it").last.click()
    discard_it = phone.get_by_role("button", name="Discard it")
    expect(discard_it).to_be_in_viewport()
    discard_it.click()

    phone.on("dialog", lambda question: question.accept())
    notices.get_by_text("3 scores. Show").click()
    for left in (2, 1, 0):
        notices.get_by_role("button", name="Discard").first.click()
        expect(notices.get_by_text("It needs your answer")).to_have_count(left)
    phone.wait_for_function("() => !Object.keys(localStorage).join().includes('/outbox/')")
    phone.goto(f"{game.get_absolute_url()}log/")
    for points in (210, 220, 310, 320):
        expect(phone.get_by_text(f"a score of {points} was set aside")).to_be_visible()
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((100, 200), (1,))
