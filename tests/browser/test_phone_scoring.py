"""What the phone works out by itself, with the site out of reach."""

import re

import pytest
from playwright.sync_api import expect

import rules
from scorekeeper.games.actions import change_rules
from tests.browser.phones import (
    box,
    count_of,
    expect_form,
    expect_totals,
    reconnect,
    save,
    score_round,
    score_table_cards,
)
from tests.tables import start


def words(page, selector):
    return re.sub(r"\s", "", page.locator(selector).text_content())


def test_the_total_and_its_breakdown_need_no_request(phone, game, new_phone):
    with phone.expect_request_finished(lambda request: "counter.bundle.js" in request.url):
        phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 1)
    address = phone.url
    count_of(phone, "Clean books", 2).check()
    count_of(phone, "Dirty books", 3).check()
    phone.get_by_label("Went out").check()
    box(phone, "Cards on the table").fill("350+135")
    box(phone, "Left in hand and foot").click()
    phone.get_by_role("button", name="Count cards left").click()
    for key in ("Ace", "5", "Done"):
        phone.locator("#counter").get_by_role("button", name=key, exact=True).first.click()
    expect(phone.locator("#entry-total")).to_have_text("2,385 base 2,000, count 385")
    expect(phone.locator("#melded-sum")).to_have_text("= 485")
    phone.get_by_text("More…").click()
    box(phone, "Adjustment").fill("-50")
    # No waiting: it is there as soon as the box has changed.
    drawn = [words(phone, part) for part in ("#entry-total", "#entry-lines")]
    assert drawn[0] == "2,335base2,000,count385,adjusted−50"

    save(phone)
    score_table_cards(phone, "Cy & Di", 0)
    reconnect(phone)
    expect_totals(phone, "2,335", "0")
    plain = new_phone(java_script_enabled=False, storage_state=phone.context.storage_state())
    plain.goto(f"{address}working/")
    assert [words(plain, part) for part in (".round-score", "table.lines")] == drawn


def test_what_cannot_be_read_is_named_and_not_queued(phone, game):
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 1)
    box(phone, "Cards on the table").fill("350 135")
    problem = "Cards on the table: “350 135” needs a + between its numbers."
    expect(phone.locator("#entry-warnings")).to_have_text(problem)
    expect(phone.locator("#entry-total b")).to_have_text("–")
    save(phone)
    expect(phone.locator("#not-saved")).to_contain_text(problem)
    expect(box(phone, "Cards on the table")).to_have_attribute("aria-invalid", "true")
    score_table_cards(phone, "Ann & Bo", "350+135")
    expect_form(phone, "Cy & Di")
    expect(phone.locator("#entry-total b")).to_have_text("0")


def test_an_open_form_follows_a_change_of_rules(phone, game):
    phone.goto(game.get_absolute_url())
    score_round(phone, 1)
    count_of(phone, "Clean books", 2).check()
    expect(phone.locator("#entry-total b")).to_have_text("1,000")
    change_rules(game=game, profile=game.profile.changed({"books.clean.points": 700}))
    expect(phone.locator("#entry-total b")).to_have_text("1,400")
    assert words(phone, "#entry-lines") == "2cleanbooks1,400Sofar1,400"


@pytest.mark.parametrize(("once_per", "points"), [("side", 100), ("player", 200), (None, 700)])
def test_a_bonus_at_the_deal_has_the_same_limit_offline(phone, family, once_per, points):
    profile = rules.preset("smith").changed({"bonuses.exact_cut.once_per": once_per})
    phone.goto(start(family, profile=profile).get_absolute_url())
    phone.context.set_offline(True)
    for _ in range(points // 100 + bool(once_per)):
        phone.locator("#deal-exact_cut summary").click()
        phone.get_by_role("button", name="Ann & Bo", exact=True).click()
    if once_per:
        expect(phone.get_by_text("Ann & Bo had that already.")).to_be_visible()
        phone.get_by_role("link", name="Cancel").click()
    score_round(phone, 1)
    expect(phone.locator("#entry-total b")).to_have_text(str(points))
    score_table_cards(phone, "Ann & Bo", 0)
    score_table_cards(phone, "Cy & Di", 5)
    reconnect(phone)
    expect_totals(phone, str(points), "5")


def test_a_special_hand_is_a_whole_score_with_no_cards_to_come(phone, game):
    change_rules(game=game, profile=rules.preset("modern"))
    phone.goto(game.get_absolute_url())
    score_round(phone, 1)
    count_of(phone, "Natural canastas", 1).check()
    expect(phone.locator("#entry-lines tfoot")).to_contain_text("So far")
    phone.get_by_label("Garbage hand").check()
    assert words(phone, "#entry-lines tfoot") == "Roundscore2,000"
