"""The board with many sides, the big board, and the winner's screen."""

import struct

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Entry
from tests.browser.phones import (
    broken_words,
    expect_totals,
    layout_faults,
    page_faults,
    score_round,
    score_table_cards,
)
from tests.servers import wait_until
from tests.tables import enter, play, scoreboard, start

NAMES = (
    *("Christopher", "Mary Ellen Richardson", "Walt", "Grandma Rose", "Marisol", "Bartholomew"),
    *("Ann", "Bo", "Cy", "Di", "Teddy", "Jo"),
)
SCORES = (112_345, -1500, {"total": 2450, "went_out": True}, *range(1005, 1050, 5))
SCREENS = [(1920, 1080), (1280, 720), (960, 540), (1024, 700), (768, 954)]
MESSAGE = "Cy & Di win by 400!\n1. Cy & Di: 800\n2. Ann & Bo: 400\nHand & Foot"


def table_of(family, sides, rounds, profile="partners"):
    return play(start(family, NAMES[:sides], profile), *[SCORES[:sides]] * rounds)


@pytest.fixture
def won(game):
    return play(game, *[[100, 200]] * 4)


@pytest.mark.parametrize(("sides", "rounds"), [(3, 3), (12, 4)])
def test_the_grid_keeps_each_side_on_one_line(phone, family, sides, rounds):
    phone.goto(table_of(family, sides, rounds).get_absolute_url())
    lines = phone.locator(".grid-row:not(.head)").evaluate_all(
        "rows => rows.map((row) => row.offsetHeight)"
    )
    assert len(lines) == sides
    assert max(lines) < 2 * 44
    assert broken_words(phone) + page_faults(phone) == []


def test_twelve_sides_leave_score_round_on_the_screen(phone, family):
    phone.goto(table_of(family, 12, 1).get_absolute_url())
    button, tabs = (phone.locator(part).bounding_box() for part in ("#score-round", ".tabs"))
    assert button["y"] + button["height"] <= tabs["y"]


@pytest.mark.parametrize("sides", [5, 12])
def test_exact_cut_opens_with_every_name_on_the_screen(phone, family, sides):
    phone.goto(start(family, NAMES[:sides], "club").get_absolute_url())
    phone.get_by_text("Exact cut", exact=True).click()
    for name in NAMES[:sides]:
        expect(phone.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    assert broken_words(phone) + page_faults(phone) == []
    phone.get_by_role("link", name="Cancel").click()
    expect(phone.get_by_role("button", name="Walt")).to_be_hidden()


def test_a_double_tap_on_exact_cut_gives_it_to_nobody(phone, family):
    phone.goto(start(family, NAMES[:5], "club").get_absolute_url())
    spot = phone.get_by_text("Exact cut", exact=True).bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(spot["x"] + 30, spot["y"] + 20)
    phone.get_by_role("button", name="Christopher").click()
    expect_totals(phone, "300", "0", "0", "0", "0")
    wait_until(lambda: Entry.objects.count() == 1)


def test_a_cut_joins_a_typed_score_though_the_site_has_just_gone(phone, family):
    game = start(family, NAMES[:3], "club")
    enter(game, 1, 0, 1100)
    phone.goto(game.get_absolute_url())
    phone.route("**/rounds/**", lambda route: route.abort())
    phone.get_by_text("Exact cut", exact=True).click()
    phone.get_by_role("button", name="Christopher").click()
    expect(phone.locator("#outbox")).to_contain_text("Not yet sent: 1 score")
    phone.unroute("**/rounds/**")
    expect(phone.locator("#outbox")).to_be_hidden()
    assert scoreboard(game).totals == (1400, 0, 0)


def test_the_big_board_fits_any_table_on_a_tablet_or_television(phone, family):
    for sides in range(2, 13):
        # By these rules each side has an opening of its own, and a distance to go.
        game = start(family, NAMES[:sides], "smith-10000")
        play(game, [-1500, *range(8000, 0, -700)][:sides])
        phone.goto(f"{game.get_absolute_url()}big/")
        for width, height in SCREENS:
            phone.set_viewport_size({"width": width, "height": height})
            expect(phone.locator(".side").last).to_be_in_viewport(ratio=1)
            phone.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")
            assert broken_words(phone) + layout_faults(phone) == [], (sides, width)


def test_on_plain_http_the_result_is_a_picture_to_save_and_a_text_to_copy(phone, won):
    phone.goto(won.get_absolute_url())
    phone.get_by_text("Send to the family").click()
    expect(phone.get_by_role("img", name="The result")).to_have_js_property("naturalWidth", 1080)
    with phone.expect_download() as saved:
        phone.get_by_role("link", name="Save picture").click()
    assert struct.unpack(">x3s12xI", saved.value.path().read_bytes()[:20]) == (b"PNG", 1080)
    phone.get_by_role("button", name="Copy text").click()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    assert phone.get_by_label("The result, to copy").input_value().startswith(MESSAGE)
    assert page_faults(phone) == []


@pytest.mark.parametrize(("refusal", "falls_back"), [("AbortError", 0), ("NotAllowedError", 1)])
def test_a_share_sheet_gets_the_picture_and_the_text(new_phone, won, refusal, falls_back):
    watcher = new_phone(won.watch_token)
    watcher.add_init_script(f"""
        navigator.canShare = () => (window.asked = true);
        navigator.share = async ({{ files, text }}) => {{
          window.shared = [files[0].type, text];
          throw new DOMException("", "{refusal}");
        }};""")
    watcher.goto(won.get_absolute_url())
    watcher.wait_for_function("() => window.asked")
    watcher.get_by_text("Send to the family").click()
    kind, text = watcher.evaluate("window.shared")
    assert (kind, text[: len(MESSAGE)]) == ("image/png", MESSAGE)
    expect(watcher.locator("#send[open]")).to_have_count(falls_back)


def test_at_the_largest_text_four_rounds_stay_on_one_line(phone, family):
    phone.goto(table_of(family, 5, 4).get_absolute_url())
    phone.evaluate("document.documentElement.className = 'text-largest'")
    for width in (390, 320):
        phone.set_viewport_size({"width": width, "height": 664})
        lines = phone.locator(".cells").evaluate_all("""rows => rows.map(({ children }) =>
            new Set([...children].map((cell) => cell.getBoundingClientRect().bottom)).size)""")
        assert lines == [1] * 6
        assert layout_faults(phone) == []


def test_a_side_of_its_own_is_offered_once_a_second_phone_scores(phone, new_phone, family, game):
    choice = phone.get_by_label("This phone scores for")
    phone.goto(game.get_absolute_url())
    score_round(phone, 1)
    score_table_cards(phone, "Ann & Bo", 100)
    with phone.expect_request("**/poll/?version=3"):
        score_table_cards(phone, "Cy & Di", 50)
    expect_totals(phone, "100", "50")
    expect(choice).to_have_count(0)
    enter(game, 2, 1, 200)
    expect(choice).to_be_visible()

    other = new_phone(family.invitation)
    other.goto(game.get_absolute_url())
    expect_totals(other, "100", "250")
    expect(other.get_by_label("This phone scores for")).to_have_count(0)
    other.get_by_role("link", name="Options").click()
    other.get_by_role("link", name="Score on more than one phone").click()
    expect(other.get_by_label("This phone scores for")).to_be_in_viewport()
    expect(new_phone(game.code).get_by_label("This phone scores for")).to_be_visible()


def test_a_new_score_leaves_the_focus_and_an_open_sheet_alone(phone, family):
    game = start(family, NAMES[:3], "club")
    phone.goto(game.get_absolute_url())
    expect(phone.locator("#announcer")).to_be_empty()
    phone.get_by_text("Exact cut", exact=True).click()
    phone.get_by_role("button", name="Walt").focus()
    enter(game, 1, 0, 500)
    expect(phone.locator("#announcer")).to_contain_text("Christopher 500")
    expect(phone.get_by_role("button", name="Walt")).to_be_focused()


def test_the_notice_about_erased_storage_comes_under_play_again(phone, game):
    phone.goto(play(game, *[[100, 200]] * 3, [5, None]).get_absolute_url())
    phone.context.set_offline(True)
    score_round(phone, 4)
    score_table_cards(phone, "Cy & Di", 5)
    notice, again = phone.locator("#safekeeping"), phone.get_by_role("button", name="Play again")
    expect(notice).to_be_visible()
    for part in (phone.locator(".winner"), again):
        expect(part).to_be_in_viewport(ratio=1)
    assert notice.bounding_box()["y"] > again.bounding_box()["y"]
