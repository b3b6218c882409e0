"""A family's phones with the site out of reach: whole games, and what the site has afterwards."""

import re

import pytest
from playwright.sync_api import expect

import rules
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.models import Entry
from scorekeeper.store.loading import load_game
from tests.browser.phones import (
    HOST,
    box,
    clear_score,
    expect_form,
    expect_totals,
    page_faults,
    reconnect,
    save,
    score_round,
    score_table_cards,
)
from tests.servers import NGINX, free_port, start_nginx
from tests.tables import play, scoreboard, start

TWO_ROUNDS = rules.preset("partners").changed({"name": "Cabin", "end": {"rounds": 2}})


class Https:
    """The test's site behind nginx, which is stopped to put it out of reach."""

    def __init__(self, folder, upstream):
        self.folder, self.upstream, self.port = folder, upstream, free_port()
        self.url = f"https://{HOST}:{self.port}"
        self.connect()

    def connect(self):
        self.nginx = start_nginx(self.folder, self.port, [self.upstream])

    def disconnect(self):
        self.nginx.kill()
        self.nginx.wait()


@pytest.fixture
def https(site, settings, tmp_path):
    if not NGINX:
        pytest.skip("nginx is not installed")
    https = Https(tmp_path, int(site.rpartition(":")[2]))
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    yield https
    https.disconnect()


def wait_until_kept(page, url):
    is_kept = (
        "async (url) => Boolean(navigator.serviceWorker.controller && await caches.match(url))"
    )
    for _ in range(300):
        if page.evaluate(is_kept, url):
            return
        page.wait_for_timeout(100)
    raise TimeoutError(f"{url} was not kept")


def wait_until_ready(page):
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.endsWith('/kept'))")
    wait_until_kept(page, "/")


def play_round(page, number, **points):
    score_round(page, number)
    for name, each in points.items():
        score_table_cards(page, name, each)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").last.click()


def results(family):
    games = family.games.order_by("created_at")
    return [dict(zip(load_game(g).names, scoreboard(g).totals, strict=True)) for g in games]


def test_on_https_an_evening_is_played_through_a_reload_and_a_restart(
    https, family, restart_browser
):
    house = add_rules(family=family, profile=TWO_ROUNDS)
    play(start(family, ("Ann", "Bo"), TWO_ROUNDS), [1000, 500], [200, 30])
    page = restart_browser()
    page.goto(f"{https.url}/join/#{family.invitation}")
    page.get_by_role("button", name="Join").click()
    page.wait_for_url(f"**{family.get_absolute_url()}")
    wait_until_ready(page)

    page.get_by_role("link", name="New game").click()
    page.wait_for_load_state()
    page.get_by_role("checkbox", name="Bo").check()
    page.get_by_role("checkbox", name="Ann").check()
    https.disconnect()
    press(page, "Start game")
    expect_totals(page, "0", "0")
    page.get_by_role("link", name="Options").click()
    page.get_by_role("button", name="Abandon").click()

    page = restart_browser()
    page.goto(https.url)
    expect(page.locator("#past .card")).to_have_count(2)
    expect(page.locator("#past")).to_contain_text(re.compile(r"Ann Won\s*1,200\s*Bo\s*530"))
    assert page_faults(page) == []
    page.get_by_role("link", name="New game").click()
    page.get_by_role("checkbox", name="Bo").check()
    page.get_by_label("New player's name").fill("Marisol")
    press(page, "Start game")
    play_round(page, 1, Bo=100, Marisol=50)
    page.get_by_role("navigation").get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Cabin")
    page.go_back()
    score_round(page, 2)
    box(page, "Cards on the table").fill("20")
    page.reload()
    save(page)
    expect_form(page, "Marisol")

    page = restart_browser()
    page.goto(https.url)
    page.get_by_role("link", name="Continue").click()
    play_round(page, 2, Marisol=500)
    expect(page.get_by_text("Marisol wins").first).to_be_visible()
    expect(page.locator("#outbox")).to_have_text("Not yet sent: 4 scores, kept on this phone.")
    expect(page.locator("#safekeeping")).to_contain_text("only on this phone")
    press(page, "Got it")
    press(page, "Play again")
    play_round(page, 1, Bo=7, Marisol=8)
    score_round(page, 2)
    score_table_cards(page, "Bo", 900)
    page.go_back()
    page.get_by_role("link", name="Options").click()
    press(page, "End early, with a winner")
    press(page, "End the game")
    expect_totals(page, "8", "7")
    expect(page.locator("#safekeeping")).to_have_count(0)
    press(page, "Play again")
    score_round(page, 1)
    box(page, "Cards on the table").fill("65")
    page.go_back()
    page.get_by_role("link", name="Home").click()
    expect(page.locator("#past .card")).to_have_count(4)
    page.get_by_role("link", name="Continue").click()

    house.delete()
    https.connect()
    page.wait_for_url(lambda url: "#" not in url, timeout=60_000)
    # The page goes once its own game has arrived. An earlier game may still be on its way.
    page.wait_for_function("() => !Object.keys(localStorage).join().includes('/outbox/')")
    _, _, first, second, third = games = list(family.games.order_by("created_at"))
    assert page.url == https.url + third.get_absolute_url()
    assert results(family)[2:] == [
        {"Bo": 120, "Marisol": 550},
        {"Bo": 7, "Marisol": 8},
        {"Bo": 0, "Marisol": 0},
    ]
    assert [game.state for game in games] == ["finished", "abandoned", *["finished"] * 2, "playing"]
    assert (first.rematch, second.rematch, third.profile) == (second, third, TWO_ROUNDS)
    score_round(page, 1)
    expect(box(page, "Cards on the table")).to_have_value("65")


def test_on_https_a_kept_page_has_what_was_sent_after_it_was_kept(https, family, open_phone):
    game = start(family, ("Ann", "Bo"))
    guest = open_phone(https.url, game.code)
    wait_until_kept(guest, f"{game.get_absolute_url()}rules/")
    play(game, [100, 50])
    expect_totals(guest, "100", "50")
    guest.route("**/poll/*", lambda route: route.abort())
    play_round(guest, 2, Ann=10, Bo=20)
    expect_totals(guest, "110", "70")
    expect(guest.locator("#outbox")).to_be_hidden()
    https.disconnect()
    guest.goto("/")
    expect_totals(guest, "110", "70")
    for number in (3, 4):
        play_round(guest, number, Ann=1, Bo=2)
    expect(guest.get_by_text("Ann wins").first).to_be_visible()
    expect(guest.get_by_role("button", name="Play again")).to_have_count(0)
    https.connect()
    expect(guest.locator("#outbox")).to_be_hidden()
    assert (results(family), Entry.objects.count()) == ([{"Ann": 112, "Bo": 74}], 8)


def test_on_plain_http_two_phones_that_each_played_again_end_in_one_rematch(
    family, new_phone, proxy, open_phone
):
    game = play(start(family, ("Ann", "Bo"), TWO_ROUNDS), [100, 100])
    ann, bo = open_phone(proxy.url, family.invitation), new_phone(family.invitation)
    for page, bos in ((ann, 40), (bo, 45)):
        page.goto(game.get_absolute_url())
        page.context.set_offline(True)
        play_round(page, 2, Ann=10, Bo=10)
        press(page, "Play another round to settle it")
        play_round(page, 3, Ann=5, Bo=6)
        press(page, "Play again")
        page.go_back()
        press(page, "Play again")
        play_round(page, 1, Ann=300, Bo=bos)
    play_round(bo, 2, Ann=1, Bo=2)

    with proxy.losing_replies(f"POST /families/{family.pk}/offline/start/"):
        ann.context.set_offline(False)
        while not proxy.lost:
            ann.wait_for_timeout(100)
    ann.wait_for_url(lambda url: "#" not in url)
    bo.context.set_offline(False)
    expect(bo.locator("#outbox")).to_contain_text("Is this the same game?")
    assert page_faults(bo) == []
    press(bo, "The same game")
    bo.get_by_role("link", name="Look at it").click()
    bo.get_by_role("button", name="Use mine: 45").click()
    bo.wait_for_url(ann.url.replace(proxy.url, "**"))
    for page in (ann, bo):
        expect_totals(page, "301", "47")
    assert results(family) == [{"Ann": 115, "Bo": 116}, {"Ann": 301, "Bo": 47}]
    assert Entry.objects.count() == 6 + 4 + 1


def test_an_ending_that_arrives_after_its_rematch_still_leaves_out_its_round(family, phone):
    game = play(start(family, ("Ann", "Bo")), [100, 50])
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 2)
    score_table_cards(phone, "Ann", 900)
    phone.go_back()
    phone.get_by_role("link", name="Options").click()
    for name in ("End early, with a winner", "End the game", "Play again"):
        press(phone, name)
    play_round(phone, 1, Ann=5, Bo=10)
    phone.route("**/declare/", lambda route: route.abort())
    phone.context.set_offline(False)
    phone.wait_for_url(lambda url: "#" not in url)
    assert results(family) == [{"Ann": 1000, "Bo": 50}, {"Ann": 5, "Bo": 10}]
    expect(phone.locator("#outbox")).to_contain_text("Not yet sent")
    phone.unroute("**/declare/")
    reconnect(phone)
    assert results(family) == [{"Ann": 100, "Bo": 50}, {"Ann": 5, "Bo": 10}]
    assert [each.state for each in family.games.order_by("created_at")] == ["finished", "playing"]


def test_a_score_is_cleared_out_of_reach_whether_or_not_the_site_had_it(family, phone):
    game = play(start(family, ("Ann", "Bo")), [100, 50])
    phone.goto(game.get_absolute_url())
    phone.context.set_offline(True)
    play_round(phone, 2, Ann=10, Bo=20)
    clear_score(phone, "20")
    clear_score(phone, "100")
    clear_score(phone, "50")
    expect_totals(phone, "10", "0")
    score_round(phone, 1)
    score_table_cards(phone, "Ann", 7)
    phone.go_back()
    expect_totals(phone, "17", "0")
    reconnect(phone)
    assert results(family) == [{"Ann": 17, "Bo": 0}]
    expect_totals(phone, "17", "0")


def test_unsent_scores_travel_in_a_file_and_arrive_once(family, new_phone):
    game = play(start(family, ("Ann", "Bo"), TWO_ROUNDS), [100, 50])
    browser, app = new_phone(family.invitation), new_phone(family.invitation)
    browser.goto(game.get_absolute_url())
    browser.context.set_offline(True)
    play_round(browser, 2, Ann=10, Bo=20)
    press(browser, "Play again")
    play_round(browser, 1, Ann=1, Bo=2)
    play_round(browser, 2, Ann=3, Bo=4)
    with browser.expect_download() as saving:
        press(browser, "Save a file")

    app.goto("/scorer/file/")
    for _ in range(2):
        app.get_by_label("Open a file").set_input_files(saving.value.path())
        expect(app.get_by_role("status")).to_contain_text("6 scores will be sent")
        expect(app.locator("#outbox")).to_be_visible()
        reconnect(app)
        assert results(family) == [{"Ann": 110, "Bo": 70}, {"Ann": 4, "Bo": 6}]
    reconnect(browser)
    assert (family.games.count(), Entry.objects.count()) == (2, 8)


def test_every_preset_more_text_size_and_a_file_are_there_out_of_reach(https, family, open_phone):
    add_rules(family=family, profile=TWO_ROUNDS)
    page = open_phone(https.url, family.invitation)
    wait_until_ready(page)
    https.disconnect()
    page.get_by_role("link", name="New game").click()
    page.get_by_label("Rules").select_option(label="Well-known rules…")
    assert page.locator("#preset option").count() == len(rules.preset_keys())
    page.get_by_label("Which?").select_option("straights")
    page.get_by_label("New player's name").fill("Ann, Bo")
    assert page_faults(page) == []
    press(page, "Start game")
    score_round(page, 1)
    expect(page.get_by_role("group", name=re.compile("straight", re.I)).first).to_be_attached()
    score_table_cards(page, "Ann", 100)
    page.go_back()
    page.get_by_role("navigation").get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(rules.preset("straights").name)
    page.go_back()
    page.get_by_role("link", name="More").click()
    press(page, "Largest")
    page.get_by_role("link", name="Save or open a file").click()
    expect(page.locator("html")).to_have_class("text-largest")
    with page.expect_download() as saving:
        page.get_by_role("button", name="unsent scores").click()
    assert "Ann, round 1" in saving.value.path().read_text()
    expect(page.locator("#save-file")).to_be_hidden()
    page.get_by_role("link", name="Score", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(family.name)

    https.connect()
    expect(page.locator("#outbox")).to_be_hidden()
    assert family.games.get().profile == rules.preset("straights")
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        page.goto("/more/")
    assert "text-largest" in page.evaluate("async () => (await fetch('/rules/')).text()")
