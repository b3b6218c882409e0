from playwright.sync_api import expect

from tests.browser.phones import page_faults
from tests.tables import play

LONG = "Wolfeschlegelsteinhausenbergerdorff-Ives"
SHEET = f"""Date,Round,{LONG} & Bo,Cy & Di,Dealer
3/4/24,1,112345,-1500,Cy
,2,,900,Bo
,3,500,-900,Di
"""


def test_a_sheet_is_asked_about_previewed_imported_and_undone(phone, family, game):
    phone.goto(f"/families/{family.pk}/import/")
    file = {"name": f"{LONG}.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    phone.get_by_label("Choose a file").set_input_files(file)
    phone.get_by_role("button", name="See what it holds").click()
    phone.get_by_text("How it is read").click()
    phone.get_by_text("Is a new name somebody we know?").click()
    assert page_faults(phone) == []

    phone.get_by_role("radio", name="Day first").click()
    expect(phone.get_by_text("Wed, Apr 3, 2024")).to_be_visible()
    phone.get_by_label("What Dealer holds").scroll_into_view_if_needed()
    with phone.expect_navigation():
        phone.get_by_label("What Dealer holds").select_option("Notes")
    expect(phone.get_by_label("What Dealer holds")).to_be_in_viewport()
    phone.get_by_role("button", name="Import 1 game").click()
    expect(phone.get_by_text("Imported 1 game.")).to_be_visible()
    phone.get_by_text("Copying from a notebook?").click()
    assert page_faults(phone) == []

    phone.get_by_role("link", name="Undo").click()
    assert page_faults(phone) == []
    phone.get_by_role("button", name="Undo the import").click()
    expect(phone.get_by_text("1 game taken out")).to_be_visible()


def test_the_pages_for_taking_scores_out(phone, family, game):
    play(game, [112345, -1500], [900, 0])
    phone.goto(f"/games/{game.pk}/export/")
    assert page_faults(phone) == []
    phone.get_by_role("button", name="Copy").click()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()

    phone.goto(f"/families/{family.pk}/export/")
    assert page_faults(phone) == []
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download as CSV").click()
    assert "112345" in download.value.path().read_text(encoding="utf-8")


def test_a_further_game_from_paper_takes_few_taps_and_keys(phone, family, game):
    phone.goto(f"/families/{family.pk}/history/add/")
    first, second = (phone.get_by_role("group", name=f"Side {n} As in") for n in (1, 2))
    for side, names in ((first, ["Ann", "Bo"]), (second, ["Cy", "Di"])):
        for name in names:
            side.get_by_role("button", name=name, exact=True).click()
        side.get_by_label("Final total").fill("5000" if side is first else "4000")
    phone.get_by_label("Date").fill("2025-01-04")
    phone.get_by_role("button", name="Save and next").click()
    expect(phone.get_by_role("status").filter(has_text="Saved: Ann & Bo 5,000")).to_be_visible()
    assert page_faults(phone) == []

    # With other partners: 2 taps for them, 2 for the boxes, 9 digits, and 1 to save.
    first.get_by_role("button", name="Cy", exact=True).click()
    second.get_by_role("button", name="Bo", exact=True).click()
    for side, digits in ((first, "10040"), (second, "7305")):
        side.get_by_label("Final total").click()
        phone.keyboard.type(digits)
    phone.get_by_role("button", name="Save and next").click()
    expect(phone.get_by_text("Ann & Cy 10,040, Di & Bo 7,305, Jan 4, 2025")).to_be_visible()
