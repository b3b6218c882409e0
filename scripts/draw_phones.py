"""Redraws docs/images/phones.png, from the demo family's pages in Chromium.

Run it after changing how those pages look:

    .venv/bin/python -m scripts.draw_phones
"""

import io
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
WIDTH, HEIGHT, MARGIN = 390, 664, 16


@contextmanager
def demo_site() -> Iterator[tuple[str, str]]:
    """Serves the demo family from a database of its own. Yields the address and the invitation."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    manage = [sys.executable, str(ROOT / "manage.py")]
    with tempfile.TemporaryDirectory() as folder:
        env = {k: v for k, v in os.environ.items() if not k.startswith(("HANDFOOT_", "DATABASE_"))}
        env["HANDFOOT_DATA_DIR"] = folder
        said = subprocess.check_output([*manage, "demo", "--seed", "1"], env=env, text=True)
        invitation = said.partition("/join/#")[2].split()[0]
        serve = [*manage, "serve", "--host", "127.0.0.1", "--port", str(port)]
        with subprocess.Popen(serve, env=env, stdout=subprocess.DEVNULL) as server:
            try:
                wait_for(port)
                yield f"http://127.0.0.1:{port}", invitation
            finally:
                server.terminate()


def wait_for(port: int) -> None:
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    sys.exit("The site did not start.")


def screens(page: Page, invitation: str) -> Iterator[bytes]:
    """Visits the board, a side's round, the rules, the stats and a dealt hand."""

    def tap(name: str) -> None:
        # Past the pause in which the site ignores a second tap.
        page.wait_for_timeout(500)
        page.get_by_text(name).locator("visible=true").first.tap()

    page.goto(f"/join/#{invitation}")
    page.get_by_text("You are invited").wait_for()
    page.get_by_role("button", name="Join").tap()
    tap("Continue")
    page.get_by_text("Open with").first.wait_for()
    yield page.screenshot()

    tap("Score round")
    page.wait_for_timeout(500)
    for row, count in (("Clean books", "2"), ("Dirty books", "3")):
        page.get_by_role("group", name=row).get_by_role("radio", name=count).tap()
    page.get_by_label("Went out").tap()
    page.get_by_role("textbox", name="Left in hand and foot").fill("35")
    page.get_by_role("textbox", name="Cards on the table").fill("350+135")
    page.locator("#entry-total", has_text="2,450").wait_for()
    yield page.screenshot()

    for address in ("/our-rules/", "/stats/"):
        page.goto(address)
        yield page.screenshot()

    page.goto("/play/")
    page.get_by_role("button", name="Deal").first.tap()
    page.get_by_label("The others play").select_option(label="All at once")
    # Three turns or so, by the hints, put some melds on the table.
    for button in ("#hint", "button#act") * 9:
        page.locator(button).tap()
        page.wait_for_timeout(800)
    yield page.screenshot()


def side_by_side(shots: list[bytes]) -> Image.Image:
    step = WIDTH + MARGIN
    desk = Image.new("RGB", (len(shots) * step + MARGIN, HEIGHT + 2 * MARGIN), "#cfd4cd")
    corners = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 20, fill=1)
    for place, shot in enumerate(shots):
        desk.paste(Image.open(io.BytesIO(shot)), (MARGIN + place * step, MARGIN), corners)
    return desk


def main() -> None:
    with demo_site() as (address, invitation), sync_playwright() as playwright:
        installed = shutil.which("chromium") or shutil.which("chromium-browser")
        page = playwright.chromium.launch(executable_path=installed).new_page(
            base_url=address,
            viewport={"width": WIDTH, "height": HEIGHT},
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        picture = side_by_side(list(screens(page, invitation)))
    small = picture.quantize(96, Image.Quantize.MAXCOVERAGE, kmeans=1)
    small.save(ROOT / "docs/images/phones.png", optimize=True)


if __name__ == "__main__":
    main()
