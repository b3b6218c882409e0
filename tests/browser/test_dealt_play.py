"""Whole rounds against the computer, by touch and by keyboard, and the lessons."""

from functools import partial

import pytest
from playwright.sync_api import expect

import rules
from rules import play
from rules.play.lessons import lessons
from scorekeeper.models import DealtGame
from scorekeeper.store.rule_copies import copy_of
from tests.browser.phones import page_faults
from tests.practice import arrange, current
from tests.rules.play.positions import rules_with, set_out


@pytest.fixture(autouse=True)
def the_same_shuffle(monkeypatch):
    monkeypatch.setattr(play, "deal", partial(play.deal, seed=5))


def sit_down(page, speed="All at once"):
    page.goto("/play/")
    page.get_by_role("button", name="Deal").click()
    page.wait_for_url("**/play/table/")
    page.get_by_label("The others play").select_option(label=speed)
    return page


def settle(page):
    """Waits for the reply, and in practice for the computer's turns too."""
    page.wait_for_selector("#table:not([aria-busy=true], :has([name=go_on]))")


def tap_cards(page, cards):
    for card in cards:
        page.locator(f'[data-hand] [data-card="{card}"] input:not(:checked)').first.tap()


def press(page, selector="button#act"):
    page.locator(f"#actions {selector}:not(.is-stale *)").first.tap()
    settle(page)


def by_touch(page, move, has_opened):
    """Makes a move, or its first lay, as a player would."""
    if move.verb == "meld" and not has_opened:
        for lay in move.lays:
            tap_cards(page, lay.cards)
            press(page, "[name=put_ready]:text('Put ready')")
        return press(page, "#act:text('Open with')")
    lay = move.lays[0] if move.lays else play.Lay((move.card,) if move.card else ())
    tap_cards(page, lay.cards)
    if lay.onto is not None:
        page.locator(f"#meld-{lay.onto}").tap()
    return press(page, f'[name=move][value^="{move.verb}"]')


def held(page):
    return page.locator("[data-hand] [data-card]").evaluate_all(
        "all => all.map(c => c.dataset.card)"
    )


def test_a_whole_round_by_touch(new_phone):
    page = sit_down(new_phone(viewport={"width": 320, "height": 568}))
    while (deal := current().deal).turn is not None:
        view = deal.view(0)
        assert sorted(held(page)) == sorted(map(str, view.hand))
        by_touch(page, play.suggest(view).move, bool(view.melds))
    page.reload()
    expect(page.locator("#result h2")).to_contain_text("went out")
    scores = [rules.score(deal.table.profile, tally).total for tally in deal.tallies()]
    expect(page.locator("#result tfoot td")).to_have_text(
        [f"{s:,}".replace("-", "−") for s in scores]
    )
    card, lines = (page.locator(f"#result {x}").first.bounding_box() for x in (".card", ".lines"))
    assert card["x"] + card["width"] - lines["x"] - lines["width"] >= 8
    assert page_faults(page) == []
    press(page)
    expect(page.locator("h1")).to_have_text("Round 2")


def test_a_whole_round_by_keyboard_is_spoken(new_phone):
    page = sit_down(new_phone(has_touch=False, is_mobile=False))
    keys = page.keyboard
    page.get_by_role("link", name="Leave the table").focus()
    while page.evaluate("document.activeElement.name") != "card":
        keys.press("Tab")
    for key in ("Enter", "Tab", "Space"):
        keys.press(key)
    expect(page.locator("[data-hand] :checked")).to_have_count(2)
    keys.press("Escape")
    expect(page.locator("[data-hand] :checked")).to_have_count(0)
    keys.press("ArrowDown")
    keys.press("Enter")
    settle(page)
    expect(page.locator("#announcer")).to_contain_text("You drew 2 cards")
    drawn = page.locator(".held.new input").first.get_attribute("aria-label")
    expect(page.locator("#announcer")).to_contain_text(drawn)
    page.locator("[data-hand] input").first.focus()
    while current().deal.turn is not None:
        keys.press("h")
        expect(page.locator("#announcer > :last-child")).to_contain_text("Hint:")
        expect(page.locator("#act")).to_be_focused()
        keys.press("Enter")
        settle(page)
    expect(page.locator("#announcer")).to_contain_text("East discarded the")
    expect(page.locator("#announcer > :last-child")).to_contain_text("went out")
    expect(page.get_by_role("button", name="Deal round 2")).to_be_focused()


def test_the_hand_keeps_its_order_and_choice_through_slow_turns_and_a_lost_reply(open_phone, proxy):
    page = sit_down(open_phone(proxy.url), "Quickly")
    expect(page.get_by_role("button", name="Sort by")).to_have_count(0)
    DealtGame.objects.update(rules=copy_of(rules_with(melds__straights=True)))
    arrange(set_out("4h 5c 6h 7c Kd", stock="Qs Jd " * 9))
    page.reload()
    page.get_by_role("button", name="Sort by suit").tap()
    assert held(page) == ["5c", "7c", "Kd", "4h", "6h"]
    page.locator('[data-card="6h"]').drag_to(page.locator('[data-card="5c"]'))
    assert held(page) == ["6h", "5c", "7c", "Kd", "4h"]
    proxy.round_trip = 0.3
    tap_cards(page, ["Kd"])
    with proxy.losing_replies("POST /play/table/ "):
        page.get_by_role("button", name="Discard the king").tap()
        expect(page.get_by_text("No connection")).to_be_visible()
    expect(page.locator("#actions")).to_contain_text("West is playing")
    tap_cards(page, ["7c"])
    settle(page)
    assert held(page) == ["6h", "5c", "7c", "4h"]
    expect(page.locator("[data-hand] :checked")).to_have_value("7c")
    assert current().game.moves.filter(seat=0).count() == 1


def test_the_hand_stays_under_the_thumb_and_no_tap_is_lost_on_slow_wifi(open_phone, proxy):
    page = sit_down(open_phone(proxy.url), "Slowly")
    eight = [f"{rank}h {rank}s {rank}d" for rank in "456789JQ"]
    hands = [["4h", "5c", "Kd"], ["Ah", "As", "Ad", "3s", "3c", "3s"], ["Ad", "4d"], ["As", "4s"]]
    arrange(set_out("", hands=hands, theirs=eight, stock="Kc 10d " * 9))
    page.reload()
    proxy.round_trip = 0.6
    tap_cards(page, ["Kd"])
    page.get_by_role("button", name="Discard the king").tap()
    tap_cards(page, ["5c"])
    five, skip = page.locator('[data-hand] [data-card="5c"]'), page.get_by_text("Skip to my turn")
    expect(skip).to_be_visible()
    before = five.bounding_box()
    tap_cards(page, ["4h"])
    with page.expect_request("**/play/table/"):
        page.get_by_label("The others play").evaluate(
            "s => { s.value = 450; s.dispatchEvent(new Event('change')); s.value = 2400; }"
        )
    with page.expect_request(lambda request: "\r\nall\r\n" in (request.post_data or "")):
        skip.tap()
    settle(page)
    expect(page.locator("#others .meld")).to_have_count(9)
    assert five.bounding_box() == pytest.approx(before, abs=1)
    expect(page.locator("[data-hand] :checked")).to_have_count(2)
    page.get_by_role("button", name="Draw 2 cards").tap()
    expect(page.locator(".held.new")).to_have_count(2)


def test_a_full_table_passes_axe_and_starts_with_the_hand_in_view(new_phone):
    page = new_phone()
    page.goto("/rules/straights/play/")
    page.get_by_label("Who plays").select_option(label="8 players, each alone")
    page.get_by_role("button", name="Deal").tap()
    page.get_by_label("The others play").select_option(label="All at once")
    page.locator("[data-hand] [data-card]").last.tap()
    expect(page.locator("#log")).to_contain_text("You chose a hand")
    settle(page)
    page.set_viewport_size({"width": 320, "height": 568})
    page.get_by_role("link", name="Leave the table").tap()
    page.get_by_role("link", name="Carry on").tap()
    page.wait_for_function("() => scrollY > 0")
    hand, buttons = (page.locator(part).bounding_box() for part in ("[data-hand]", "#actions"))
    assert hand["y"] > 0 and hand["y"] + hand["height"] <= buttons["y"] + 1
    press(page)
    press(page, "#hint")
    assert page_faults(page) == []


def test_thirty_cards_and_a_dozen_melds_fit_320_px(new_phone):
    page = sit_down(new_phone(viewport={"width": 320, "height": 568}))
    ranks = [*"456789JQKA", "10"]
    melds = [f"{rank}h {rank}s {rank}d 2c" for rank in ranks] + ["Kh " * 7]
    arrange(set_out(" ".join(r + s for r in ranks[:10] for s in "hsd"), melds=melds, theirs=melds))
    page.reload()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    for box in page.locator("[data-hand] input, #ours input").all():
        assert min(box.bounding_box()["width"], box.bounding_box()["height"]) >= 44
    tap_cards(page, ["Ad"])
    expect(page.get_by_role("button", name="Add to our aces")).to_be_in_viewport()


def test_the_hands_heading_is_as_high_on_ones_turn_as_off_it(new_phone):
    page = sit_down(new_phone(viewport={"width": 320, "height": 568}), "Slowly")
    DealtGame.objects.update(rules=copy_of(rules.preset("straights")))
    arrange(set_out("4h 5c Kd", foot="6c"))
    page.reload()
    heading = page.locator("#hand .label")
    on_turn = heading.bounding_box()["height"]
    tap_cards(page, ["Kd"])
    page.get_by_role("button", name="Discard the king").tap()
    expect(page.get_by_text("Skip to my turn")).to_be_visible()
    assert heading.bounding_box()["height"] == on_turn


def test_a_book_fans_cards_fly_to_their_meld_and_mixing_wild_cards_asks_first(new_phone):
    page = sit_down(new_phone(reduced_motion="no-preference"))
    DealtGame.objects.update(rules=copy_of(rules.preset("straights")))
    arrange(set_out("joker 2c 4c 5c", melds=["2h 2s 2d"], theirs=["Kh " * 6 + "2c"]))
    page.reload()
    book = page.get_by_role("button", name="Six kings with a 2: a dirty book")
    squared = book.bounding_box()["width"]
    book.tap()
    assert book.bounding_box()["width"] > 2 * squared

    def add(card):
        tap_cards(page, [card])
        page.locator("#meld-0").check()
        press(page)

    # Each flight is held at its start, where the card should still lie as it did in the hand.
    page.evaluate("""() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...how) {
            return Object.assign(animate.apply(this, how), { playbackRate: 0 });
        };
    }""")
    in_hand = page.locator('[data-hand] [data-face="2c"]').bounding_box()
    add("2c")
    in_flight = page.locator('#ours [data-face="2c"]').bounding_box()
    assert in_flight == pytest.approx(in_hand, abs=6)

    page.emulate_media(reduced_motion="reduce")
    add("joker")
    expect(page.locator("#announcer")).to_contain_text("Mix the four 2s?")
    press(page, "#act:text('No')")
    assert current().game.version == 1
    add("joker")
    press(page, "button:text('Yes')")
    expect(page.get_by_role("checkbox", name="Four 2s and a joker")).to_be_visible()
    assert page.locator('[data-face="joker"]').evaluate("card => card.getAnimations().length") == 0


def test_the_lessons_lead_to_a_round(new_phone):
    page = new_phone()
    page.goto("/play/")
    page.get_by_role("link", name="Learn the game").tap()
    page.get_by_role("link", name="Start").tap()
    for lesson in lessons(rules.preset("partners")):
        expect(page.locator("h1")).to_have_text(lesson.title)
        for step in lesson.steps:
            expect(page.locator("#lesson")).to_have_text(step.text)
            by_touch(page, step.move, has_opened=lesson.key not in ("opening", "put-ready"))
        if lesson.key == "turn":
            page.locator("#to-rules").tap()
            page.get_by_role("link", name="Back to the table").tap()
        else:
            page.reload()
        expect(page.locator("#lesson")).to_contain_text("Well done")
        page.locator("#act").tap()
    page.get_by_role("button", name="Deal").tap()
    expect(page.locator("h1")).to_have_text("Round 1")
