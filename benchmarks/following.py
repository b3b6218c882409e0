"""Open pages that follow changes as the site's script does, and how soon each change shows."""

import asyncio
import gzip
import random
import re
import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import psutil

from benchmarks.connection import Connection
from benchmarks.measurements import Measurement, percentile_95
from benchmarks.phone_requests import HEADERS

TICKET = "Handfoot-Ticket"
# With no ticket, as in release 1.1.0.
SECONDS_BETWEEN_POLLS = 1
PROMPT_MS = 300
_SECONDS_FOR_STRAGGLERS = 6


@dataclass
class Page:
    connection: Connection
    poll_url: str
    # Each finds a number in a reply: the version to ask with, and how far the game has got.
    version_pattern: bytes
    progress_pattern: bytes
    version: int = 0
    progress: int = 0
    # When the page was redrawn, and with what progress.
    shown: list[tuple[float, int]] = field(default_factory=list)
    replies: int = 0

    async def follow(self) -> None:
        ticket = ""
        try:
            while True:
                url, held = f"{self.poll_url}?version={self.version}", int(ticket[:2] or 0)
                headers = HEADERS | {TICKET: ticket or "wanted"}
                self.show(await self.connection.request(url, headers, seconds_held=held))
                self.replies += 1
                if not (ticket := self.connection.header(TICKET)):
                    # Pages that were opened together soon drift apart.
                    drift = random.random() if self.replies == 1 else 1
                    await asyncio.sleep(SECONDS_BETWEEN_POLLS * drift)
        finally:
            self.connection.hang_up()

    def show(self, reply: bytes) -> None:
        if reply:
            html = gzip.decompress(reply)
            self.version = max(self.version, int(re.findall(self.version_pattern, html)[0]))
            self.progress = max(self.progress, int(re.findall(self.progress_pattern, html)[0]))
            self.shown.append((time.monotonic(), self.progress))


@dataclass
class Change:
    """A save or a move, and the other pages that are to show it."""

    progress: int
    others: list[Page]
    sent_at: float = field(default_factory=time.monotonic)

    def delays(self) -> Iterator[float | None]:
        """Yields each page's milliseconds, or None for one that has yet to show it."""
        for page in self.others:
            at = next((at for at, progress in page.shown if progress >= self.progress), None)
            yield at and (at - self.sent_at) * 1000


class Crowd:
    """The pages that are open on one server."""

    def __init__(self, pid: int) -> None:
        self.server = psutil.Process(pid)
        self.pages: list[Page] = []
        self._tasks: list[asyncio.Task[None]] = []

    async def open(self, pages: Sequence[Page], at_a_time: int = 100) -> None:
        """Adds those that aren't open yet, and returns once they have all settled down."""
        for start in range(len(self.pages), len(pages), at_a_time):
            batch = pages[start : start + at_a_time]
            self.pages += batch
            self._tasks += [asyncio.create_task(page.follow()) for page in batch]
            while any(page.replies < 2 for page in batch):
                for task in filter(asyncio.Task.done, self._tasks):
                    task.result()
                await asyncio.sleep(0.02)

    def cpu_seconds(self) -> float:
        return sum(self.server.cpu_times()[:2])

    def errors(self) -> int:
        return sum(page.connection.errors for page in self.pages)


async def delay_figures(
    load: str, changes: list[Change], errors: int, *, median: int | None, most: int
) -> tuple[list[Measurement], bool]:
    """Returns the figures of some changes, and whether they were prompt and none failed."""
    end = time.monotonic() + _SECONDS_FOR_STRAGGLERS
    while None in (delays := [d for each in changes for d in each.delays()]):
        if time.monotonic() > end:
            break
        await asyncio.sleep(0.1)
    times = [_SECONDS_FOR_STRAGGLERS * 1000 if delay is None else delay for delay in delays]
    slow, errors = percentile_95(times), errors + delays.count(None)
    figures = [
        Measurement(f"{load}: median", statistics.median(times), "ms", limit=median),
        Measurement(f"{load}: 95% of {len(times):,} within", slow, "ms", limit=most),
        Measurement(f"{load}: failures", errors, "errors", limit=0),
    ]
    return figures, slow <= PROMPT_MS and not errors
