from functools import partial

from playwright.sync_api import expect

import rules
from tests.browser.phones import HOST, box, expect_form, page_faults
from tests.servers import Visitor, wait_until
from tests.tables import start

WORDY = rules.preset("vegas").changed(
    {
        "name": "Grandmother" * 5,
        "books.clean.name": "Wolfeschlegelsteinhausenbergerdorff book",
        "books.clean.points": 999_999,
        "opening.by_round": [50, "a clean book and two more melds besides"],
        "written": [{"text": "W" * 120}],
    }
)


def first_answer(page):
    return page.locator("#found h3").first


def test_search_answers_while_typing_and_with_no_connection(new_phone, db):
    page = new_phone()
    page.goto("/rules/partners/")
    search = page.get_by_role("searchbox")
    search.press_sequentially("red 3")
    expect(first_answer(page)).to_have_text("Do red threes help or hurt?")
    expect(page.get_by_role("status")).to_contain_text("for “red 3”")
    expect(first_answer(page)).to_be_in_viewport()
    expect(search).to_be_focused()
    page.get_by_role("link", name="Referee").tap()
    page.wait_for_url("**/meld/")
    page.go_back()
    expect(search).to_have_value("red 3")
    # Typing is answered only once the search's data has come, which must be before going offline.
    search.fill("black 3")
    expect(page.get_by_role("status")).to_contain_text("for “black 3”")
    search.fill("")
    expect(first_answer(page)).to_be_hidden()
    page.context.set_offline(True)
    search.fill("how many dueces can go in a canasta")
    search.press("Enter")
    expect(first_answer(page)).to_have_text("How many wild cards may a meld hold?")
    page.get_by_role("link", name="More in “Melds and books”").first.click()
    expect(page.locator("#melds h3").first).to_be_in_viewport()
    search.fill("<b>zebra")
    expect(page.get_by_role("status")).to_contain_text(
        "Your rules don't say: nothing fits “<b>zebra”"
    )


def test_on_https_a_kept_page_searches_and_the_referee_says_it_cannot(public_site, open_phone):
    site = public_site()
    invitation = site.new_family()
    game = Visitor(site.port, invitation, tls=True).start_game("Ann, Bo")
    page = open_phone(f"https://{HOST}:{site.port}", invitation)
    page.goto(game)
    is_kept = "async (url) => !!(navigator.serviceWorker.controller && await caches.match(url))"
    for url in (f"{game}rules/", "/rules/search.json"):
        wait_until(partial(page.evaluate, is_kept, url))
    site.disconnect()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{game}rules/?q=red+3")
    page.reload()
    expect(first_answer(page)).to_have_text("Do red threes help or hurt?")
    page.get_by_role("searchbox").fill("how many decks")
    page.get_by_role("searchbox").press("Enter")
    expect(first_answer(page)).to_have_text("How many decks?")
    page.get_by_role("link", name="Referee").click()
    expect(page.get_by_text("needs the server, as the referee")).to_be_in_viewport()


def test_search_says_when_its_data_has_not_come_and_asks_again(new_phone, db):
    page = new_phone()
    page.route("**/search.json", lambda route: route.abort())
    page.goto("/rules/partners/")
    page.get_by_role("searchbox").fill("red")
    expect(page.get_by_role("status")).to_contain_text("can't be reached")
    page.unroute("**/search.json")
    page.get_by_role("searchbox").fill("red 3")
    expect(first_answer(page)).to_have_text("Do red threes help or hurt?")


def test_search_without_javascript(new_phone, db):
    page = new_phone(java_script_enabled=False)
    page.goto("/rules/partners/")
    page.get_by_role("searchbox").fill("pick up")
    page.get_by_role("button", name="Search").click()
    expect(first_answer(page)).to_have_text("When do I pick up my foot?")


def test_a_look_at_the_rules_loses_nothing_typed(phone, game):
    phone.goto(game.get_absolute_url())
    phone.get_by_role("link", name="Score round 1").click()
    box(phone, "Cards on the table").fill("350+13")
    phone.locator("#entry").get_by_role("link", name="Rules").click()
    phone.locator("#going_out > summary").click()
    expect(phone.locator("#going_out h3").first).to_be_visible()
    back = phone.get_by_role("link", name="Back to scoring")
    expect(back).to_be_in_viewport()
    back.click()
    expect_form(phone, "Ann & Bo")
    expect(box(phone, "Cards on the table")).to_have_value("350+13")


def test_the_first_screen_has_the_pictures_and_a_link_unfolds_its_section(new_phone, db):
    page = new_phone()
    page.goto("/rules/partners/")
    for drawn in page.locator("#glance .fan").all():
        expect(drawn).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("img", name="queen, queen")).to_be_visible()
    page.goto("/rules/partners/#end")
    expect(page.locator("#end h3").first).to_be_in_viewport()
    note = page.locator("#end .assumed").last
    expect(note.get_by_text("Not in the source")).to_be_hidden()
    note.locator("summary").click()
    expect(note.get_by_text("Not in the source")).to_be_visible()


def test_the_pages_suit_any_eyes_and_any_phone(phone, family):
    rules_of_game = start(family, profile=WORDY).get_absolute_url() + "rules/"
    for path in ("/rules/", f"{rules_of_game}compare/?b=pennies", f"{rules_of_game}?q=open"):
        phone.goto(path)
        phone.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert page_faults(phone) == []


def test_a_slip_gets_a_suggestion_and_then_what_the_table_decided(phone, game):
    phone.goto(f"/games/{game.pk}/rules/")
    write_down = phone.get_by_role("link", name="Write down what we decided")
    expect(write_down).to_be_hidden()
    phone.get_by_role("searchbox").fill("who brings the pie")
    expect(phone.get_by_role("status")).to_contain_text("Your rules don't say: nothing fits")
    phone.get_by_role("searchbox").fill("I drew three cards")
    expect(phone.get_by_role("status")).to_contain_text("Here is a suggestion")
    write_down.click()
    phone.get_by_label("What we decided").fill("skip the next draw")
    phone.get_by_role("button", name="Write it down").click()
    expect(phone.get_by_text("Written down in this game")).to_be_visible()
    phone.goto(f"/games/{game.pk}/rules/?q=I+drew+three+cards")
    expect(phone.locator("#found .rule").first).to_contain_text("skip the next draw")
