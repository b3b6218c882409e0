"""A whole club night of 13 players: an organiser's laptop, four phones, and a table on paper."""

import datetime

from playwright.sync_api import expect

import rules
from scorekeeper.clubs.sittings import take_back_start
from scorekeeper.clubs.tables import Chair, swap_seats
from tests.browser.phones import (
    NARROW,
    box,
    expect_form,
    expect_totals,
    page_faults,
    reconnect,
    save,
    score_round,
    score_table_cards,
)
from tests.nights import NAMES, loaded, set_up, start_next, type_totals
from tests.tables import play

LAPTOP = {"viewport": {"width": 1200, "height": 800}, "has_touch": False}


def score(phone, *points):
    """Scores the one round of the open board, a side at a time."""
    score_round(phone, 1)
    for each in points:
        expect(box(phone, "Cards on the table")).to_have_value("")
        box(phone, "Cards on the table").fill(str(each))
        save(phone)


def statuses(page):
    return page.locator(".tables .chip")


def test_a_whole_night(new_phone, family):
    desk = new_phone(family.invitation, **LAPTOP)
    desk.get_by_role("link", name="Club nights").click()
    desk.get_by_role("link", name="Paste the roster").click()
    desk.get_by_label("Paste or type the names").fill("\n".join([*NAMES[:12], "Ray"]))
    desk.get_by_role("button", name="Add them").click()
    desk.get_by_role("button", name="Everyone").click()
    desk.get_by_role("checkbox", name="Ray").uncheck()
    expect(desk.locator("[data-count]")).to_have_text("12 of 13")
    desk.get_by_label("Walk-ins").fill("Max")
    desk.get_by_label("Games", exact=True).fill("2")
    desk.get_by_label("Rounds in each").fill("1")
    desk.get_by_label("Minutes for each").fill("45")
    desk.get_by_role("button", name="Draw the tables").click()
    expect(desk.locator("#room-head")).to_contain_text("13 players")

    night = family.nights.get()
    first, second = loaded(night, 1), loaded(night, 2)
    playing_on = [next(p for p in table.players if p not in second.out) for table in first.tables]
    phones = []
    for player in (playing_on[0], playing_on[1], first.out[0]):
        phones.append(phone := new_phone(night.code))
        phone.get_by_role("button", name=player.name, exact=True).tap()
        expect(phone.locator(".own-table h2")).to_have_text(player.name)
    one, two, resting = phones
    expect(resting.locator(".own-table")).to_contain_text("Game 1: you sit out")
    late = new_phone(night.code)
    expect(late.get_by_role("button", name=f"{playing_on[0].name} taken")).to_be_disabled()
    assert page_faults(late) == []
    late.get_by_role("link", name="I am only looking").tap()

    desk.get_by_role("button", name="Start game 1").click()
    expect(statuses(desk)).to_have_text(["Round 1", "Round 1", "On paper"])
    # This phone's clock is an hour fast.
    two.clock.set_system_time(datetime.datetime.now() + datetime.timedelta(hours=1))
    expect(one.get_by_role("link", name="Score this table")).to_be_visible()
    assert page_faults(one) == []
    for phone in (one, two):
        phone.get_by_role("link", name="Score this table").tap()
        expect(phone.locator("#on-board [role=timer]")).to_contain_text("4")
        expect(phone.locator("#on-board [role=status]")).to_have_text("")
    late.locator("#table-1").tap()
    expect(late.get_by_role("link", name="Score round 1")).to_have_count(0)

    desk.get_by_role("link", name="Timer").click()
    desk.get_by_label("Minutes left").fill("9")
    desk.get_by_role("button", name="Set the timer").click()
    for page in (desk, one, two, late):
        expect(page.locator("[data-timer]")).to_contain_text("Nearly time")
    assert page_faults(one) == []

    score(one, 900, 300)
    expect_totals(late, "900", "300")
    # The hall's Wi-Fi fails at table 2, and its score arrives only after game 2 has started.
    two.context.set_offline(True)
    score(two, 200, 650)
    expect(statuses(desk)).to_have_text(["✓ Done", "Round 1", "On paper"])

    desk.get_by_role("link", name="Enter paper scores").click()
    expect(desk.locator("[data-points]:focus")).to_have_count(1)
    for key in ("Enter", "Enter", *"1050", "Enter", *"-45", "Enter"):
        desk.keyboard.press(key)
    expect(statuses(desk)).to_have_text(["✓ Done", "Round 1", "✓ Done"])

    desk.get_by_role("button", name="Start game 2").click()
    desk.get_by_role("button", name="leave it open").click()
    expect(desk.locator("#room-head")).to_contain_text("Game 2 of 2")
    tables = [second.table_of(player).number for player in (*playing_on[:2], first.out[0])]
    expect(one.locator("#on-board")).to_contain_text(f"Table {tables[0]} · game 2 of 2")
    expect(resting.locator(".own-table")).to_contain_text(f"Game 2: table {tables[2]}")
    two.context.set_offline(False)
    desk.get_by_role("link", name="Game 1", exact=True).click()
    expect(statuses(desk)).to_have_text(["✓ Done"] * 3)
    desk.get_by_role("link", name="Game 2", exact=True).click()

    score(one, 400, 100)
    expect(statuses(desk).nth(tables[0] - 1)).to_have_text("✓ Done")
    desk.get_by_role("link", name="Enter paper scores").click()
    expect(desk.locator("[data-points]:focus")).to_have_count(1)
    desk.keyboard.type("400\n100\n400\n100\n")
    desk.get_by_role("button", name="End the night").click()
    expect(resting.locator(".own-table")).to_contain_text("The night is over")

    def totals(number):
        return [[side.total for side in table.sides] for table in loaded(night, number).tables]

    assert totals(1) == [[900, 300], [200, 650], [1050, -45]]
    assert totals(2) == [[400, 100]] * 3
    assert family.games.finished().count() == 6


def test_open_boards_follow_a_swap_and_no_score_is_lost_by_it(new_phone, family):
    night = set_up(family, 5)
    first = start_next(night)
    [table], [coming] = first.tables, first.out
    going = table.players[0]
    hers, his = new_phone(night.code), new_phone(night.code)
    for phone, player in ((hers, going), (his, coming)):
        phone.get_by_role("button", name=player.name, exact=True).tap()
        phone.locator("#table-1").tap()
    score_round(hers, 1)
    hers.context.set_offline(True)
    score_table_cards(hers, table.sides[0].name, 200)
    expect_form(hers, table.sides[1].name)
    box(hers, "Cards on the table").fill("650")

    one, other = Chair(going.pk, 1, 0), Chair(coming.pk, None, 0)
    swap_seats(night=night, sitting=first.sitting, one=one, other=other)
    expect(his.get_by_role("link", name="Score round 1")).to_be_visible()
    with hers.expect_response(lambda reply: "/poll/" in reply.url):
        reconnect(hers)
    save(hers)
    expect(hers.locator("#on-board")).to_contain_text("no longer scores this table")
    expect_totals(hers, "0", "0")
    assert page_faults(hers) == []
    hers.get_by_role("link", name="log of changes").tap()
    for points in (200, 650):
        expect(hers.locator("main")).to_contain_text(f"a score of {points} was set aside")


def test_full_names_keep_to_one_line_each_in_the_room(new_phone, family):
    surnames = ["Richardson", "Vandenberg", "Castellano", "Fitzgerald"]
    night = set_up(family, [f"{first} {last}" for first in ("Margaret", "Al") for last in surnames])
    start_next(night)
    type_totals(night, 1, [12345, -1050])
    phone = new_phone(night.code, viewport=NARROW)
    phone.get_by_role("link", name="I am only looking").tap()
    expect(statuses(phone)).to_have_text(["✓ Done", "On paper"])
    lines = phone.locator(".tables .name > span").evaluate_all(
        """names => names.map(name => {
            const text = new Range();
            text.selectNodeContents(name);
            return new Set([...text.getClientRects()].map(line => line.top)).size;
        })"""
    )
    assert lines == [1] * 8
    expect(phone.locator(".tables .won")).to_have_text(["12,345"])
    assert page_faults(phone) == []


def test_a_phone_follows_a_start_that_is_taken_back_and_then_typed_totals(new_phone, family):
    night = set_up(family, 4)
    first = start_next(night)
    phone = new_phone(night.code)
    phone.get_by_role("button", name=NAMES[0], exact=True).tap()
    phone.get_by_role("link", name="Score this table").tap()
    expect(phone.get_by_role("link", name="Score round 1")).to_be_visible()

    take_back_start(night=night, sitting_id=first.sitting.pk)
    expect(phone.get_by_text("The start of that game was taken back")).to_be_visible()
    start_next(night)
    phone.get_by_role("link", name="Score this table").tap()
    expect(phone.get_by_role("link", name="Score round 1")).to_be_visible()

    with phone.expect_event("load"):
        type_totals(night, 1, [4000, 3000])
    expect(phone.locator("#on-board")).to_contain_text("Only an organiser can change")
    assert page_faults(phone) == []
    start_next(night)
    expect(phone.locator("#on-board")).to_contain_text("game 2 of 3")


def test_a_clubs_board_keeps_each_side_on_one_line(phone, family):
    night = set_up(family, 4, format="singles", profile=rules.preset("partners"))
    game = play(start_next(night).tables[0].game, *[[100, 200, 300, 400]] * 4)
    phone.set_viewport_size({"width": 375, "height": 667})
    phone.goto(game.get_absolute_url())
    rows = phone.locator(".grid-row:not(.head)")
    expect(rows).to_have_count(4)
    assert max(rows.evaluate_all("rows => rows.map((row) => row.offsetHeight)")) < 60
