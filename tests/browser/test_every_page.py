"""Every page passes axe in both schemes, and fits 320 px and double text with 44 px targets."""

import pytest
from playwright.sync_api import expect

from scorekeeper.families.actions import delete_family
from scorekeeper.games.actions import abandon_game, delete_game
from tests.browser.phones import box, count_of, page_faults, save, score_round
from tests.routes import LONG_NAME, ROUTES, furnish
from tests.tables import enter, play, start

FRAGMENTS = (
    "games:poll",
    "games:big_poll",
    "rounds:running_total",
    "stats:game_records",
    "clubs:poll",
    "clubs:on_board",
    "online:call",
    "online:poll",
    "online:players_poll",
)
# A view that is mounted under each set of rules is seen once, under a game.
PAGES = {route.name: route for route in ROUTES if route.name not in FRAGMENTS}
FEATURES = sorted({name.partition(":")[0] for name in PAGES} - {"healthz", "archive"})


@pytest.mark.parametrize("feature", FEATURES)
def test_every_page_of(feature, phone, member, family, settings, pdfs_as_html):
    settings.MANY_FAMILIES = True
    ids, faults = furnish(family).ids, {}
    for name, route in PAGES.items():
        if name.startswith(f"{feature}:"):
            reply = member.get(route.url(ids))
            if reply.status_code == 200 and reply["Content-Type"].startswith("text/html"):
                phone.goto(route.url(ids))
                faults[name] = page_faults(phone)
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}


def test_big_figures_with_eight_sides_and_every_state_of_a_game(phone, family):
    names = (LONG_NAME, "O'Neil", "Łucja", "李", "🂡", "<b>", "=1+1", "Di")
    game = play(start(family, names, "smith"), [112_345, -1500] * 4)
    out = {"total": 0, "went_out": True}

    def check(below=""):
        phone.goto(game.get_absolute_url() + below)
        assert page_faults(phone) == []

    play(game, [out, out, *[0] * 5, None])
    check()
    check("big/")
    abandon_game(game=game)
    check()
    delete_game(game=game)
    check()
    game = play(start(family, names[:2]), *[[5, 5]] * 4)
    check()
    check("nowhere/")
    delete_family(family=family)
    phone.goto(family.get_absolute_url())
    assert page_faults(phone) == []


def test_every_state_of_the_entry_form(phone, family):
    game = start(family, (LONG_NAME, "Bo"), "straights")
    phone.goto(game.get_absolute_url())
    score_round(phone, 1)
    count_of(phone, "Clean books", 2).tap()
    box(phone, "Cards on the table").fill("0")
    phone.get_by_text("More…").tap()
    phone.locator("#entry-total").tap()
    expect(phone.locator("#entry-lines")).to_contain_text("2 clean books")
    assert page_faults(phone) == []
    enter(game, 1, 0, 112_345)
    box(phone, "Cards on the table").fill("100")
    save(phone)
    expect(phone.get_by_text("Use mine")).to_be_visible()
    assert page_faults(phone) == []
    phone.get_by_role("link", name="Back to the board").tap()
    expect(phone.locator("#outbox")).to_contain_text("Not saved")
    assert page_faults(phone) == []
