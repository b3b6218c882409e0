"""Every route of a real `serve` process, for a new family and for one with 10,000 games."""

import sqlite3
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection

from django.db import connection
from django.urls import reverse

from benchmarks.connection import identity_of
from benchmarks.measurements import Measurement
from benchmarks.server import serving
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.management.demo_family import create_demo
from scorekeeper.models import Family
from scorekeeper.this_computer.secret_link import secret_link
from tests.routes import ROUTES, Route, furnish

WARM, FIRST_LOOK = 5, 25
LOOKS_AGAIN, LISTED = 3, 5
# As long as it takes to pick up a phone.
_SECONDS_BEFORE_THE_FIRST = 3
_PAGES = ("text/html", "text/plain", "application/json", "")
_MAKE_FILES = ("transfer:preview", "this_computer:back_up")


@dataclass(frozen=True)
class Timing:
    name: str
    is_a_page: bool
    first: float
    again: float


class Browser:
    """A member's phone, on the computer's own page too. It keeps no cookie that a reply sets."""

    def __init__(self, family: Family, port: int) -> None:
        phone = Visitor(family.invitation)
        phone.request(reverse("this_computer:open"), {"link": secret_link("")}, expect=302)
        self.headers = identity_of(phone) | {"Accept-Encoding": "gzip"}
        self.link = HTTPConnection("127.0.0.1", port, timeout=600)
        self.database = sqlite3.connect(connection.settings_dict["NAME"], timeout=30)
        self.before = sqlite3.connect(":memory:")
        self.database.backup(self.before)

    def time(self, route: Route, url: str) -> Timing:
        """A route that takes no GET is sent an empty form, and what that changes is put back."""
        method = "GET"
        first, status, is_a_page = self._request(method, url)
        if status == 405:
            method = "POST"
            first, _, is_a_page = self._request(method, url)
        is_a_page &= route.name not in _MAKE_FILES
        looks = range(LOOKS_AGAIN if is_a_page else 1)
        again = statistics.median(self._request(method, url)[0] for _ in looks)
        return Timing(f"{method} {route.pattern}", is_a_page, first, again)

    def close(self) -> None:
        for each in (self.link, self.database, self.before):
            each.close()

    def _request(self, method: str, url: str) -> tuple[float, int, bool]:
        version = self.database.execute("PRAGMA data_version").fetchone()
        start = time.perf_counter()
        self.link.request(method, url, headers=self.headers)
        reply = self.link.getresponse()
        reply.read()
        taken = (time.perf_counter() - start) * 1000
        if reply.status >= 500:
            raise RuntimeError(f"{method} {url} answered {reply.status}")
        if method == "POST" and self.database.execute("PRAGMA data_version").fetchone() != version:
            self.before.backup(self.database)
            # Or the next write would be charged for all that was put back.
            self.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        is_a_page = reply.getheader("Content-Type", "").partition(";")[0] in _PAGES
        return taken, reply.status, is_a_page and not reply.getheader("Content-Disposition")


def measure(games: int = 10_000) -> Iterator[Measurement]:
    yield from _slowest("A new family", _visit_all(create_family(name="New")))
    yield from _slowest(f"{games:,} games", _visit_all(create_demo(games=games, seed=1)))


def _visit_all(family: Family) -> list[Timing]:
    ids = furnish(family).ids
    ids["year"] = statistics.mode(family.games.values_list("played_on__year", flat=True))
    with serving() as (_, port), closing(Browser(family, port)) as browser:
        time.sleep(_SECONDS_BEFORE_THE_FIRST)
        return [browser.time(route, route.url(ids)) for route in ROUTES]


def _slowest(family: str, timings: list[Timing]) -> Iterator[Measurement]:
    pages = [each for each in timings if each.is_a_page]
    median = statistics.median(each.again for each in pages if each.name.startswith("GET"))
    yield Measurement(f"{family}: the median of {len(pages)} pages", median, "ms")
    for each in sorted(pages, key=lambda each: -each.again)[:LISTED]:
        yield Measurement(f"{family}, again: {each.name}", each.again, "ms", median, WARM)
    for each in sorted(pages, key=lambda each: -each.first)[:LISTED]:
        yield Measurement(f"{family}, at first: {each.name}", each.first, "ms", median, FIRST_LOOK)
    files = [each for each in timings if not each.is_a_page]
    for each in sorted(files, key=lambda each: -each.first)[:LISTED]:
        name = f"{family}, a file, at first against again: {each.name}"
        yield Measurement(name, each.first, "ms", each.again)
