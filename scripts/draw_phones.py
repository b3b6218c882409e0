"""Redraws the docs' pictures of phones, from the demo family's and club's pages in Chromium.

Run it after changing how those pages look:

    .venv/bin/python -m scripts.draw_phones
"""

import io
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
WIDTH, HEIGHT, MARGIN = 390, 664, 16
HOST = "kitchen.local:8000"
PICTURES = {
    "phones": ("board", "round", "rules", "standings", "dealt"),
    "playing": ("board", "round"),
    "joining": ("invite", "invited"),
    "rules": ("rules", "compare"),
    "house-rules": ("short form", "questions"),
    "referee": ("meld", "hand"),
    "stats": ("standings", "pairs", "player"),
    "import": ("import", "preview"),
    "clubs": ("night", "season"),
    "dealt": ("dealt", "lessons"),
    "online": ("host", "dealt"),
    "no-server": ("no family", "new game"),
}
ADDRESSES = {
    "no family": "/scorer/",
    "rules": "/our-rules/",
    "compare": "/rules/partners/compare/",
    "short form": "/families/1/rules/change/",
    "questions": "/rules/which/",
    "meld": "/rules/partners/meld/?cards=K K K 2 joker",
    "hand": "/rules/partners/hand/?cards=A A A 9 9 2 K 7 5 5 4",
    "standings": "/stats/",
    "pairs": "/families/1/stats/pairs/",
    "player": "/families/1/players/1/",
    "lessons": "/rules/partners/learn/",
    "host": "/families/1/tables/new/",
}
SHEET = "Date,Ann & Bo,Cy & Di\n2024-07-04,9450,8120\n2024-07-05,7310,10265"


@contextmanager
def demo_site() -> Iterator[tuple[int, list[str]]]:
    """Serves the demo family and club from a new database. Yields the port and invitations."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    manage = [sys.executable, str(ROOT / "manage.py")]
    with tempfile.TemporaryDirectory() as folder:
        env = {k: v for k, v in os.environ.items() if not k.startswith(("HANDFOOT_", "DATABASE_"))}
        env["HANDFOOT_DATA_DIR"] = folder
        said = "".join(
            subprocess.check_output([*manage, "demo", *flags], env=env, text=True)
            for flags in ([], ["--club"])
        )
        serve = [*manage, "serve", "--host", "127.0.0.1", "--port", str(port)]
        with subprocess.Popen(serve, env=env, stdout=subprocess.DEVNULL) as server:
            try:
                wait_for(port)
                yield port, re.findall(r"/join/#\S+", said)
            finally:
                server.terminate()


def wait_for(port: int) -> None:
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    sys.exit("The site did not start.")


def tap(page: Page, words: str) -> None:
    # Past the pause in which the site ignores a second tap.
    page.wait_for_timeout(500)
    page.get_by_text(words).locator("visible=true").first.tap()
    page.wait_for_timeout(500)


def scoring(page: Page, invitations: list[str]) -> Iterator[str]:
    page.goto("/scorer/new/")
    yield "new game"
    page.goto(invitations[0])
    page.get_by_text("You are invited").wait_for()
    yield "invited"
    page.get_by_role("button", name="Join").tap()
    tap(page, "Continue")
    page.get_by_text("Open with").first.wait_for()
    board = page.url
    yield "board"

    tap(page, "Score round")
    for row, count in (("Clean books", "2"), ("Dirty books", "3")):
        page.get_by_role("group", name=row).get_by_role("radio", name=count).tap()
    page.get_by_label("Went out").tap()
    page.get_by_role("textbox", name="Left in hand and foot").fill("35")
    page.get_by_role("textbox", name="Cards on the table").fill("350+135")
    page.locator("#entry-total", has_text="2,450").wait_for()
    yield "round"
    page.goto(f"{board}invite/")
    yield "invite"


def looking_up(page: Page) -> Iterator[str]:
    for name, address in ADDRESSES.items():
        page.goto(address)
        yield name
    page.goto("/families/1/import/")
    page.locator("textarea").fill(SHEET)
    yield "import"
    tap(page, "See what it holds")
    page.wait_for_url(re.compile(r"import/\d+"))
    yield "preview"


def dealing(page: Page) -> Iterator[str]:
    page.goto("/play/")
    page.get_by_role("button", name="Deal").first.tap()
    page.get_by_label("The others play").select_option(label="All at once")
    # Three turns or so, by the hints, put some melds on the table.
    for button in ("#hint", "button#act") * 9:
        page.locator(button).tap()
        page.wait_for_timeout(800)
    page.goto(page.url)
    yield "dealt"


def at_a_club(page: Page, invitations: list[str]) -> Iterator[str]:
    page.goto(invitations[1])
    page.get_by_role("button", name="Join").tap()
    page.wait_for_url(re.compile("families|nights"))
    for name, address in (("night", ""), ("season", "season/")):
        page.goto(f"/nights/7/{address}")
        yield name


def screens(page: Page, invitations: list[str]) -> dict[str, bytes]:
    """Each step brings the phone to a screen, and names it."""
    steps = (
        scoring(page, invitations),
        looking_up(page),
        dealing(page),
        at_a_club(page, invitations),
    )
    shots = {}
    for name in chain(*steps):
        page.wait_for_timeout(500)
        shots[name] = page.screenshot()
    return shots


def side_by_side(shots: list[bytes]) -> Image.Image:
    step = WIDTH + MARGIN
    desk = Image.new("RGB", (len(shots) * step + MARGIN, HEIGHT + 2 * MARGIN), "#cfd4cd")
    corners = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 20, fill=1)
    for place, shot in enumerate(shots):
        desk.paste(Image.open(io.BytesIO(shot)), (MARGIN + place * step, MARGIN), corners)
    return desk


def main() -> None:
    with demo_site() as (port, invitations), sync_playwright() as playwright:
        installed = shutil.which("chromium") or shutil.which("chromium-browser")
        # So that the invitation shows an address like one at home.
        renamed = f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{port}"
        page = playwright.chromium.launch(executable_path=installed, args=[renamed]).new_page(
            base_url=f"http://{HOST}",
            viewport={"width": WIDTH, "height": HEIGHT},
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        shots = screens(page, invitations)
    for name, shown in PICTURES.items():
        picture = side_by_side([shots[screen] for screen in shown])
        small = picture.quantize(96, Image.Quantize.MAXCOVERAGE, kmeans=1)
        small.save(ROOT / f"docs/images/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
