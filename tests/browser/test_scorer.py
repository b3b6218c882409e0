"""Games that live on a phone: on a static build with no host in reach, and on the site."""

import json
import re

from playwright.sync_api import expect

from scorekeeper.models import Family, Game, Player
from scorekeeper.store.rule_choices import RuleChoice
from tests.browser.phones import (
    box,
    clear_score,
    count_of,
    expect_form,
    expect_totals,
    page_faults,
    save,
    score_round,
    score_table_cards,
)
from tests.browser.static_host import PARTNERS, READY
from tests.routes import LONG_NAME
from tests.servers import PUBLIC_HOST, ROOT, wait_until
from tests.tables import scoreboard

LOSE_REPLIES_TO_A_MOVE = """
  const real = fetch;
  window.fetch = async (url, options) => {
    const reply = await real(url, options);
    if (String(url).endsWith("/move-in/") && !sessionStorage.hears) throw new TypeError("Lost");
    return reply;
  };
"""


def lake_rules(**books):
    """House rules for a game of two rounds, with the partners' books at other points."""
    kinds = [b | {"points": books[b["key"]]} for b in PARTNERS.profile.as_dict()["books"][:2]]
    changes = {"name": "Lake rules", "books": kinds, "end": {"rounds": 2}}
    return RuleChoice("ours-1", PARTNERS.profile.changed(changes))


def tap(page, name, role="link"):
    page.get_by_role(role, name=name).first.click()


def start_game(page, names):
    box(page, "New player's name").fill(names)
    tap(page, "Start game", "button")


def play_round(page, number, **points):
    score_round(page, number)
    for side, score in points.items():
        score_table_cards(page, side, score)


def wins(page):
    return [row.split() for row in page.locator("#wins tbody tr").all_inner_texts()]


def test_whole_games_in_aeroplane_mode_through_a_restart_and_a_new_build(
    host, restart_browser, open_phone
):
    host.publish(lake_rules(clean=700, dirty=300), PARTNERS)
    page = restart_browser()
    page.goto(host.url)
    expect(page.get_by_text(READY)).to_be_visible()
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    host.stop()

    tap(page, "New game")
    start_game(page, "Ann, Bo")
    score_round(page, 1)
    expect_form(page, "Ann")
    count_of(page, "Clean books", 2).check()
    score_table_cards(page, "Ann", 100)
    score_table_cards(page, "Bo", 250)
    expect_totals(page, "1,500", "250")
    page.reload()
    expect_totals(page, "1,500", "250")

    tap(page, "Rules")
    page.get_by_role("searchbox").fill("pick up the pile")
    expect(page.locator("#found")).to_contain_text("When may I take the pile?")
    expect(page.get_by_text("The referee needs a server")).to_be_visible()
    page.go_back()
    tap(page, "Print")
    sheet = page.get_by_role("link", name="Cheat sheet, A4").get_attribute("href")
    assert "at a glance" in page.evaluate("async (url) => (await fetch(url)).text()", sheet)
    assert page_faults(page) == []
    page.get_by_role("link", name="Score", exact=True).click()
    expect_totals(page, "1,500", "250")
    lake_game = page.url

    page = restart_browser()
    page.goto(host.url)
    tap(page, "New game")
    page.get_by_label("Rules").select_option(label="Well-known rules…")
    page.get_by_label("Which?").select_option("partners")
    page.get_by_role("checkbox", name="Bo").check()
    start_game(page, "Cy")
    for number in (1, 2, 3, 4):
        play_round(page, number, Bo=100 * number, Cy=200)
    page.get_by_text("Send to the family").click()
    assert "Bo wins" in page.get_by_label("The result, to copy").input_value()
    tap(page, "Copy text", "button")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    tap(page, "Close")
    tap(page, "Play again", "button")
    expect_totals(page, "0", "0")

    # The house rules change under the game that is half played.
    host.publish(lake_rules(clean=5, dirty=3), PARTNERS)
    page.goto(host.url)
    page.evaluate(
        """async () => {
          const { serviceWorker } = navigator;
          const changed = new Promise((done) => (serviceWorker.oncontrollerchange = done));
          const registration = await (await serviceWorker.ready).update();
          if (registration.installing || registration.waiting) await changed;
        }"""
    )
    host.stop()
    page = restart_browser()
    page.goto(f"{host.url}rules/ours-1/")
    expect(page.locator("main")).not_to_contain_text("700")
    page.goto(lake_game)
    score_round(page, 2)
    expect_form(page, "Ann")
    count_of(page, "Clean books", 1).check()
    score_table_cards(page, "Ann", 35)
    score_table_cards(page, "Bo", 50)
    page.goto(host.url)
    expect(page.locator("#past .figure")).to_have_text(["1,000", "800", "2,235", "300"])
    assert wins(page) == [["Ann", "1", "1"], ["Bo", "2", "1"], ["Cy", "1", "0"]]

    tap(page, "Delete Ann against Bo", "button")
    assert wins(page) == [["Bo", "1", "1"], ["Cy", "1", "0"]]
    tap(page, "Undo", "button")
    assert page_faults(page) == []
    tap(page, "More")
    tap(page, "Larger", "button")
    tap(page, "Save or open a file")
    expect(page.locator("html")).to_have_class("text-larger")
    with page.expect_download() as saving:
        tap(page, "Save a file of 3 games", "button")

    # The app on the home screen, with storage of its own.
    host.publish(PARTNERS)
    app = open_phone(host.url)
    app.goto("file/")
    picker = app.get_by_label("Open a file")
    picker.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"\xff\xd8\xff"})
    expect(app.get_by_role("status")).to_contain_text("not a file of games")
    for said in ("Added 3 games.", "This phone has 3 games already."):
        picker.set_input_files(saving.value.path())
        expect(app.get_by_role("status")).to_have_text(said)
    tap(app, "See the games")
    expect(app.locator("#past .figure")).to_have_text(["1,000", "800", "2,235", "300"])


def test_keep_score_now_then_move_into_a_new_family(new_phone):
    page = new_phone()
    page.goto("/")
    tap(page, "Keep score now")
    start_game(page, "Ann")
    expect(page.locator("#refusal")).to_have_text("A game takes 2 to 12 players, not 1.")
    box(page, "New player's name").fill(f"Bo, Cy, {LONG_NAME}, <b>")
    tap(page, "Add", "button")
    page.get_by_label("Partners, one sits out").check()
    page.reload()
    match = f"Ann & Cy against Bo & {LONG_NAME}. <b> sits out, and comes in at Play again."
    expect(page.locator("#match")).to_have_text(f"{match} Use 5 decks.")
    expect(page.locator(".chair.colour-0")).to_have_text(["Ann", "Cy"])
    assert page_faults(page) == []
    page.get_by_role("button", name="Start game").dblclick()
    for number in (1, 2, 3, 4):
        play_round(page, number, **{"Ann & Cy": 500, f"Bo & {LONG_NAME}": 5 * number})
    tap(page, "Play again", "button")
    play_round(page, 1, **{"Cy & <b>": 70})
    tap(page, "Back to the board")
    tap(page, "Rules")
    expect(page.locator(".tabs a").first).to_have_attribute("href", re.compile("#"))
    page.get_by_role("link", name="Score", exact=True).click()
    expect_totals(page, "70", "0")
    under_way = page.url
    assert not (Family.objects.exists() or Game.objects.exists() or Player.objects.exists())

    page.goto("/")
    tap(page, "2 games kept only on this phone")
    assert page_faults(page) == []
    tap(page, "Move these games into a family")
    page.get_by_label("What is your family or club called?").fill("The Lees")
    tap(page, "Start it, with these games", "button")
    expect(page.get_by_role("status")).to_have_text("2 games are now in The Lees.")
    games = Family.objects.get().games.order_by("pk")
    assert [list(scoreboard(game).totals) for game in games] == [[2000, 50], [70, 0]]

    page.goto(under_way)
    page.wait_for_url(f"**/games/{games[1].pk}/")
    expect_totals(page, "70", "0")


def test_a_move_whose_reply_is_lost_goes_on_trying_and_brings_the_draft_along(phone, family):
    phone.goto("/scorer/new/")
    start_game(phone, "Ann, Bo")
    play_round(phone, 1, Ann=10, Bo=20)
    phone.goto("/")
    tap(phone, "1 game kept only on this phone")
    tap(phone, "Move these games into a family")
    phone.add_init_script(LOSE_REPLIES_TO_A_MOVE)
    phone.reload()
    tap(phone, "Move into The Parkers", "button")
    expect(phone.locator("#moved")).to_contain_text("still on this phone")
    assert (family.games.count(), page_faults(phone)) == (1, [])
    phone.goto("/scorer/")
    expect(phone.locator("#outbox")).to_contain_text("Not yet sent: the move into The Parkers")
    tap(phone, "Continue")
    play_round(phone, 2, Ann=1, Bo=2)
    clear_score(phone, "10")
    score_round(phone, 1)
    box(phone, "Cards on the table").fill("65")
    tap(phone, "Back to the board")

    phone.evaluate("sessionStorage.hears = true")
    game = family.games.get()
    phone.wait_for_url(f"**{game.get_absolute_url()}")
    assert list(scoreboard(game).totals) == [1, 22]
    score_round(phone, 1)
    expect(box(phone, "Cards on the table")).to_have_value("65")
    save(phone)
    expect_totals(phone, "66", "22")
    expect(phone.locator("#outbox")).to_be_hidden()
    wait_until(lambda: list(scoreboard(game).totals) == [66, 22])


def test_a_releases_games_move_and_come_back_when_the_move_is_undone(phone, family):
    stored = json.loads((ROOT / "tests/releases/1.1.0/phone_storage.json").read_text())
    phone.goto("/scorer/")
    phone.evaluate("(stored) => Object.assign(localStorage, stored)", stored)

    def move():
        phone.goto("/scorer/move/")
        tap(phone, "Move into The Parkers", "button")
        expect(phone.get_by_role("status")).to_have_text("2 games are now in The Parkers.")
        return sorted(scoreboard(game).totals for game in family.games.all())

    assert move() == [(70, 5), (1000, 800)]
    phone.goto("/more/")
    tap(phone, "Import old scores")
    tap(phone, "Undo")
    tap(phone, "Undo the import", "button")
    wait_until(lambda: not family.games.exists())

    phone.goto("/scorer/")
    expect(phone.locator("#no-games")).to_be_visible()
    phone.get_by_text("Deleted or moved").click()
    for _ in range(2):
        tap(phone, "Bring it back", "button")
    tap(phone, "Continue")
    score_round(phone, 2)
    expect(box(phone, "Cards on the table")).to_have_value("65")
    save(phone)
    score_table_cards(phone, "Łucja", 10)
    assert move() == [(135, 15), (1000, 800)]


def test_no_game_starts_that_the_browser_would_lose(new_phone):
    page = new_phone()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    page.goto("/scorer/new/")
    start_game(page, "Ann, Bo")
    expect(page.locator("#refusal")).to_contain_text("storage is full or turned off")
    expect(page.locator(".chair")).to_have_text(["Ann", "Bo"])


def test_on_https_keep_score_now_carries_on_with_the_site_out_of_reach(public_site, open_phone):
    site = public_site()
    page = open_phone(f"https://{PUBLIC_HOST}:{site.port}")
    page.goto("/scorer/")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    wait_until(lambda: page.evaluate("caches.match('/', { ignoreVary: true }).then(Boolean)"))
    site.disconnect()
    page.goto("/")
    tap(page, "New game")
    page.get_by_label("Rules").select_option("smith")
    tap(page, "We play differently")
    box(page, "Clean book").fill("700")
    tap(page, "Play by these", "button")
    start_game(page, "Ann, Bo")
    play_round(page, 1, Ann=10, Bo=20)
    page.reload()
    expect_totals(page, "10", "20")
