"""A television that shows a club's standings by their link."""

from playwright.sync_api import expect

from scorekeeper.clubs.standings.actions import share_standings, withdraw_standings
from tests.scorekeeper.clubs.standings.results import add_crowd, add_night
from tests.tables import enter

TELEVISION = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}
FITS = "[innerWidth - document.body.scrollWidth, innerHeight - document.body.scrollHeight]"


def test_a_television_turns_its_pages_and_follows_the_results(new_phone, family):
    season = family.seasons.create(name="Spring")
    first_table, *_ = add_crowd(add_night(season), 100)
    share_standings(season=season)
    season.refresh_from_db()
    tv = new_phone(**TELEVISION)
    tv.clock.install()
    tv.goto(f"/standings/{season.share_token}/tv/")
    names = tv.get_by_role("rowheader")
    expect(tv.get_by_text("Page 1 of 2")).to_be_visible()
    expect(names).to_have_count(51)
    assert tv.evaluate(FITS) == [0, 0]

    enter(first_table, 1, 0, 50_000)
    tv.clock.fast_forward(3000)
    expect(names.first).to_have_text("P0", use_inner_text=True)
    tv.clock.fast_forward(9000)
    expect(names).to_have_count(49)
    tv.get_by_role("button", name="Pause").click()
    tv.clock.fast_forward(12_000)
    expect(tv.get_by_text("Page 2 of 2")).to_be_visible()

    withdraw_standings(season=season)
    tv.clock.fast_forward(3000)
    expect(tv.get_by_text("no longer open")).to_be_visible()
    expect(names).to_have_count(0)
