"""From a tap on Save to the new board, in Chromium with its CPU slowed four times."""

import json
import os
import shutil
import statistics
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.cookies import SimpleCookie
from itertools import chain, count
from typing import Any

from playwright.sync_api import Page, sync_playwright

import rules
from benchmarks.measurements import Measurement
from benchmarks.server import serving
from benchmarks.visitor import Visitor
from rules.fingerprints import digest
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import start_game
from scorekeeper.games.phone_record import game_record
from scorekeeper.store.loading import load_games

ROUNDS, SLOWDOWN = 20, 4
# Each Save that is timed ends a round of its own, and the middle one ends the twentieth.
TIMED = range(ROUNDS - 7, ROUNDS + 8)
TO_A_TARGET = {"end.rounds": None, "end.target": 100_000}
SEATING = [("Ann", 0), ("Cy", 1), ("Bo", 0), ("Di", 1)]
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 664}, "has_touch": True}
# Longer than the cover that double_tap.js leaves on Save.
TYPING_MS = 500
# How long a finger stays down.
PRESS_MS = 80

KEEP_ON_PHONE = """({ profile, ...game }) => {
  const keep = (key, record) => localStorage.setItem(key, JSON.stringify({ ...record, format: 2 }));
  keep(`scorer/rules/${game.rules}`, { profile });
  keep(`scorer/game-${game.uid}/record`, { game, version: 0, at: Date.now() });
}"""
FILL_IN = """([href, points]) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
  const form = document.getElementById("entry");
  form.querySelector("[name='books.clean'][value='2']").click();
  form.melded.value = points;
  form.melded.dispatchEvent(new Event("input", { bubbles: true }));
}"""
SAVE_UNTIMED = """async () => {
  const form = document.getElementById("entry");
  const side = form.side.value;
  form.save.click();
  while (!form.hidden && form.side.value === side) await new Promise(requestAnimationFrame);
}"""
# From when the finger lifts, until a frame has been painted whose board has the new score.
START_CLOCK = """(score) => {
  const view = document.getElementById("board-view");
  window.taken = (async () => {
    const tap = await new Promise((done) => addEventListener("pointerup", done, { once: true }));
    while (view.hidden || !view.textContent.includes(score))
      await new Promise((done) => new MutationObserver((_, watcher) => done(watcher.disconnect()))
        .observe(view, { attributes: true, childList: true, subtree: true }));
    await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return performance.now() - tap.timeStamp;
  })();
  const { x, y, width, height } = document.getElementById("save").getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def measure() -> Iterator[Measurement]:
    for name, page, forms in _games():
        what = f"Save to the board of {ROUNDS} rounds, {name}"
        yield Measurement(what, _median_save(page, forms), "ms", limit=100)


def _games() -> Iterator[tuple[str, Page, list[list[str]]]]:
    """Plays up to the timed rounds in each situation, and yields its name, page and their forms."""
    family = create_family(name="Phone")
    profile = rules.preset(rules.default_preset_key()).changed(TO_A_TARGET)
    games = [start_game(family=family, profile=profile, seating=SEATING) for _ in range(3)]
    records = [game_record(loaded) for loaded in load_games(games)]
    urls = [game.get_absolute_url() for game in games]
    # A game with no family opens on the page of any rules.
    urls[2] = f"/scorer/games/{digest(profile.as_dict())}/#{games[2].uid}/"
    names = ("in reach", "with every score waiting", "for a game on the phone")
    with _phones(Visitor(family.invitation).cookies) as open_phone:
        for name, url, record in zip(names, urls, records, strict=True):
            page = open_phone()
            if "#" in url:
                page.goto("/scorer/")
                page.evaluate(KEEP_ON_PHONE, json.loads(json.dumps(record, default=str)))
            page.goto(url)
            page.context.set_offline(name != names[0])
            sides = [side["id"] for side in record["sides"]]
            forms = [[f"{url}rounds/{n}/{side}/" for side in sides] for n in range(1, TIMED.stop)]
            for form in chain(*forms[: -len(TIMED)]):
                _save_untimed(page, form)
            yield name, page, forms[-len(TIMED) :]
            page.context.close()


@contextmanager
def _phones(cookies: SimpleCookie) -> Iterator[Callable[[], Page]]:
    with serving() as (_, port), sync_playwright() as playwright:
        site = f"http://127.0.0.1:{port}"
        installed = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or installed,
            args=["--disable-background-networking", "--no-proxy-server"],
        )

        def open_phone() -> Page:
            phone = browser.new_context(**PHONE, base_url=site, service_workers="block")
            phone.add_cookies(
                [{"name": name, "value": each.value, "url": site} for name, each in cookies.items()]
            )
            return phone.new_page()

        yield open_phone


def _save_untimed(page: Page, form: str) -> None:
    page.evaluate(FILL_IN, [form, 485])
    page.evaluate(SAVE_UNTIMED)


def _median_save(page: Page, forms: list[list[str]]) -> float:
    """Scores each round, and times the second side's Save, which leads to the board."""
    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = []
    for points, (first, second) in zip(count(500, 5), forms):
        _save_untimed(page, first)
        page.evaluate(FILL_IN, [second, points])
        page.wait_for_timeout(TYPING_MS)
        x, y = page.evaluate(START_CLOCK, f"count {points}")
        finger = [{"x": x, "y": y}]
        browser.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
        page.wait_for_timeout(PRESS_MS)
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        times.append(page.evaluate("taken"))
        # The table reads the board, while the site's own follows the phone's.
        page.wait_for_timeout(TYPING_MS)
    return float(statistics.median(times))
