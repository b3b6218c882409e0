"""In the app on an iPhone's home screen, a download would leave no way back."""

import json

from playwright.sync_api import expect

from tests.browser.phones import page_faults

INSTALLED = """
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => (window.shared = [file.name, await file.text()]);
"""


def shared(phone):
    phone.get_by_role("button", name="Save or send it").click()
    phone.wait_for_function("() => window.shared")
    name, text = phone.evaluate("() => [window.shared, delete window.shared][0]")
    assert page_faults(phone) == []
    phone.get_by_role("dialog").get_by_role("button", name="Back").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    return name, text


def test_exports_and_saved_files_go_to_the_share_sheet(phone, family, game, settings):
    family.name = "Núñez"
    family.save()
    phone.add_init_script(INSTALLED)
    phone.goto(f"/families/{family.pk}/export/", wait_until="networkidle")
    for link, ending in (("everything", "json"), ("as CSV", "csv"), ("as a web page", "html")):
        phone.get_by_role("link", name=f"Download {link}").click()
        name, text = shared(phone)
        assert (name, "Ann" in text) == (f"núñez-{family.today()}.{ending}", True)

    phone.evaluate(
        "async (url) => { const m = await import(url); m.download(m.jsonFile('games', '[1]')); }",
        f"{settings.STATIC_URL}js/shared/download.js",
    )
    assert json.loads(shared(phone)[1]) == [1]
    assert phone.url.endswith("/export/")
