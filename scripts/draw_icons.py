"""Redraws the home-screen icons from static/icons/icon.svg, in Chromium.

Run it after changing that file:

    .venv/bin/python -m scripts.draw_icons
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ICONS = Path(__file__).resolve().parent.parent / "static" / "icons"
SIZES = (192, 512)


def main() -> None:
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=chromium)
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((ICONS / "icon.svg").as_uri())
            page.screenshot(path=ICONS / f"{size}.png")


if __name__ == "__main__":
    main()
