"""From the front page to a game, on a phone."""

import pytest
from playwright.sync_api import expect

import rules
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.models import Game
from tests.browser.phones import box, expect_totals, page_faults
from tests.routes import LONG_NAME
from tests.tables import play, start

TWELVE = (
    *("Christopher", "Mary Ellen Richardson", "Bartholomew", "Jo", "Grandma Rose", "Maximilian"),
    *("Anne-Marie Fitzgerald", LONG_NAME, "Di", "李", "Aunt Wilhelmina", "Walt"),
)


@pytest.mark.parametrize("scripts", [True, False])
def test_first_use_to_seven_players_who_take_turns(new_phone, family, scripts):
    page = new_phone(family.invitation, java_script_enabled=scripts)
    for words in ("With partners", "They only ever cost", "2 clean and 2 dirty", "After 4 rounds"):
        if scripts:
            assert page_faults(page) == []
        page.get_by_role("link", name=words).click()
    expect(box(page, "Red three caught")).to_have_value("−300")
    if scripts:
        assert page_faults(page) == []
    page.get_by_role("button", name="Play by these").click()
    box(page, "New player's name").fill("A, B, C, D, E, F, G")
    page.get_by_role("button", name="Add").click()
    expect(page.locator(".chair")).to_have_count(7 * scripts)
    page.get_by_label("Partners, one sits out").click()
    page.get_by_role("button", name="Start game").click()
    expect_totals(page, "0", "0", "0")
    game = Game.objects.get()
    assert (game.profile.name, game.sitting_out.name) == ("Our house rules", "G")


def test_changing_the_rules_comes_back_with_the_names(phone, family):
    phone.goto(f"/families/{family.pk}/games/new/")
    box(phone, "New player's name").fill("Ann, Bo, Cy")
    phone.get_by_role("button", name="Add").click()
    box(phone, "New player's name").fill("Di")
    phone.get_by_label("Rules").select_option("smith")
    phone.get_by_role("link", name="We play differently").click()
    phone.get_by_role("link", name="answer a few questions").click()
    for words in ("With partners", "They only ever cost", "2 clean and 2 dirty", "After 4 rounds"):
        phone.get_by_role("link", name=words).click()
    phone.get_by_role("button", name="Play by these").click()
    phone.get_by_role("button", name="Start game").click()
    expect(phone.locator("[data-side] h2")).to_have_text(["Ann & Cy", "Bo & Di"])
    assert Game.objects.get().profile.name == "Our house rules"
    assert "begun-" not in phone.evaluate("Object.keys(localStorage).join()")


def test_the_fairest_teams_start_once_though_the_reply_is_lost(proxy, open_phone, family):
    for _ in range(3):
        play(start(family), *[[100, 0]] * 4)
    phone = open_phone(proxy.url, family.invitation)
    phone.get_by_role("link", name="New game").click()
    for name in ("Ann", "Cy", "Bo", "Di"):
        phone.get_by_role("checkbox", name=name).check()
    phone.get_by_role("button", name="Fairest").click()
    expect(phone.locator("#match")).to_contain_text("Fairest, by your ratings")
    with proxy.losing_replies(f"POST /families/{family.pk}/offline/start/"):
        phone.get_by_role("button", name="Start game").click()
        expect(phone.locator("#refusal")).to_contain_text("out of reach")
    phone.get_by_role("button", name="Start game").click()
    expect_totals(phone, "0", "0")
    assert "Ann & Bo" not in phone.locator("[data-side] h2").all_inner_texts()
    assert Game.objects.count() == 4


@pytest.mark.parametrize("meanwhile", ["edited", "deleted"])
def test_rules_that_change_under_an_open_form_are_not_played_by(phone, family, meanwhile):
    ours = rules.preset("partners").changed({"name": "Ours"})
    house = add_rules(family=family, profile=ours)
    phone.goto(f"/families/{family.pk}/games/new/")
    phone.get_by_label("Rules").select_option(house.choice)
    box(phone, "New player's name").fill("Di, Ann, Cy, Bo")
    settled = ours.changed({"books.clean.points": 700})
    if meanwhile == "edited":
        house.data = settled.as_dict()
        house.save()
    else:
        house.delete()
    phone.get_by_role("button", name="Start game").click()
    if meanwhile == "deleted":
        expect(phone.locator("#refusal")).to_contain_text("Those rules are gone")
        phone.get_by_role("button", name="Start game").click()
    expect(phone.locator("[data-side] h2")).to_have_text(["Di & Cy", "Ann & Bo"])
    played = settled if meanwhile == "edited" else rules.preset("partners")
    assert Game.objects.get().profile == played


def test_a_slow_start_says_so_and_a_second_tap_starts_nothing(phone, family):
    held = []
    phone.goto(family.get_absolute_url())
    phone.goto(f"/families/{family.pk}/games/new/")
    phone.route("**/offline/start/", lambda route: held.append(route))
    box(phone, "New player's name").fill("Ann, Bo")
    phone.get_by_role("button", name="Start game").click()
    phone.get_by_role("button", name="Starting…").click()
    held[0].continue_()
    expect_totals(phone, "0", "0")
    assert (len(held), Game.objects.count()) == (1, 1)
    phone.go_back()
    assert "/games/new/" not in phone.url


def test_twelve_long_names_fit_round_the_table_and_nothing_moves(phone, family):
    start(family, TWELVE)
    phone.goto(f"/families/{family.pk}/games/new/")
    names = phone.locator("#players .choice")
    places = "(all) => all.map((each) => [each.offsetLeft, each.offsetTop])"
    before = names.evaluate_all(places)
    for count, name in enumerate(TWELVE, start=1):
        phone.get_by_role("checkbox", name=name, exact=True).check()
        expect(phone.locator(".chair")).to_have_count(count)
        boxes = [chair.bounding_box() for chair in phone.locator(".chair").all()]
        assert not any(overlap(a, b) for n, a in enumerate(boxes) for b in boxes[:n])
    assert names.evaluate_all(places) == before
    expect(phone.locator(".chair.colour-0")).to_have_text(["Christopher", "Anne-Marie Fitzgerald"])
    assert page_faults(phone) == []


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_home_keeps_the_game_and_new_game_on_the_first_screen(phone, family):
    for sides in (TWELVE, TWELVE, [TWELVE[n::4] for n in range(4)]):
        start(family, sides)
        phone.goto(family.get_absolute_url())
        new_game = phone.get_by_role("link", name="New game").bounding_box()
        assert new_game["y"] + new_game["height"] <= phone.locator(".tabs").bounding_box()["y"]
    assert page_faults(phone) == []


def test_the_front_page(new_phone, family):
    page = new_phone()
    page.goto("/")
    assert page_faults(page) == []
    page.get_by_label("paste a link").fill(family.invitation)
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(family.name)
