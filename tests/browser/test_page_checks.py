"""The checks that every page must pass do find faults."""

from tests.browser.phones import page_faults

FAULTY = """<!doctype html><html lang="en"><title>Faults</title>
<style>@media (prefers-color-scheme: dark) { p { color: #eee } }</style>
<main><p>Pale at night</p><img src="data:,"><div style="width: 350px">Wide</div></main>"""


def test_each_fault_is_found_where_it_shows_and_is_gone_once_mended(open_phone):
    page = open_phone(None)
    page.set_content(FAULTY)
    assert {tuple(fault.split(": ")[:2]) for fault in page_faults(page)} >= {
        ("dark", "color-contrast"),
        ("dark", "image-alt"),
        ("light", "image-alt"),
        ("320 px", "off the screen"),
    }
    page.evaluate("document.querySelectorAll('style, img, div').forEach((el) => el.remove())")
    assert page_faults(page) == []
