"""The print menu, the editor behind it, and the page that stands in for a PDF."""

import pytest
from playwright.sync_api import expect

import rules
from scorekeeper.pdf import responses
from tests.browser.phones import page_faults
from tests.scorekeeper.pdf.reading import Pdf
from tests.tables import start


@pytest.fixture
def no_pango(monkeypatch):
    monkeypatch.setattr(responses.pool, "lacks_pango", True)


def test_the_menus_have_no_faults(phone, family):
    profile = rules.preset("partners").changed({"name": "W" * 60})
    game = start(family, ["W" * 40, "Łucja", "李", "<b>"], profile)
    for url in (
        f"/games/{game.pk}/rules/print/",
        "/rules/partners/score-sheet.pdf?sides=99",
        "/rules/partners/print/change/",
    ):
        phone.goto(url)
        assert page_faults(phone) == []


@pytest.mark.parametrize("scripts", [True, False])
def test_a_visitor_changes_a_value_and_prints(new_phone, no_pango, scripts):
    page = new_phone(java_script_enabled=scripts)
    page.goto("/rules/partners/print/")
    page.get_by_role("button", name="A4").click()
    page.get_by_role("link", name="Change the values").click()
    field = page.locator("[name='books.clean.points']")
    for fold in page.locator("details:not([open])", has=field).all():
        fold.locator("> summary").click()
    field.fill("750")
    page.get_by_role("button", name="Choose what to print").click()
    expect(page.get_by_role("button", name="A4")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Print the score sheet").click()
    expect(page.get_by_role("rowheader", name="Clean books × 750")).to_have_count(2)


@pytest.mark.parametrize("scripts", [True, False])
def test_choosing_the_paper_keeps_what_was_typed(new_phone, no_pango, scripts):
    page = new_phone(java_script_enabled=scripts)
    page.goto("/rules/partners/print/")
    page.get_by_label("How many sides?").select_option("3")
    page.get_by_text("Names, rows and rounds").click()
    page.get_by_label("Names, if").fill("Ann & Bo\nŁucja")
    page.get_by_label("A dedication").fill("For Rose")
    page.get_by_role("button", name="A4").click()
    expect(page.get_by_role("button", name="A4")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("A dedication")).to_have_value("For Rose")
    expect(page.get_by_label("How many sides?")).to_have_value("3")
    expect(page.get_by_label("Names, if")).to_have_value("Ann & Bo\nŁucja")
    assert "paper=a4" in page.get_by_role("link", name="Cheat sheet").first.get_attribute("href")
    page.get_by_role("spinbutton", name="Rounds").press("Enter")
    page.wait_for_url(lambda url: "score-sheet.pdf" in url and "paper=a4" in url)
    expect(page.get_by_text("Łucja").first).to_be_visible()


@pytest.mark.parametrize(
    ("name", "pages"), [("score-sheet", 1), ("cheat-sheet", 1), ("table-cards", 2)]
)
def test_without_pango_a_browser_prints_the_same_pages(new_phone, no_pango, name, pages):
    page = new_phone()
    page.goto(f"/rules/partners/{name}.pdf")
    expect(page.get_by_text("install Pango")).to_be_visible()
    assert page_faults(page) == []
    page.evaluate("window.print = () => { document.title = 'Printed' }; null")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("Printed")
    page.emulate_media(media="print")
    printed = Pdf(page.pdf(prefer_css_page_size=True))
    assert (len(printed.pages), printed.size) == (pages, (216, 279))
    assert printed.has("Clean book")
    assert not printed.has("Pango")


def test_without_pango_the_booklet_and_the_pack_open_from_the_menu(new_phone, no_pango):
    page = new_phone()
    page.goto("/rules/partners/print/")
    page.get_by_label("A dedication").fill("For Rose")
    page.get_by_role("button", name="Print the booklet").click()
    expect(page.get_by_text("in reading order")).to_be_visible()
    assert page_faults(page) == []
    assert "For Rose" in Pdf(page.pdf(prefer_css_page_size=True)).pages[1]
    page.go_back()
    page.get_by_label("How many sides?").select_option("5")
    page.get_by_role("button", name="Cabin pack").click()
    page.get_by_role("link", name="the score sheet").click()
    expect(page.get_by_role("columnheader", name="Name")).to_have_count(5)
