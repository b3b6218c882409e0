"""One family's saves on a real `serve` process, while other phones ask for something slow."""

import html
import http.client
import re
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from threading import Event
from urllib.parse import urlencode

from django.urls import reverse

import rules
from benchmarks.growth import forget_stats
from benchmarks.importing import write_sheet
from benchmarks.measurements import Measurement, percentile_95
from benchmarks.phone_requests import FORM
from benchmarks.server import serving
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import start_game
from scorekeeper.management.demo_family import create_demo
from scorekeeper.models import Family
from scorekeeper.play import visitors
from scorekeeper.transfer.actions import open_preview

# The sheet comes to 1.3 MB.
GAMES_IN_THE_SHEET, GAMES_PLAYED = 14_400, 5_000
PHONES, SECONDS_BETWEEN_RELOADS = 8, 1
SAVES, SECONDS_BETWEEN_SAVES = 100, 0.1
AIM = 3


class Phone:
    def __init__(self, family: Family, port: int) -> None:
        self.port = port
        self.cookies = {name: c.value for name, c in Visitor(family.invitation).cookies.items()}

    def request(self, url: str, form: dict[str, object] | None = None) -> int:
        return self.fetch(url, form)[0]

    def fetch(self, url: str, form: dict[str, object] | None = None) -> tuple[int, str]:
        """Sends a GET, or with `form` a POST, and returns the status and the page."""
        headers = {
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
            "X-CSRFToken": self.cookies["csrftoken"],
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)) as link:
            link.request("POST" if form else "GET", url, urlencode(form or {}), headers)
            reply = link.getresponse()
            return reply.status, reply.read().decode(errors="replace")


class Practiser(Phone):
    """Plays the expert by its own hints, and has all three computer turns played at once."""

    def __init__(self, family: Family, port: int) -> None:
        super().__init__(family, port)
        self.cookies[visitors.COOKIE] = uuid.uuid4().hex
        self.request(
            reverse("play:deal", kwargs={"key": rules.default_preset_key()}), {"level": "expert"}
        )

    def move(self) -> int:
        table = reverse("play:table")
        status, page = self.fetch(f"{table}?hint=on")
        stamp = re.findall(r'name="stamp" value="([^"]*)"', page)[0]
        name, value = re.findall(r'<button name="(\w+)" value="([^"]*)"', page)[0]
        self.request(table, {"stamp": stamp, name: html.unescape(value)})
        return status


def measure() -> Iterator[Measurement]:
    big = create_demo(games=GAMES_PLAYED, seed=1)
    preview = _preview_url(big)

    def stats_afresh() -> str:
        forget_stats(big)
        return reverse("stats:standings", args=[big.pk])

    numbers = count()
    sheet = f"/rules/{rules.default_preset_key()}/score-sheet.pdf"
    slow_pages = {
        "the preview of a 1.3 MB CSV": lambda: preview,
        f"stats of {GAMES_PLAYED:,} games, afresh": stats_afresh,
        "uncached PDFs": lambda: f"{sheet}?names=Player+{next(numbers)}",
    }
    with serving() as (_, port):
        reloading = Phone(big, port)
        practisers = [Practiser(big, port) for _ in range(PHONES)]
        loads: dict[str, Callable[[int], int]] = {
            name: partial(_reload, reloading, next_url) for name, next_url in slow_pages.items()
        }
        loads["games against the computer"] = lambda number: practisers[number].move()
        for name, ask in loads.items():
            idle = _save_times(port)
            busy = _save_times_during(port, ask)
            what = f"A save during {name}, against idle"
            for label, figure in (("median", statistics.median), ("95%", percentile_95)):
                yield Measurement(f"{what}: {label}", figure(busy), "ms", figure(idle), AIM)


def _reload(phone: Phone, next_url: Callable[[], str], _number: int) -> int:
    return phone.request(next_url())


def _preview_url(family: Family) -> str:
    with tempfile.TemporaryDirectory() as folder:
        write_sheet(file := Path(folder, "sheet.csv"), GAMES_IN_THE_SHEET)
        waiting = open_preview(family=family, file_name=file.name, content=file.read_bytes())
    return reverse("transfer:preview", args=[family.pk, waiting.pk])


def _save_times(port: int) -> list[float]:
    """Returns the milliseconds that each of a new family's saves takes."""
    family = create_family(name="At the table")
    profile = rules.preset(rules.default_preset_key())
    game = start_game(family=family, profile=profile, seating=[("Ann", 0), ("Bo", 1)])
    phone, url, times = Phone(family, port), game.entry_url(1, game.sides.all()[0]), []
    for version in range(SAVES):
        time.sleep(SECONDS_BETWEEN_SAVES)
        form = FORM | {"melded": 300 + 5 * version, "version": version, "save_id": uuid.uuid4()}
        start = time.perf_counter()
        if (status := phone.request(url, form)) != 302:
            raise RuntimeError(f"A save was answered with {status}.")
        times.append((time.perf_counter() - start) * 1000)
    return times


def _save_times_during(port: int, ask: Callable[[int], int]) -> list[float]:
    done, statuses = Event(), set()

    def keep_reloading(number: int) -> None:
        done.wait(SECONDS_BETWEEN_RELOADS * number / PHONES)
        while not done.is_set():
            statuses.add(ask(number))
            done.wait(SECONDS_BETWEEN_RELOADS)

    with ThreadPoolExecutor(PHONES) as threads:
        reloads = threads.map(keep_reloading, range(PHONES))
        try:
            times = _save_times(port)
        finally:
            done.set()
        list(reloads)
    if statuses - {503} != {200}:
        raise RuntimeError(f"The slow page was answered with {statuses}.")
    return times
