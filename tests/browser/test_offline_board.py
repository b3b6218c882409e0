"""The board that the phone draws, against the one that the server does."""

import contextlib
import datetime
import json
import re
from collections import Counter
from random import Random

import pytest
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import include, path
from playwright.sync_api import expect

import rules
from scorekeeper.games import actions, lineup
from scorekeeper.games.pages import blank_game_context
from scorekeeper.models import Game
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import load_game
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
from tests.tables import clear, enter, join, play, start
from tests.twin.random_games import random_profile, random_tally

NAMES = ["Ann", "<b>Bo</b>", "Cy O'Neil", "Di", "Émile", 'Flo "F"', "Gus", "Hal"]
DECLARATIONS = {
    "end": actions.end_game,
    "another_round": actions.play_another_round,
    "abandon": actions.abandon_game,
    "resume": actions.resume_game,
}
# Each must turn up, or the games have missed that part of the board.
SIGHTS = [
    *("Leads by", "Tied for the lead", " to go", " behind", "Still counting", "Books in", "Check"),
    *("Only one side can go out", "share the win", "settles the tie", "Sits this round out"),
    *("Left after round", "is still missing", "Score missing", "Abandoned game", "nobody went out"),
    *("so the totals leave out", "sides-down", "in-words", "Exact cut", "is left out until"),
]
# Makes each change to the phone's own copy, and reads both boards: every tag, attribute and word.
COMPARE = r"""async (steps) => {
  const scripts = document.querySelector("script[src$='game/page.bundle.js']").src;
  const load = (path) => import(new URL(path, scripts));
  const [{ Board }, { changed }, { drawBoard }] = await Promise.all(
    ["../engine/board.js", "../engine/changes.js", "drawing.js"].map(load));
  const read = (root) => {
    const copy = root.cloneNode(true);
    // The stats and the picture come later, and the rest is the page's and not the game's.
    copy.querySelectorAll("script, .fallen, .picture, #save-picture, [type=hidden]")
      .forEach((each) => each.remove());
    return copy.innerHTML.replace(/\/games\/\d+\//g, "/").replace(/\s+/g, " ").split(/ ?(?=<)/)
      .map((part) => part.trim()).filter(Boolean);
  };
  let game;
  const boards = [];
  for (const { change, refusal, html, state } of steps) {
    let said = null;
    try {
      game = change ? changed(game, change) : state.game;
    } catch (error) {
      said = error.message;
    }
    for (const [slot, entry] of Object.entries(game.entries))
      entry.odd = state.game.entries[slot]?.odd;
    drawBoard(new Board(game));
    const { open, heading, announcement, result } = state;
    const served = Object.assign(document.createElement("div"), { innerHTML: html });
    const phones = [read(document.getElementById("board")), (await load("showing.js")).shown, said];
    const servers = [read(served), { open, heading, announcement, result }, refusal];
    if (JSON.stringify(phones) !== JSON.stringify(servers)) boards.push([phones, servers]);
  }
  return boards.slice(0, 1);
}"""


def random_table(random, family):
    if random.random() < 0.5:
        profile = rules.preset(random.choice(["smith", "partners", "straights", "canasta"]))
    else:
        settings = {
            "deal.first_turn_moves": random.random() < 0.7,
            "going_out.nobody_out_allowed": random.random() < 0.5,
            "going_out.quota": [{"any": random.randint(0, 2)}],
        }
        profile = random_profile(random).changed(settings)
    size, count = random.choice([(1, 2), (2, 2), (1, 3), (2, 3), (1, 5)])
    game = start(family, [tuple(NAMES[n * size : (n + 1) * size]) for n in range(count)], profile)
    Game.objects.filter(pk=game.pk).update(
        played_on=datetime.date(2026, random.randint(1, 12), random.randint(1, 28)),
        place=random.choice(["", "Ann & Bo's"]),
        note=random.choice(["", "<i>Rain</i>\nall day"]),
        first_seat=random.randrange(count),
    )
    game.refresh_from_db()
    return game


def random_change(random, game, close):
    """Changes the game on the server. Returns the same change for the phone, and any refusal."""
    loaded, dice = load_game(game), random.random()
    tied = len(loaded.scoreboard.winners) > 1
    if dice < 0.08 or (dice < 0.6 and not game.is_open):
        kinds = ["end", "end", "end", "abandon"] if game.is_open else ["resume", "another_round"]
        change = {"type": "another_round" if tied else random.choice(kinds), "drop": dice < 0.05}
        options = {"drop_unfinished_rounds": change["drop"]} if change["type"] == "end" else {}
        try:
            DECLARATIONS[change["type"]](game=game, **options)
        except Refused as refusal:
            return change, str(refusal)
        return change, None
    if dice < 0.14:
        with contextlib.suppress(Refused):
            if dice < 0.12:
                lineup.drop_side(game=game, side=random.choice(loaded.sides))
            else:
                lineup.add_sides(game=game, sides=[[random.choice(NAMES[6:])]])
        return None, None
    number = loaded.scoreboard.current_round
    if dice < 0.25 or not (number and loaded.waiting(number)):
        number, side = random.randint(1, max(loaded.last_round, 1)), random.choice(loaded.sides)
    else:
        side = random.choice(loaded.waiting(number))
    clears = dice < 0.17 or (game.declared == "ended" and dice > 0.8)
    tally = None if clears else random_tally(random, game.profile, close).as_dict()
    if tally is None:
        clear(game, number, loaded.sides.index(side))
    else:
        enter(game, number, loaded.sides.index(side), tally)
    return {"type": "save", "round": number, "side": side.pk, "tally": tally}, None


def test_over_whole_games_the_phones_board_is_the_servers(phone, game):
    member, steps = join(game.family.invitation), []
    for random in map(Random, range(24)):
        table, close = random_table(random, game.family), random.random() < 0.6
        for number in range(24):
            change, refusal = random_change(random, table, close) if number else (None, None)
            table.refresh_from_db()
            html = member.get(f"{table.get_absolute_url()}poll/").text
            state = json.loads(re.search(r'id="state"[^>]*>(.*)</script>', html)[1])
            steps.append({"change": change, "refusal": refusal, "html": html, "state": state})
    seen = Counter(sight for step in steps for sight in SIGHTS if sight in step["html"])
    assert [sight for sight in SIGHTS if not seen[sight]] == []

    phone.goto(game.get_absolute_url())
    phone.route("**/poll/*", lambda route: route.abort())
    for phones, servers in phone.evaluate(
        f"(text) => ({COMPARE})(JSON.parse(text))", json.dumps(steps)
    ):
        assert phones[0] == servers[0]
        assert phones == servers


def test_a_game_is_won_fixed_and_sent_to_the_family_with_no_connection(phone, game):
    def words():
        return phone.locator("#board").inner_text().replace("Check", "").split()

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
          (await import(`${js}no_family/phone_games.js`)).writeGame(newGame(table, () => "first"));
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
