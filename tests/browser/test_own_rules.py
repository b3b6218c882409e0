"""A family's own rules in a few taps: from its page, and on a phone with no server."""

import base64
import io
import json
import subprocess
from unittest.mock import Mock

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import rules
from rules.link import fragment
from scorekeeper.models import Game
from scorekeeper.pdf.pool import pool
from scorekeeper.pdf.worker import NoPango
from tests.browser.phones import box, count_of, expect_form, expect_totals, page_faults, save, tap
from tests.browser.static_host import PARTNERS, READY
from tests.scorekeeper.house_rules.test_own_page import PAGE
from tests.servers import ROOT
from tests.twin.phone import NODE

SCAN = """const [data, width] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const dots = new Uint8ClampedArray(Buffer.from(data, "base64"));
console.log(require("jsqr")(dots, width, dots.length / 4 / width)?.data)"""


def follow(page, name):
    page.get_by_role("link", name=name).click()


def scanned(picture):
    image = Image.open(io.BytesIO(picture)).convert("RGBA")
    sent = json.dumps([base64.b64encode(image.tobytes()).decode(), image.width])
    return subprocess.check_output([NODE, "-e", SCAN], input=sent, text=True, cwd=ROOT).strip()


def score_a_clean_book(page, total):
    follow(page, "Score round 1")
    expect_form(page, "Ann")
    count_of(page, "Clean books", 1).check()
    box(page, "Cards on the table").fill("70")
    save(page)
    expect_form(page, "Bo")
    count_of(page, "Dirty books", 1).check()
    box(page, "Cards on the table").fill("70")
    save(page)
    expect_totals(page, total, "370")


def test_a_pasted_page_is_played_by_in_four_taps_with_the_names_kept(phone, family):
    phone.goto(f"/families/{family.pk}/games/new/")
    box(phone, "New player's name").fill("Ann, Bo")
    follow(phone, "We play differently")
    follow(phone, "start from your own page")
    box(phone, "Paste or type your rules").fill(f"{PAGE}\nAt the lake a clean book is 800.")
    tap(phone, "Read our rules")
    expect(box(phone, "Points to open: Round 4")).to_have_value("180")
    expect(box(phone, "Points to open: Round 5")).to_be_hidden()
    assert page_faults(phone) == []
    tap(phone, "Use 800")
    tap(phone, "Play by these")
    tap(phone, "Start game")
    score_a_clean_book(phone, "870")
    assert Game.objects.get().profile == family.house_rules.get().profile


def test_with_no_server_rules_are_made_played_printed_and_sent(host, open_phone, phone, family):
    host.publish(PARTNERS)
    page = open_phone(host.url)
    page.goto(host.url)
    expect(page.get_by_text(READY)).to_be_visible()
    host.stop()
    follow(page, "New game")
    box(page, "New player's name").fill("Ann, Bo")
    follow(page, "We play differently")
    box(page, "Clean book").fill("lots")
    box(page, "Wild book").fill("1200")
    box(page, "Book of sevens").fill("2500")
    box(page, "Name of these rules").fill("Lake <rules>")
    page.reload()
    tap(page, "Play by these")
    expect(page.get_by_text("is not a number")).to_be_in_viewport()
    assert page_faults(page) == []
    box(page, "Clean book").fill("700")
    tap(page, "Play by these")
    tap(page, "Start game")
    score_a_clean_book(page, "770")

    follow(page, "Print")
    expect(page.get_by_role("row", name="Wild book 1,200")).to_be_visible()
    expect(page.get_by_role("row", name="Book of sevens 2,500")).to_be_visible()
    assert page_faults(page) == []
    link = box(page, "Link to these rules").input_value()
    for sheet, words in (("Score sheet", "Open with 150"), ("Cheat sheet", "Scan for these")):
        follow(page, sheet)
        expect(page.get_by_role("button", name="Print")).to_be_visible()
        [printed] = PdfReader(io.BytesIO(page.pdf())).pages
        assert words in " ".join(printed.extract_text().split())
        page.go_back()
    follow(page, "Cheat sheet")
    page.emulate_media(media="print")
    assert scanned(page.locator("#paper svg").screenshot()) == link

    # On another site, the link is checked, kept beside a second set, and given to a family.
    for name in ("Lake <rules>", "Second"):
        phone.goto("/scorer/our-rules/")
        box(phone, "Paste a link to rules, from any site").fill(link)
        tap(phone, "Open")
        expect(box(phone, "Clean book")).to_have_value("700")
        box(phone, "Name of these rules").fill(name)
        tap(phone, "Play by these")
        expect(phone.get_by_role("heading", level=1)).to_have_text(name)
    tap(phone, "Keep them for my family")
    phone.wait_for_url("**/our-page/")
    tap(phone, "Play by these")
    expect(phone.get_by_text("Saved Second.")).to_be_visible()
    assert family.house_rules.get().profile.book("wild").points == 1200
    phone.goto("/scorer/new/")
    expect(phone.locator("#rules option").first).to_have_text("Second")
    expect(phone.locator("#rules option").nth(1)).to_have_text("Lake <rules>")


def test_the_code_on_the_sites_cheat_sheet_opens_its_rules(phone, monkeypatch):
    monkeypatch.setattr(pool, "render", Mock(side_effect=NoPango))
    phone.goto("/rules/vegas/cheat-sheet.pdf")
    phone.emulate_media(media="print")
    link = scanned(phone.locator(".code svg").screenshot())
    phone.emulate_media(media="screen")
    phone.goto(link[link.index("/scorer/") :])
    expect(box(phone, "Clean books needed: Round 4")).to_have_value("5")


def test_a_visitors_page_is_kept_on_the_phone(new_phone):
    page = new_phone()
    page.goto("/scorer/our-rules/#rules=1.cut")
    expect(page.get_by_role("alert")).to_contain_text("damaged, or was cut short")
    assert page_faults(page) == []
    follow(page, "Start from our own page")
    box(page, "Paste or type your rules").fill(PAGE)
    tap(page, "Read our rules")
    tap(page, "Play by these")
    expect(page.locator("#outline")).to_contain_text("open with 60, 100, 140, 180")
    page.goto("/scorer/our-rules/")
    follow(page, "Our house rules")
    expect(page.locator("#own-page")).to_contain_text("spills the lemonade")
    page.get_by_text("Our own page", exact=True).click()
    for asked, found in (
        ("Red threes", "A red three left in your hand costs 300."),
        ("zebra", "Those words are not on your page."),
    ):
        page.get_by_label("Search our page").fill(asked)
        expect(page.locator("#own-page p")).to_have_text(found)
    page.get_by_text("Delete these rules").click()
    tap(page, "Delete them from this phone")
    expect(page.get_by_role("heading", level=1)).to_have_text("Our own rules")
    expect(page.get_by_role("link", name="Our house rules")).to_have_count(0)


def test_a_finished_game_with_no_family_still_leads_to_its_own_rules(new_phone):
    page = new_phone()
    short = rules.preset("partners").changed({"name": "Quick", "end.rounds": 1})
    page.goto(f"/scorer/our-rules/#{fragment(short)}")
    box(page, "Clean book").fill("700")
    tap(page, "Play by these")
    follow(page, "New game by these rules")
    box(page, "New player's name").fill("Ann, Bo")
    tap(page, "Start game")
    score_a_clean_book(page, "770")
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    follow(page, "Print")
    expect(page.get_by_role("row", name="Clean book 700")).to_be_visible()
    page.locator(".bar .back").click()
    expect_totals(page, "770", "370")


@pytest.mark.parametrize("key", ["partners", "modern"])
def test_the_phone_draws_the_short_form_as_the_site_does(phone, key):
    fields = """rows => rows.map(row => [row.className, row.innerText, ...[...row.querySelectorAll(
        'label, div, input, select')].map(each => [each.value, ...['id', 'for', 'name', 'class',
        'placeholder', 'aria-label', 'aria-describedby'].map(name => each.getAttribute(name))])])"""
    phone.goto(f"/rules/{key}/copy/")
    sites = phone.locator(".value:visible").evaluate_all(fields)
    phone.goto(f"/scorer/our-rules/#{fragment(rules.preset(key))}")
    assert phone.locator(".value:visible").evaluate_all(fields) == sites and len(sites) > 20


def test_the_full_editor_hides_what_cannot_apply(phone):
    phone.goto("/rules/partners/copy/?all")
    fifth = phone.locator('[name="opening.by_round.4"]')
    expect(fifth).to_be_hidden()
    phone.get_by_role("combobox", name="Rounds").select_option("5")
    expect(fifth).to_be_visible()
    phone.locator("summary", has_text="The deal, the draw").click()
    phone.locator("summary", has_text="A deal that changes").click()
    for index in range(1, 5):
        phone.locator(f'[name="deal.later.hand.{index}"]').fill("13")
    expect(phone.locator('[name="deal.later.hand.5"]')).to_be_hidden()
    phone.locator("summary", has_text="The discard pile").click()
    expect(phone.get_by_text("To take it you need")).to_be_visible()
    phone.locator('[name="pile.take"][value="never"]').check()
    expect(phone.get_by_text("To take it you need")).to_be_hidden()
