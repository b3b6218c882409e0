import re

import pytest
from playwright.sync_api import expect

import rules
from tests.browser.phones import page_faults
from tests.tables import play, start


def tap_in(page, *keys):
    for key in keys:
        page.get_by_role("group", name="Cards to tap in").get_by_role(
            "button", name=key, exact=True
        ).click()


def expect_ruling(page, verdict, words):
    ruling = page.locator("[data-verdict]")
    expect(ruling).to_contain_text(words)
    expect(ruling).to_have_attribute("data-verdict", verdict)
    expect(ruling).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scripts", [True, False])
def test_tapping_cards_in_and_out(new_phone, scripts):
    page = new_phone(java_script_enabled=scripts)
    page.goto("/rules/partners/meld/?need=120")
    tap_in(page, "K", "K", "Joker", "Next meld", "9", "9", "9")
    expect_ruling(page, "no", "100 of 120")
    tap_in(page, "2")
    expect_ruling(page, "yes", "120 of 120")
    page.get_by_role("button", name="Take out Joker").click()
    expect_ruling(page, "no", "Meld 1: A meld needs at least 3 cards")

    friend = new_phone()
    friend.goto(page.url)
    expect_ruling(friend, "no", "Meld 1: A meld needs at least 3 cards")


@pytest.mark.parametrize("scripts", [True, False])
def test_tapping_in_a_whole_hand(new_phone, scripts):
    page = new_phone(java_script_enabled=scripts)
    page.goto("/rules/straights/hand/?cards=Ah 7c Qh&need=90")
    tap_in(page, "K", "Of hearts")
    expect_ruling(page, "no", "40 of 90")
    tap_in(page, "7", "Joker")
    expect_ruling(page, "yes", "Yes, with 100")
    expect(page.get_by_role("img", name="7 of clubs, 7, joker")).to_be_in_viewport()
    tap_in(page, "Take out the last card")
    expect_ruling(page, "no", "40 of 90")


def test_the_keys_and_the_ruling_stay_put_under_many_melds(new_phone):
    page = new_phone()
    page.goto("/rules/partners/meld/?cards=4 4 4")
    before = page.locator(".keypad").bounding_box()
    page.goto("/rules/partners/meld/?cards=4 4 4, 5 5 5, 6 6 6, 7 7 7, 8 8 8, 9 9")
    tap_in(page, "9")
    expect_ruling(page, "yes", "6 legal melds")
    expect(page.get_by_role("group", name="Meld 6")).to_be_in_viewport(ratio=0.9)
    assert page.locator(".keypad").bounding_box() == before


@pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(status=502, body="Bad Gateway")],
    ids=["no connection", "down behind its proxy"],
)
def test_no_tap_is_lost_with_the_site_out_of_reach(new_phone, fail):
    page = new_phone()
    page.goto("/rules/partners/meld/?cards=K K K")
    page.route("**/meld/?*", fail)
    tap_in(page, "K", "K", "K", "2")
    expect(page.get_by_text("No connection. Your taps")).to_be_visible()
    expect(page.locator("[data-verdict]")).to_be_hidden()
    page.unroute("**/meld/?*")
    expect_ruling(page, "yes", "a dirty book")
    expect(page).to_have_url(re.compile(r"\?cards=K\+K\+K\+K\+K\+K\+2$"))


def test_typing_cards(new_phone):
    page = new_phone()
    page.goto("/rules/straights/meld/?cards=4h 5h 6x")
    box = page.get_by_label("Melds, parted by commas")
    expect(box).to_have_value("4h 5h 6x")
    box.fill("4h 5h 6h")
    box.press("Enter")
    expect_ruling(page, "yes", "15")


def test_in_a_game_it_starts_from_the_phones_own_side(phone, family):
    game = play(start(family, ("Ann", "Bo"), "smith-10000"), (100, 2600))
    bo = game.sides.all()[1].seats.get().player_id
    phone.evaluate(
        "([key, player]) => localStorage.setItem(key, JSON.stringify({player}))",
        [f"family-{family.pk}/own-side", bo],
    )
    phone.goto(f"/games/{game.pk}/rules/opening/?cards=A A A")
    expect_ruling(phone, "no", "60 of 120")
    phone.get_by_label("Side").select_option(label="Ann")
    expect_ruling(phone, "yes", "60 of 50")

    phone.get_by_role("link", name="Go out").click()
    for books in ("Clean books", "Dirty books"):
        phone.get_by_role("group", name=books).get_by_role("radio", name="1").click()
    phone.get_by_label("playing from my foot").click()
    expect_ruling(phone, "no", "Not yet You must keep a last card to discard. For Ann")
    phone.get_by_label("discard my last card").click()
    expect_ruling(phone, "yes", "you may go out")
    phone.get_by_label("playing from my foot").click()
    expect_ruling(phone, "no", "playing from your foot")


def test_typed_cards_outlast_picking_a_side_and_a_slow_answer(phone, family):
    game = play(start(family, ("Ann", "Bo"), "smith-10000"), (100, 2600))
    phone.goto(f"/games/{game.pk}/rules/hand/")
    phone.get_by_text("Type the cards instead").click()
    phone.get_by_label("Your hand").fill("A A A")
    phone.get_by_label("Side").select_option(label="Bo")
    expect_ruling(phone, "no", "60 of 120")

    held = []
    phone.route("**/hand/?*", lambda route: held.append(route))
    with phone.expect_request("**/hand/?*"):
        phone.get_by_label("Side").select_option(label="Ann")
    phone.get_by_text("Type the cards instead").click()
    phone.get_by_label("Your hand").fill("A A A K")
    held[0].continue_()
    expect_ruling(phone, "yes", "Yes, with 60")
    expect(phone.get_by_label("Your hand")).to_be_visible()
    expect(phone.get_by_label("Your hand")).to_have_value("A A A K")


def test_every_page_is_sound(phone, family):
    profile = rules.preset("straights").changed(
        {
            "name": "W" * 60,
            "books.clean.name": "long " * 11 + "book",
            "opening.by_total": [{"need": 112_345}],
            "written": [{"topic": "going_out", "text": "Knock twice. " * 35}],
        }
    )
    game = start(family, (("W" * 40, "M" * 40), ("Cy", "Di")), profile)
    for page in (
        "meld/?cards=K K K K K K K K K, 10h 3h red3 joker,",
        "meld/?cards=zz&need=lots",
        "opening/?cards=K K joker",
        "hand/?cards=K K K K K K K K K K K K 4h 5h 6h joker 9 red3",
        "adding/?meld=K K K&extra=2",
        "pile/?top=K&hand=K K&not_open=on",
        "going-out/?books_clean=12",
    ):
        phone.goto(f"/games/{game.pk}/rules/{page}")
        assert page_faults(phone) == [], page
