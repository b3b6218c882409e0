"""From Save to the new board, in Chromium with its CPU slowed four times."""

import os
import shutil
import statistics
from collections.abc import Iterator

from playwright.sync_api import Page, sync_playwright

import rules
from benchmarks.measurements import Measurement
from benchmarks.server import serving
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import start_game
from scorekeeper.games.board import entry_url

ROUNDS, RUNS, SLOWDOWN = 20, 15, 4
TO_A_TARGET = {"end.rounds": None, "end.target": 50_000}
SEATING = [("Ann", 0), ("Cy", 1), ("Bo", 0), ("Di", 1)]
# Fills in one form, and returns the milliseconds from Save until the next screen has been painted.
SAVE = """async ([href, points]) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
  const form = document.getElementById("entry");
  form.querySelector("[name='books.clean'][value='2']").click();
  form.melded.value = points;
  form.melded.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((done) => setTimeout(done, 200));
  const [start, side] = [performance.now(), form.side.value];
  form.save.click();
  await new Promise((done) => {
    const isShowing = () => !form.hidden && form.side.value === side;
    const check = () => (isShowing() ? requestAnimationFrame(check) : setTimeout(done));
    requestAnimationFrame(check);
  });
  return performance.now() - start;
}"""


def measure() -> Iterator[Measurement]:
    family = create_family(name="Phone")
    profile = rules.preset(rules.default_preset_key()).changed(TO_A_TARGET)
    situations = {"the site in reach": False, f"all {2 * ROUNDS} scores waiting to be sent": True}
    games = [start_game(family=family, profile=profile, seating=SEATING) for _ in situations]
    forms = [
        [entry_url(game, n, side) for n in range(1, ROUNDS + 1) for side in game.sides.all()]
        for game in games
    ]
    cookies = Visitor(family.invitation).cookies
    medians = []
    with serving() as (_, port), sync_playwright() as playwright:
        site = f"http://127.0.0.1:{port}"
        installed = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or installed,
            args=["--disable-background-networking", "--no-proxy-server"],
        )
        for game, urls, offline in zip(games, forms, situations.values(), strict=True):
            page = browser.new_page(viewport={"width": 390, "height": 664}, service_workers="block")
            page.context.add_cookies(
                [{"name": name, "value": each.value, "url": site} for name, each in cookies.items()]
            )
            page.goto(site + game.get_absolute_url())
            page.context.set_offline(offline)
            medians.append(_median_save(page, urls))
            page.close()
    for name, taken in zip(situations, medians, strict=True):
        yield Measurement(
            f"Save to the board of {ROUNDS} rounds, with {name}", taken, "ms", limit=100
        )


def _median_save(page: Page, forms: list[str]) -> float:
    """Scores every round at full speed, and then times the last score, changed again and again."""
    for form in forms:
        page.evaluate(SAVE, [form, 485])
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = []
    for points in range(500, 500 + 5 * RUNS, 5):
        times.append(page.evaluate(SAVE, [forms[-1], points]))
        if f"count {points}" not in page.locator("#board").inner_text():
            raise RuntimeError("The board did not show the new score.")
    return float(statistics.median(times))
