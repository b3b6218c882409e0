"""What is typed in a form outlives a failed save, and nothing else."""

import pytest
from django.urls import reverse
from playwright.sync_api import Error, expect

import rules
from scorekeeper.house_rules.actions import add_rules
from tests.browser.phones import box, page_faults, tap


def fail_to_save(page, button, answer=lambda route: route.fulfill(status=503, body="Down")):
    page.route("**/*", answer, times=1)
    with page.expect_navigation():
        tap(page, button)


def test_a_game_from_paper_outlives_failed_saves(family, phone):
    url = reverse("history:from_paper", args=[family.pk])
    first, second = (phone.get_by_role("group", name=f"Side {n}") for n in (1, 2))
    phone.goto(url)
    first.get_by_label("Who played?").fill("Ann")
    second.get_by_label("Who played?").fill("Bo")
    with pytest.raises(Error, match="ERR_FAILED"):
        fail_to_save(phone, "Save the game", lambda route: route.abort())
    phone.wait_for_url("chrome-error://**")
    phone.goto(url)
    expect(second.get_by_label("Who played?")).to_have_value("Bo")

    tap(phone, "Enter each round")
    box(first, "Round 1").fill("510000")
    box(second, "Round 1").fill("745")
    fail_to_save(phone, "Save the game")
    phone.goto(url)
    tap(phone, "Bring it back")
    expect(box(second, "Round 1")).to_have_value("745")
    tap(phone, "Save the game")
    phone.get_by_label("It is right").check()
    assert page_faults(phone) == []
    tap(phone, "Save the game")
    expect(phone.locator("[data-side]").first).to_contain_text("510,000")
    phone.goto(url)
    expect(first.get_by_label("Who played?")).to_have_value("")
    expect(phone.get_by_text("not saved yet")).to_have_count(0)


def test_a_draft_of_rules_is_announced_and_cancel_drops_it(family, phone):
    house = add_rules(family=family, profile=rules.preset("partners"), rename=True)
    url = reverse("house_rules:edit", args=[family.pk, house.pk])
    phone.goto(url)
    box(phone, "Aces").fill("9")
    phone.reload()
    expect(phone.get_by_text("What you typed earlier is back")).to_be_visible()
    tap(phone, "Drop those changes")
    expect(box(phone, "Aces")).to_have_value("20")
    box(phone, "Aces").fill("9")
    phone.get_by_role("link", name="Cancel").click()
    phone.wait_for_url(f"**{house.get_absolute_url()}")
    phone.goto(url)
    expect(box(phone, "Aces")).to_have_value("20")


def test_a_rename_can_be_taken_back_after_back(family, game, phone):
    phone.goto(reverse("players:edit", args=[family.pk, family.players.first().pk]))
    box(phone, "Name").fill("Annie")
    with phone.expect_navigation():
        tap(phone, "Save")
    phone.go_back(wait_until="commit")
    expect(phone.locator("[name=initial-name]")).to_have_value("Annie")
    box(phone, "Name").fill("Ann")
    with phone.expect_navigation():
        tap(phone, "Save")
    assert family.players.first().name == "Ann"


def test_the_chosen_players_outlive_a_long_name_and_a_failed_start(family, phone):
    url = reverse("games:new", args=[family.pk])
    phone.goto(url)
    typed = box(phone, "New player's name")
    typed.evaluate(
        """(box, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "Ann Lee\nBob, Jr.\n" + "x" * 61,
    )
    tap(phone, "Add")
    expect(phone.get_by_text("Ann Lee against Bob, Jr.")).to_be_visible()
    expect(phone.get_by_text("at most 60 letters")).to_be_visible()
    expect(typed).to_have_value("x" * 61)
    typed.clear()
    phone.route("**/start/", lambda route: route.fulfill(status=503, body="Down"))
    tap(phone, "Start game")
    expect(phone.locator("#refusal")).to_contain_text("out of reach")
    phone.goto(url)
    expect(phone.get_by_text("Ann Lee against Bob, Jr.")).to_be_visible()


def test_a_list_that_a_keyboard_types_in_is_several_players(family, phone):
    phone.goto(f"{family.get_absolute_url()}players/")
    box(phone, "Add a player").focus()
    phone.keyboard.insert_text("Dee\nEd Lee\nFlo")
    expect(box(phone, "Add a player")).to_have_value("Dee, Ed Lee, Flo")
