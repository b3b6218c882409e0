"""An online table on several phones at once."""

import re

from django.utils import timezone
from playwright.sync_api import expect

import rules
from rules import play
from scorekeeper.models import OnlineTable
from scorekeeper.play.online import seats
from scorekeeper.play.online.loading import load_table
from tests.browser.phones import NARROW, page_faults
from tests.browser.test_dealt_play import by_touch, held, tap_cards
from tests.online import COMPUTER, dealt_table, go_away, next_move, phone_at, seat_token, url
from tests.practice import arrange
from tests.routes import LONG_NAME
from tests.rules.play.positions import BOOKS, rules_with, set_out
from tests.tables import join

# A round by these takes about two turns each.
SHORT = rules_with(
    deal__hand=6,
    deal__foot=0,
    melds__book_size=4,
    melds__most_cards=4,
    opening__by_round=[15],
    going_out__quota=[{"any": 1}],
    going_out__ask_partner=True,
)
YOUR_TURN = re.compile("^Your turn")


def caught_up(page, table):
    stamp = load_table(table, None).deal.stamp
    expect(page.locator("#table:not([aria-busy=true]) [name=stamp]")).to_have_value(stamp)


def point_at(page, card):
    box = page.locator(f'[data-hand] [data-card="{card}"]').bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_round_on_three_phones_through_slow_wifi_a_reload_and_a_pause(family, open_phone, proxy):
    table = dealt_table(family, ("Ann", "Bo", "Cy", COMPUTER), SHORT, seed=37)
    OnlineTable.objects.update(level="expert")
    phones = ann, bo, cy = [open_phone(proxy.url, seat_token(table, seat)) for seat in range(3)]
    proxy.round_trip = 0.3

    def play_until(is_reached):
        while not is_reached((deal := load_table(table, None).deal.deal).table):
            if deal.turn == 3:
                expect(ann).to_have_title(re.compile("^Your turn|is over"))
                continue
            page, view = phones[deal.turn], deal.view(deal.turn)
            caught_up(page, table)
            expect(page).to_have_title(YOUR_TURN)
            assert sorted(held(page)) == sorted(map(str, view.hand))
            by_touch(page, play.suggest(view, "expert").move, bool(view.melds))

    # Cy sorts her hand and chooses a card while she waits, and the others' moves leave them be.
    expect(cy.locator("#actions")).to_contain_text("Ann is playing.")
    cy.locator("[data-hand] input").first.press("Shift+ArrowRight")
    order, chosen = held(cy), cy.locator("[data-hand] input").first
    chosen.press("Space")
    play_until(lambda table: table.turn == 2)
    expect(cy).to_have_title(YOUR_TURN)
    expect(cy.locator("#announcer")).to_contain_text("Bo discarded the")
    expect(cy.locator("[data-hand] :checked")).to_be_focused()
    assert held(cy) == order
    cy.reload()
    assert held(cy) == order

    bo.get_by_role("button", name="Pause").tap()
    expect(cy).to_have_title(re.compile("^Paused"))
    expect(ann.locator("#news")).to_contain_text("Bo paused the game.")
    header, news = (ann.locator(part).bounding_box() for part in ("header", "#news .note"))
    assert news["y"] >= header["y"] + header["height"]
    cy.get_by_role("button", name="Resume").tap()
    expect(cy).to_have_title(YOUR_TURN)

    with proxy.losing_replies(f"POST {url('play', table)} "):
        cy.get_by_role("button", name="Draw 2 cards").tap()
        expect(cy.get_by_text("What you pressed will be sent")).to_be_visible()
    expect(cy.locator(".held.new")).to_have_count(2)
    assert table.dealt.moves.filter(seat=2).count() == 1

    play_until(lambda table: table.stage == "answering")
    expect(ann.locator("#actions")).to_contain_text("Cy asks: may I go out?")
    expect(cy.locator("#actions")).to_contain_text("Waiting for Ann to answer.")
    play_until(lambda table: table.stage == "over")
    ours, theirs = (
        rules.score(SHORT, t).total for t in load_table(table, None).deal.deal.tallies()
    )
    for page, headline, scores in ((cy, "You", (ours, theirs)), (bo, "Cy", (theirs, ours))):
        expect(page.locator("#result h2")).to_have_text(f"{headline} went out")
        shown = [f"{score:,}".replace("-", "−") for score in scores]
        expect(page.locator("#result tfoot td")).to_have_text(shown)
    expect(bo.locator("#actions")).to_contain_text("Ann will deal round 2.")
    ann.get_by_role("button", name="Deal round 2").tap()
    for page in phones:
        expect(page.locator("h1")).to_have_text("Round 2")


def test_an_update_leaves_a_hint_and_melds_put_ready_and_a_late_reply_undoes_nothing(
    family, new_phone
):
    table = dealt_table(family)
    arrange(set_out("Kh Ks Kd 9h 9s 9d 4c 5c", foot="6c"))
    ann = new_phone(seat_token(table, 0))
    ann.get_by_role("button", name="Hint").tap()
    expect(ann.locator("#actions .note", has_text="Hint:")).to_be_visible()
    phone_at(table, 1)
    go_away(table, 1)
    expect(ann.locator('[data-name="Bo"]')).to_contain_text("away")
    expect(ann.locator("#actions .note", has_text="Hint:")).to_be_visible()
    ann.keyboard.press("Escape")

    # This poll is answered with a new table, which then arrives after her own reply.
    late = []
    ann.route("**/poll/*", lambda route: late.append(route), times=1)
    with ann.expect_request("**/poll/*"):
        pass
    phone_at(table, 1)
    tap_cards(ann, ["Kh", "Ks", "Kd"])
    ann.get_by_role("button", name="Put ready").tap()
    expect(ann.locator("#ours .ready")).to_have_count(1)
    with ann.expect_response("**/poll/*") as overtaken:
        late[0].continue_()
    assert overtaken.value.status == 200
    phone_at(table, 2)
    go_away(table, 2)
    expect(ann.locator('[data-name="Cy"]')).to_contain_text("away")
    expect(ann.locator("[name=ready]")).to_have_value("Kd Ks Kh")
    assert "?" not in ann.url
    ann.reload()
    expect(ann.locator("#ours .ready")).to_have_count(1)


def test_a_drag_and_a_choice_outlast_a_new_hand_and_a_pause_and_a_double_tap_deals_nothing(
    family, new_phone
):
    table = dealt_table(family)
    arrange(set_out("4h 5c 6h", drawn=False, stock="Qs Jd " * 9))
    ann = new_phone(seat_token(table, 0))
    phone_at(table, 1)

    # She takes hold of a card, and a draw from another of her tabs redraws the hand.
    point_at(ann, "6h")
    ann.mouse.down()
    point_at(ann, "5c")
    second_tab = ann.context.new_page()
    second_tab.goto(ann.url)
    second_tab.get_by_role("button", name="Draw 2 cards").tap()
    expect(ann.locator(".held.new")).to_have_count(2)
    point_at(ann, "4h")
    ann.mouse.up()
    assert held(ann) == ["6h", "4h", "5c", "Jd", "Qs"]
    second_tab.close()

    tap_cards(ann, ["5c"])
    ann.get_by_role("button", name="Pause").tap()
    ann.get_by_role("button", name="Resume").tap()
    expect(ann.locator("[data-hand] :checked")).to_have_value("5c")
    go_away(table, 1)
    ann.get_by_role("button", name="Discard the 5").tap()

    # Bo comes back, unknown to her phone, as she gives up on him.
    expect(ann.get_by_role("button", name="Let the computer play")).to_be_visible()
    table.visits.update(is_connected=True, seen_at=timezone.now())
    ann.get_by_role("button", name="Let the computer play").dispatch_event("click")
    expect(ann.locator("#news")).to_contain_text("Bo is connected, and can play.")

    arrange(set_out("4h", melds=BOOKS))
    ann.reload()
    # Time stands still between her two taps, however busy the machine.
    ann.evaluate("() => { performance.now = () => 0; }")
    tap_cards(ann, ["4h"])
    ann.locator("button#act").tap()
    ann.get_by_role("button", name="Deal round 2").tap()
    caught_up(ann, table)
    expect(ann.locator("#result h2")).to_have_text("You went out")


def test_a_tap_as_a_partners_question_opens_does_not_answer_it(family, new_phone):
    asking = rules_with(going_out__ask_partner=True)
    table = dealt_table(family, profile=asking)
    arrange(set_out("4h", by=asking, melds=BOOKS))
    ann, cy = phone_at(table, 0), new_phone(seat_token(table, 2), viewport=NARROW)
    # Its first second lasts until the test ends it, however busy the machine.
    cy.evaluate("""() => {
        const later = setTimeout;
        const isIt = () => document.querySelector(".just-asked") && !window.end;
        window.setTimeout = (act, ms) => (isIt() ? (window.end = act) : later(act, ms));
    }""")
    ann.post(url("play", table), {"stamp": load_table(table, None).deal.stamp, "move": "ask"})
    yes = cy.locator("[name=move][value=yes]")
    box = yes.bounding_box()
    cy.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    caught_up(cy, table)
    assert load_table(table, None).deal.deal.table.stage == "answering"
    cy.evaluate("end()")
    yes.tap()
    expect(cy.locator(".question")).to_have_count(0)


def test_a_phone_says_when_it_has_lost_the_connection_its_seat_or_the_table(family, new_phone):
    table = dealt_table(
        family, (LONG_NAME, "Bo", "Cy", "Di", "Ed", "Flo", "Grandma Rose", COMPUTER)
    )
    OnlineTable.objects.update(video_link="https://call.example/ours")
    bo = new_phone(seat_token(table, 1), viewport=NARROW)
    bo.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes;")
    bo.reload()
    bo.get_by_label("When it’s my turn").select_option(label="Chime and buzz")
    bo.wait_for_function("() => buzzes === 1")
    assert page_faults(bo) == []

    bo.context.set_offline(True)
    host = phone_at(table, 0)
    while (move := next_move(table))[0] == 0:
        host.post(url("play", table), move[1])
    expect(bo.get_by_role("alert")).to_contain_text("No connection")
    expect(bo).to_have_title(re.compile("^No connection"))
    # A hidden tab goes on asking.
    bo.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    bo.context.set_offline(False)
    expect(bo).to_have_title(YOUR_TURN)
    assert bo.evaluate("buzzes") == 2

    join(seat_token(table, 1))
    expect(bo.locator("#actions")).to_contain_text("Bo’s private link moved the seat to another")
    expect(bo.locator("[data-hand]")).to_have_count(0)
    assert page_faults(bo) == []
    bo.get_by_role("button", name="Take it back").tap()
    expect(bo.get_by_role("button", name="Draw 2 cards")).to_be_visible()

    table.refresh_from_db()
    seats.remove(table=table, by=table.host, seat_id=table.seats.get(name="Bo").pk)
    expect(bo.get_by_role("heading", name="no longer at the table")).to_be_visible()
    expect(bo.locator("[data-hand]")).to_be_hidden()


def test_a_player_who_reads_the_scores_stays_here_and_is_called_to_her_turn(family, new_phone):
    table = dealt_table(family)
    arrange(set_out("Jh 7s 8s"))
    ann, bo = phone_at(table, 0), new_phone(seat_token(table, 1))
    with bo.expect_response("**/call/*"):
        bo.get_by_role("link", name="Scores").tap()
    expect(bo.locator("#call a")).to_be_hidden()
    assert table.seats.get(name="Bo").is_here

    ann.post(
        url("play", table), {"stamp": load_table(table, None).deal.stamp, "move": "discard Jh"}
    )
    expect(bo).to_have_title(YOUR_TURN)
    assert page_faults(bo) == []
    bo.get_by_role("link", name="Your turn Back to the cards").tap()
    expect(bo.get_by_role("button", name="Draw 2 cards")).to_be_visible()
