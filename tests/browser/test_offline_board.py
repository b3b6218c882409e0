"""The board with no site to ask."""

import re

import pytest
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import include, path
from playwright.sync_api import expect

import rules
from scorekeeper.games.pages import blank_game_context
from tests.browser.phones import (
    box,
    count_of,
    expect_form,
    expect_totals,
    page_faults,
    reconnect,
    save,
    score_round,
    score_table_cards,
)
from tests.tables import play


def test_a_game_is_won_fixed_and_sent_to_the_family_with_no_connection(phone, game):
    def words():
        # Only the site marks an odd score, and prints a certificate.
        return re.sub("Check|Print a certificate", "", phone.locator("#board").inner_text()).split()

    phone.goto(play(game, [100, 200], [100, 200], [500, 0]).get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 4)
    for side, points in (("Ann & Bo", 50), ("Cy & Di", 60)):
        expect_form(phone, side)
        phone.get_by_label("Went out").check()
        score_table_cards(phone, side, points)
    expect_form(phone, "Who went out?")
    phone.get_by_role("button", name="Cy & Di").click()
    expect(phone.get_by_role("heading", name="Ann & Bo win")).to_be_visible()
    expect_totals(phone, "750", "560")

    phone.get_by_role("link", name="Ann & Bo 500").click()
    box(phone, "Round total").fill("300")
    save(phone)
    expect(phone.locator(".winner")).to_contain_text("Cy & Di win by 10")
    phone.get_by_text("Send to the family").click()
    expect(phone.get_by_role("img", name="The result")).to_be_visible()
    expect(phone.locator("#result-text")).to_have_value(re.compile("^Cy & Di win by 10!\n1. Cy"))
    phone.keyboard.press("Escape")
    assert page_faults(phone) == []

    phone.get_by_role("button", name="Got it").click()
    offline = words()
    reconnect(phone)
    phone.route("**/records/", lambda route: route.fulfill(body=""))
    phone.reload()
    assert words() == offline


def blank_page(request):
    """A page for other rules than its game's, as it is once a site has dropped those."""
    html = render_to_string("games/game.html", blank_game_context(rules.preset("partners")))
    first = f'<script type="module" src="{static("js/game/held_rules.js")}"></script>'
    return HttpResponse(html.replace("<head>", f"<head>{first}"))


urlpatterns = [path("blank/", blank_page), path("", include("scorekeeper.urls"))]


# Each row's elements, with their attributes and their own words.
COUNT_ROWS = """(page) => {
  const from = page ? new DOMParser().parseFromString(page, "text/html") : document;
  return [...from.querySelectorAll("[data-counts], [data-counts] *")].map((each) => [
    each.tagName,
    [...each.attributes].map(({ name, value }) => `${name}=${value.split(/\\s+/).filter(Boolean)}`)
      .filter((attribute) => attribute !== "value=").sort(),
    each.children.length ? "" : each.textContent.trim(),
  ]);
}"""


@pytest.mark.urls(__name__)
def test_the_phone_draws_the_same_rows_as_the_site(new_phone):
    page = new_phone()
    page.goto("/blank/")
    for key in rules.preset_keys():
        profile = rules.preset(key)
        page.evaluate(
            """async ([js, profile, key]) => {
              const { newGame } = await import(`${js}engine/record.js`);
              const { beginGame } = await import(`${js}store/beginning.js`);
              const table = { profile, rules: key, seating: [["Ann", 0], ["Bo", 1]] };
              beginGame("", newGame(table, () => key), {});
              history.replaceState(null, "", `#${key}/`);
              await import(`${js}game/held_rules.js?${key}`);
            }""",
            [static("js/"), profile.as_dict(), key],
        )
        sites = blank_game_context(profile)["blank_fields"]
        assert page.evaluate(COUNT_ROWS) == page.evaluate(COUNT_ROWS, sites), key


@pytest.mark.urls(__name__)
def test_a_game_on_the_phone_ends_ties_and_plays_again_by_its_own_rules(new_phone):
    def tap(name):
        page.get_by_role("button", name=name).filter(visible=True).click()

    def options(name):
        page.get_by_role("link", name="Options").click()
        tap(name)

    page = new_phone()
    page.goto("/blank/#first/")
    expect_form(page, "No such game")
    page.evaluate(
        """async ([js, profile]) => {
          const { newGame } = await import(`${js}engine/record.js`);
          const table = { profile, rules: "own", seating: [["Ann", 0], ["Bo", 1]] };
          const { beginGame } = await import(`${js}store/beginning.js`);
          beginGame("", newGame(table, () => "first"), {});
        }""",
        [static("js/"), rules.preset("smith").changed({"books.clean.points": 700}).as_dict()],
    )
    page.reload()
    options("End early")
    tap("End the game")
    expect(page.get_by_role("alert")).to_contain_text("No round has been scored")
    assert page_faults(page) == []
    page.get_by_role("link", name="Keep playing").click()

    page.get_by_text("Exact cut", exact=True).click()
    tap("Bo")
    score_round(page, 1)
    expect(page.get_by_role("group", name="Clean books")).to_contain_text("700 each")
    count_of(page, "Clean books", 1).check()
    score_table_cards(page, "Ann", 35)
    score_table_cards(page, "Bo", 635)
    score_round(page, 2)
    score_table_cards(page, "Ann", 55)
    page.go_back()
    expect_totals(page, "790", "735")
    options("End early")
    expect(page.get_by_label("Leave out round 2")).to_be_checked()
    tap("End the game")
    expect(page.get_by_role("heading", name="A tie: Ann and Bo share the win")).to_be_visible()
    expect(page.locator(".confetti i").first).to_have_css("pointer-events", "none")
    options("Carry on playing")
    expect_totals(page, "790", "735")
    options("End early")
    tap("End the game")
    tap("Play another round to settle it")

    # A second tab has the same form open, and saves first.
    score_round(page, 2)
    other = page.context.new_page()
    other.goto(page.url)
    score_table_cards(other, "Ann", 10)
    other.close()
    score_table_cards(page, "Ann", 20)
    expect(page.locator("#not-saved")).to_contain_text("changed in another tab")
    save(page)
    score_table_cards(page, "Bo", 5)
    expect(page.locator(".winner")).to_contain_text("Ann wins by 15")

    page.context.set_offline(True)
    tap("Play again")
    expect_totals(page, "0", "0")
    rematch = page.url
    page.go_back()
    expect_totals(page, "755", "740")
    tap("Play again")
    assert page.url == rematch
