"""Several phones on poor Wi-Fi. Each story ends with the right totals on every one."""

import pytest
from playwright.sync_api import expect

from scorekeeper.families.actions import bring_back_family, delete_family
from scorekeeper.games.actions import bring_back_game, delete_game, end_game
from scorekeeper.games.invitations import reset_code
from scorekeeper.models import Entry
from tests.browser.phones import (
    HOST,
    box,
    count_of,
    expect_form,
    expect_totals,
    reconnect,
    save,
    score_round,
    score_table_cards,
)
from tests.servers import Visitor
from tests.tables import enter, play, scoreboard, start


@pytest.fixture
def ann(phone, game):
    phone.goto(game.get_absolute_url())
    assert not phone.evaluate("isSecureContext")
    return phone


@pytest.fixture
def cy(new_phone, game):
    return new_phone(game.code)


def open_side(page, name):
    page.locator("[data-side]").get_by_role("link", name=name).click()


def outbox(page):
    return page.locator("#outbox")


def test_two_sides_enter_at_once_and_every_board_follows(ann, cy, new_phone, game):
    television = new_phone(game.watch_token, viewport={"width": 1280, "height": 720})
    television.goto(f"{game.get_absolute_url()}big/")
    cy.get_by_label("This phone scores for").select_option(label="Only Cy & Di")
    score_round(ann, 1)
    score_round(cy, 1)
    box(cy, "Cards on the table").press_sequentially("31")
    score_table_cards(ann, "Ann & Bo", 485)
    expect_totals(television, "485", "0")
    expect(television.get_by_text("Still counting")).to_have_count(1)

    expect(cy.locator("#announcer")).to_contain_text("Ann & Bo 485")
    cy.keyboard.type("0")
    save(cy)
    expect_totals(cy, "485", "310")
    # Ann's phone had gone on to the other side's form, and nothing was typed there.
    for page in (ann, television):
        expect_totals(page, "485", "310")
    cy.reload()
    score_round(cy, 2)
    expect_form(cy, "Cy & Di")


def test_a_board_asks_for_news_at_least_every_two_seconds(phone, game):
    phone.clock.install()
    phone.add_init_script("""
        window.polls = [];
        window.fetch = async () => (polls.push(Date.now()), new Response(null, { status: 204 }));
    """)
    phone.goto(game.get_absolute_url())
    phone.clock.fast_forward("45:00")
    phone.clock.run_for(10_000)
    last, before = phone.evaluate("polls.slice(-2).reverse()")
    assert 900 < last - before < 1600


@pytest.mark.parametrize(("choice", "total"), [("Keep theirs", "485"), ("Use mine", "490")])
def test_on_the_same_side_the_later_phone_sees_both_and_chooses(ann, cy, game, choice, total):
    enter(game, 1, 1, 100)
    for page in (ann, cy):
        expect_totals(page, "0", "100")
        open_side(page, "Ann & Bo")
    box(cy, "Cards on the table").fill("490")
    score_table_cards(ann, "Ann & Bo", 485)
    expect_totals(ann, "485", "100")
    save(cy)
    expect(cy.locator("#not-saved")).to_contain_text("Theirs Cards on the table 485")
    cy.reload()
    expect(cy.locator("#not-saved")).to_contain_text("Yours Cards on the table 490")
    cy.get_by_text(choice).click()
    for page in (ann, cy):
        expect_totals(page, total, "100")
    expect(outbox(cy)).to_be_hidden()
    assert {485, 490} <= {entry.tally.melded for entry in Entry.objects.all()}


@pytest.mark.parametrize("scripts", [True, False])
def test_an_edit_after_a_conflict_is_asked_about_again(new_phone, game, scripts):
    page = new_phone(game.code, java_script_enabled=scripts)
    score_round(page, 1)
    box(page, "Cards on the table").fill("600")
    enter(game, 1, 0, 100)
    save(page)
    use_mine = page.get_by_role("button", name="Use mine: 600")
    expect(use_mine).to_be_visible()
    box(page, "Cards on the table").fill("900")
    if scripts:
        expect(use_mine).to_be_hidden()
        save(page)
    else:
        use_mine.click()
    expect(page.get_by_role("button", name="Use mine: 900")).to_be_visible()
    page.get_by_role("button", name="Keep theirs: 100").click()
    expect_form(page, "Cy & Di")
    assert scoreboard(game).totals == (100, 0)
    page.goto(f"{game.get_absolute_url()}log/")
    expect(page.get_by_text("Cards on the table 900")).to_be_visible()


@pytest.mark.parametrize("told", [True, False])
def test_offline_a_phone_that_scores_one_side_moves_on_a_round(cy, game, told):
    if told:
        cy.get_by_label("This phone scores for").select_option(label="Only Cy & Di")
    for number, points, total in ((1, 10, "10"), (2, 200, "210"), (3, 2000, "2,210")):
        open_side(cy, "Cy & Di")
        expect(cy.locator("#entry-round")).to_have_text(f"Round {number}")
        score_table_cards(cy, "Cy & Di", points)
        if not told:
            expect_form(cy, "Ann & Bo")
            cy.go_back()
        expect_totals(cy, "0", total)
        cy.context.set_offline(True)
    reconnect(cy)
    expect_totals(cy, "0", "2,210")


def test_what_release_1_0_0_left_on_a_phone_is_sent(ann, game):
    first, second = (f"1/{side.pk}" for side in game.sides.all())
    values = {"kind": "itemised", "version": "0", "was_open": "on", "rules": game.rules_id}
    prefix = f"family-{game.family_id}/game-{game.uid}"
    item = {
        "key": f"{prefix}/outbox/{first}",
        "slot": first,
        "round": 1,
        "values": values | {"melded": "485", "save_id": "5" * 32, "follows": ""},
        "summary": "Cards on the table 485",
        "trouble": "shut out",
        "url": f"{game.get_absolute_url()}rounds/{first}/",
        "title": "Ann & Bo, round 1",
    }
    draft = {"values": values | {"melded": "310"}, "booksFirst": False, "counting": None}
    for pair in ([item["key"], item], [f"{prefix}/draft/{second}", draft]):
        ann.evaluate("([key, kept]) => localStorage.setItem(key, JSON.stringify(kept))", pair)
    ann.reload()
    expect_totals(ann, "485", "0")
    score_round(ann, 1)
    save(ann)
    expect_totals(ann, "485", "310")


def test_rounds_entered_offline_are_sent_once_on_return(ann, cy):
    ann.context.set_offline(True)
    for number in (1, 2):
        score_round(ann, number)
        expect(ann.locator("#entry-total")).to_have_text("0 base 0, count 0")
        score_table_cards(ann, "Ann & Bo", 100 * number)
        score_table_cards(ann, "Cy & Di", 5 * number)
    expect(outbox(ann)).to_contain_text("Not yet sent: 4 scores")
    expect(ann.get_by_text("Open with 120")).to_be_visible()
    ann.get_by_role("link", name="Home").click()
    expect(ann.get_by_text("That needs a connection")).to_be_visible()
    ann.get_by_role("link", name="Ann & Bo 100").click()
    score_table_cards(ann, "Ann & Bo", "48.5")
    expect(ann.locator("#not-saved")).to_contain_text("“48.5” is not a whole number")
    score_table_cards(ann, "Ann & Bo", 100)
    assert not Entry.objects.exists()
    reconnect(ann)
    for page in (ann, cy):
        expect_totals(page, "300", "15")
    expect(outbox(ann)).to_be_hidden()
    assert Entry.objects.count() == 4


def test_an_exact_cut_waits_offline_like_any_score(phone, family):
    phone.goto(start(family, ("Ann", "Bo"), "smith").get_absolute_url())
    phone.context.set_offline(True)
    phone.get_by_text("Exact cut", exact=True).click()
    phone.get_by_role("button", name="Bo", exact=True).click()
    score_round(phone, 1)
    score_table_cards(phone, "Ann", 50)
    score_table_cards(phone, "Bo", 60)
    reconnect(phone)
    expect_totals(phone, "50", "160")


def test_books_from_one_phone_and_cards_from_another_are_combined(cy, game):
    cy.get_by_label("This phone scores for").select_option(label="Only Cy & Di")
    score_round(cy, 1)
    box(cy, "Cards on the table").fill("400")
    enter(game, 1, 1, {"books": {"clean": 2, "dirty": 2}, "partial": True})
    save(cy)
    cy.get_by_role("button", name="Use both: 2,000").click()
    expect_totals(cy, "0", "2,000")
    expect(cy.get_by_text("Waiting for Ann & Bo.")).to_be_visible()


def test_a_reply_lost_after_the_server_saved_writes_nothing_twice(ann, cy, site):
    def lose_the_reply(route):
        request = route.request
        headers = request.all_headers() | {"host": site.removeprefix("http://")}
        assert route.fetch(url=request.url.replace(HOST, "localhost"), headers=headers).ok
        route.abort()

    ann.route("**/rounds/1/*/", lose_the_reply)
    score_round(ann, 1)
    score_table_cards(ann, "Ann & Bo", 485)
    expect(outbox(ann)).to_contain_text("Not yet sent: 1 score,")
    expect_totals(cy, "485", "0")
    ann.unroute_all(behavior="wait")
    score_table_cards(ann, "Cy & Di", 310)
    expect(outbox(ann)).to_be_hidden()
    for page in (ann, cy):
        expect_totals(page, "485", "310")
    assert Entry.objects.count() == 2


def test_the_server_is_killed_and_restarted_in_the_middle_of_a_round(install, open_phone):
    invitation = install.new_family()
    port = install.serve()
    game = Visitor(port, invitation).start_game()
    ann, cy = (open_phone(f"http://{HOST}:{port}", invitation) for _ in range(2))
    for page in (ann, cy):
        page.goto(game)
    score_round(ann, 1)
    score_table_cards(ann, "Ann & Bo", 485)
    expect_totals(cy, "485", "0")
    install.kill()
    score_table_cards(ann, "Cy & Di", 310)
    expect(outbox(ann)).to_contain_text("Not yet sent")
    expect(cy.get_by_text("No connection")).to_be_visible()
    install.serve(port)
    for page in (ann, cy):
        expect_totals(page, "485", "310")


def queue_offline(page, side, points):
    page.context.set_offline(True)
    open_side(page, side)
    score_table_cards(page, side, points)
    expect(outbox(page)).to_contain_text("Not yet sent")


def test_a_queued_entry_that_meets_a_newer_one_is_shown(cy, game):
    queue_offline(cy, "Cy & Di", 310)
    play(game, [5, 300])
    cy.context.set_offline(False)
    expect(outbox(cy)).to_contain_text("Not saved: Cy & Di, round 1. Cards on the table 310")
    cy.get_by_role("link", name="Look at it").click()
    cy.get_by_role("button", name="Use mine").click()
    expect_totals(cy, "5", "310")


def test_a_queued_entry_that_meets_a_finished_game_is_shown(cy, game):
    enter(game, 1, 0, 100)
    expect_totals(cy, "100", "0")
    queue_offline(cy, "Cy & Di", 310)
    end_game(game=game, keep_rounds=[1])
    cy.context.set_offline(False)
    cy.get_by_role("link", name="Look at it").click()
    expect(cy.locator("#not-saved")).to_contain_text("The game finished before this score arrived")
    cy.get_by_role("button", name="Save it anyway").click()
    # A finished game lists its winner first.
    expect_totals(cy, "310", "100")


def test_a_queued_entry_that_meets_a_reset_code_waits_for_the_new_one(cy, game):
    queue_offline(cy, "Cy & Di", 310)
    reset_code(game=game)
    game.refresh_from_db()
    cy.context.set_offline(False)
    expect(outbox(cy)).to_contain_text("Cards on the table 310. This phone can no longer reach")
    outbox(cy).get_by_role("link", name="Join").click()
    cy.get_by_label("Type the table's code").fill(game.code)
    cy.get_by_role("button", name="Join").click()
    expect_totals(cy, "0", "310")


@pytest.mark.parametrize("deleted", ["family", "game"])
def test_waiting_scores_take_one_line_and_are_sent_once_brought_back(ann, game, deleted):
    delete, bring_back, what = {
        "family": (delete_family, bring_back_family, {"family": game.family}),
        "game": (delete_game, bring_back_game, {"game": game}),
    }[deleted]
    ann.context.set_offline(True)
    for number in (1, 2):
        score_round(ann, number)
        score_table_cards(ann, "Ann & Bo", 100)
        score_table_cards(ann, "Cy & Di", 5)
    score_round(ann, 3)
    delete(**what)
    ann.context.set_offline(False)
    expect(outbox(ann).locator(".row")).to_have_count(4)
    assert outbox(ann).bounding_box()["height"] < 80
    expect(count_of(ann, "Clean books", 1)).to_be_in_viewport()
    bring_back(**what)
    expect(outbox(ann)).to_be_hidden(timeout=30_000)
    assert scoreboard(game).totals == (200, 10)


def test_on_https_a_game_opens_and_takes_its_rounds_with_no_connection(public_site, open_phone):
    site = public_site()
    invitation = site.new_family()
    visitor = Visitor(site.port, invitation, tls=True)
    game = visitor.start_game("Ann, Bo")
    page = open_phone(f"https://{HOST}:{site.port}", invitation)
    page.add_init_script(
        "navigator.wakeLock.request = async (kind) => ({ release: () => {}, kind: kept = kind })"
    )
    page.goto(game)
    expect_kept = "async (url) => navigator.serviceWorker.controller && await caches.match(url)"
    for _ in range(200):
        if page.evaluate(f"async (url) => Boolean(await ({expect_kept})(url))", f"{game}rules/"):
            break
        page.wait_for_timeout(100)
    assert page.evaluate("window.kept") == "screen"
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert '"display": "standalone"' in manifest["data"]

    site.disconnect()
    page.goto(f"{game}rules/")
    expect(page.get_by_text("Going out").first).to_be_attached()
    page.goto(game)
    for number in (1, 2, 3, 4):
        score_round(page, number)
        page.reload()
        score_table_cards(page, "Ann", 100)
        score_table_cards(page, "Bo", 50)
    site.connect()
    expect_totals(page, "400", "200")

    page.goto(visitor.start_game("Ann, Bo"))
    score_round(page, 1)
    box(page, "Cards on the table").fill("5")
    page.goto(f"{visitor.home}leave/")
    page.get_by_role("button", name="Leave").click()
    page.get_by_role("link", name="Go to the start").click()
    assert page.evaluate("localStorage.length") == 0
    assert [name for name in page.evaluate("caches.keys()") if "family" in name] == []
