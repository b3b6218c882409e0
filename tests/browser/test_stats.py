from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.phones import box, page_faults
from tests.scorekeeper.stats.histories import LONG_NAMES, a_crowded_year, five_games, log


def test_every_page_holds_long_names_and_big_figures(family, phone):
    a_crowded_year(family)
    five_games(family)
    one, other = (family.players.get(name=name).pk for name in (LONG_NAMES[0], "Gus"))
    stats, players = (
        reverse(name, args=[family.pk]) for name in ("stats:standings", "players:list")
    )
    for url in (
        f"{stats}?year=2025&rules=gone",
        f"{stats}pairs/",
        f"{stats}records/",
        f"{stats}2025/",
        players,
        f"{players}{one}/",
        f"{players}{one}/edit/",
        f"{players}{one}/merge/?into={other}",
        reverse("history:list", args=[family.pk]) + f"?player={one}&year=1",
    ):
        assert phone.goto(url).ok
        assert page_faults(phone) == [], url


def test_a_long_name_has_room_in_the_standings_beside_someone_unranked(family, phone):
    five_games(family)
    log(family, "Christopher/Ann", (900, 100))
    family.players.filter(name="Ann").update(name="Mary Ellen Richardson")
    family.expire_stats()
    phone.goto(reverse("stats:standings", args=[family.pk]))
    expect(phone.get_by_role("heading", name="Not ranked")).to_be_visible()
    assert page_faults(phone) == []
    row = phone.locator(".standings a", has_text="Mary Ellen")
    name, share = (row.locator(part).bounding_box() for part in (".name b", ".figure"))
    assert name["x"] + name["width"] <= share["x"]


def test_a_tap_or_the_keyboard_tells_a_pairs_story(family, phone, new_phone):
    five_games(family)
    url = reverse("stats:pairs", args=[family.pk])
    for page in (new_phone(family.invitation, java_script_enabled=False), phone):
        page.goto(url)
        expect(page.locator("#story")).to_contain_text("Cy and Di")
        page.get_by_role("link", name="Ann and Bo. Won 1 of 2").tap()
        expect(page.locator("#story")).to_contain_text("Ann leads 2 to 0")
        expect(page.locator(".pair-grid [aria-current=true]")).to_have_text("1/2")
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        phone.keyboard.press(key)
    expect(phone.locator("#story")).to_contain_text("Di and Cy")
    phone.keyboard.press("Tab")
    expect(phone.locator("#story a").first).to_be_focused()
    phone.reload()
    expect(phone.locator("#story")).to_contain_text("Di and Cy")


def test_a_game_from_paper_breaks_a_record(family, phone):
    log(family, "Ann Bo/Cy Di", (900, 100))
    phone.goto(reverse("history:from_paper", args=[family.pk]))
    first, second = (phone.get_by_role("group", name=f"Side {n}") for n in (1, 2))
    first.get_by_label("Who played?").fill("Ann & Bo")
    phone.get_by_role("button", name="Enter each round").click()
    second.get_by_label("Who played?").fill("Cy & Di")
    box(first, "Round 1").fill("950")
    box(second, "Round 1").fill("745")
    second.get_by_role("button", name="Change the sign").first.click()
    assert page_faults(phone) == []
    phone.reload()
    expect(box(second, "Round 1")).to_have_value("−745")
    box(second, "Round 1").press("Enter")
    expect(phone.get_by_text("Best round: 950")).to_be_attached()
    expect(phone.get_by_text("−745").first).to_be_visible()
    assert page_faults(phone) == []
