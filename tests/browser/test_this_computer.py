from playwright.sync_api import expect

from scorekeeper.this_computer.secret_link import secret_link
from tests.browser.phones import page_faults
from tests.routes import LONG_NAME


def test_the_link_opens_it_and_leaves_no_secret_in_the_address(new_phone, family):
    page = new_phone()
    page.goto(secret_link("")[:-1])
    expect(page.get_by_role("alert")).to_contain_text("That link has lapsed")
    page.goto(secret_link(""))
    expect(page.get_by_role("heading", name="The Parkers")).to_be_visible()
    assert page.url.endswith("/computer/")

    page.get_by_text("Add a family or a club").click()
    page.get_by_label("Its name").fill(LONG_NAME)
    page.get_by_role("button", name="Add it").click()
    expect(page.get_by_role("heading", name=LONG_NAME)).to_be_visible()
    assert page_faults(page) == []
    page.get_by_role("link", name="Restore").click()
    assert page_faults(page) == []
    page.go_back()
    page.get_by_role("button", name="Open The Parkers").click()
    expect(page.get_by_role("link", name="Invite")).to_be_visible()
