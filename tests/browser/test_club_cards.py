"""A night of 21 from numbered cards, a round to a game, with a leaver and a latecomer."""

import re

from playwright.sync_api import expect

from tests.browser.phones import box, broken_words, page_faults, save, score_round
from tests.nights import NAMES, loaded, night_url, set_up, start_next, type_totals
from tests.scorekeeper.clubs.test_coming_and_going import as_cards, places, printed

LAPTOP = {"viewport": {"width": 1200, "height": 800}, "has_touch": False}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False}
OVERFLOW = "[document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]"
COUNT_TONES = """{
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (at) { window.tones += 1; start.call(this, at); };
}"""
ROOM = [*NAMES, "Émile", "Una", "Val"]


def type_in(desk, tables):
    desk.get_by_role("link", name="Enter paper scores").click()
    expect(desk.locator("[data-points]:focus")).to_have_count(1)
    desk.keyboard.type("400\n100\n" * tables)
    expect(desk.get_by_role("link", name="Correct totals")).to_be_visible()


def test_a_night_of_21_from_printed_cards(new_phone, family, member):
    cards = printed(member, family, 21, 4)
    desk = new_phone(family.invitation, **LAPTOP)
    desk.get_by_role("link", name="Club nights").click()
    desk.get_by_role("link", name="New club night").click()
    desk.get_by_label("Walk-ins").fill("\n".join(ROOM))
    desk.get_by_label("Rules", exact=True).select_option("partners")
    desk.get_by_label("Openings climb").check()
    for label, value in {
        "Games": 4,
        "Rounds in each": 1,
        "Minutes for each": 30,
        "Players on the cards": 21,
        "Games on the cards": 4,
    }.items():
        desk.get_by_label(label, exact=True).fill(str(value))
    desk.get_by_role("button", name="Draw the tables").click()
    for number, name in enumerate(ROOM, start=1):
        desk.get_by_label(name, exact=True).fill(str(number))
    desk.get_by_role("button", name="Save").click()
    desk.get_by_role("button", name="Start game 1").click()
    expect(desk.locator("[data-timer]")).to_be_visible()
    night = family.nights.get()
    assert as_cards(night, (1, 2, 3, 4)) == cards

    tv = new_phone(night.code, **TELEVISION)
    tv.clock.install()
    tv.add_init_script(COUNT_TONES)
    tv.goto(night_url(night, "night_tv"))
    expect(tv.get_by_role("heading", name="Game 1: who sits where")).to_be_visible()
    assert tv.evaluate(OVERFLOW) == [0, 0]
    tv.get_by_role("button", name="Turn chime on").click()
    tv.clock.fast_forward(12_000)
    expect(tv.get_by_role("definition")).to_have_text("50")
    tv.get_by_role("button", name="Pause").click()
    for minutes, tones in ((21, 2), (10, 5), (1, 5)):
        tv.clock.fast_forward(minutes * 60_000)
        tv.clock.run_for(1000)
        assert tv.evaluate("tones") == tones
    type_in(desk, 5)
    expect(tv.get_by_role("definition")).to_have_text("90", timeout=20_000)

    leaver, before = loaded(night, 2).tables[0].players[0], places(night, 2)
    desk.get_by_role("link", name="Who came").click()
    desk.get_by_role("checkbox", name=leaver.name, exact=True).uncheck()
    desk.get_by_role("button", name="Save").click()
    [stand_in] = (name for name, place in before.items() if place is None)
    expect(desk.locator(".moves").nth(1)).to_contain_text(f"{stand_in}: Table 1, with")
    assert {at[0] for name, at in places(night, 2).items() if at != before[name]} == {1}
    assert page_faults(desk) == []
    desk.get_by_role("link", name="Go to the tables").click()
    desk.get_by_role("button", name="Start game 2").click()

    phone = new_phone(night.code)
    phone.get_by_role("button", name=stand_in, exact=True).tap()
    phone.get_by_role("link", name="Score this table").tap()
    expect(phone.locator("body")).to_contain_text(re.compile(r"Open with\s+90", re.IGNORECASE))
    score_round(phone, 1)
    for points in ("400", "100"):
        expect(box(phone, "Cards on the table")).to_have_value("")
        box(phone, "Cards on the table").fill(points)
        save(phone)
    expect(desk.locator(".tables .chip").first).to_have_text("✓ Done")
    type_in(desk, 4)

    desk.get_by_role("link", name="Who came").click()
    desk.get_by_label("Walk-ins").fill("Zed")
    desk.get_by_role("button", name="Save").click()
    expect(desk.get_by_text(f"Zed has card {ROOM.index(leaver.name) + 1}.")).to_be_visible()
    assert as_cards(night, (3, 4)) == {card: turns[2:] for card, turns in cards.items()}
    expect(desk.locator(".moves").nth(1)).to_contain_text("Zed: ")
    desk.get_by_role("link", name="Go to the tables").click()
    for number in (3, 4):
        desk.get_by_role("button", name=f"Start game {number}").click()
        type_in(desk, 5)
    desk.get_by_role("button", name="End the night").click()
    expect(tv.get_by_role("rowheader")).to_have_count(22, timeout=20_000)
    games = family.games.finished().order_by("sitting__number")
    openings = [game.profile.opening.need(1, 0) for game in games]
    assert openings == [50] * 5 + [90] * 5 + [120] * 5 + [150] * 5


def test_long_surnames_stay_whole(new_phone, family):
    surnames = ["Featherstonehaugh", "Vandenberghe", "Schwarzenegger", "Papadimitriou"]
    night = set_up(family, [f"{first} {last}" for first in ("Margaret", "Al") for last in surnames])
    start_next(night)
    type_totals(night, 1, [12345, -1050], [5, 10])
    phone = new_phone(family.invitation)
    pages = [[name] for name in ("night", "who_came", "name", "people", "night_standings")]
    for page in [*pages, ["seats", 1], ["paper", 1]]:
        phone.goto(night_url(night, *page))
        assert broken_words(phone) == [], page
