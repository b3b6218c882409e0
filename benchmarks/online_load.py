"""Online tables of four phones on one real `serve` process, on loopback."""

import asyncio
import gzip
import os
import random
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from django.utils.http import urlencode

import rules
from benchmarks.connection import Connection
from benchmarks.measurements import Measurement, percentile_95
from benchmarks.online_table import CHOICES_HEADERS, MOVE_HEADERS, PlayedTable
from benchmarks.phone_requests import HEADERS
from benchmarks.server import serving

TABLES = 25
MOVES, SECONDS_BETWEEN_MOVES, SECONDS_BETWEEN_POLLS = 15, 2, 1
SECONDS = MOVES * SECONDS_BETWEEN_MOVES


class BusyTable:
    """Four phones that poll, and make their moves over a second connection, as browsers do."""

    def __init__(self, number: int, port: int, times: dict[str, list[float]]) -> None:
        self.played, self.times = PlayedTable(rules.preset("partners"), number), times
        # The tables are spread over a round, and the last one finishes it.
        moves = self.played.rest_of_round()
        made = (len(moves) - MOVES) * number // (TABLES - 1)
        self.played.skip(moves[:made])
        self.moves, self.moves_by_the_end = moves[made : made + MOVES], made + MOVES
        self.polling = [Connection(port, phone) for phone in self.played.phones]
        self.moving = [Connection(port, phone) for phone in self.played.phones]
        self.versions = [0] * len(self.polling)

    async def open_pages(self) -> None:
        for seat, connection in enumerate(self.polling):
            self._show(seat, await connection.request([], self.played.url, HEADERS))

    async def poll(self, seat: int, start: float) -> None:
        due, connection = start, self.polling[seat]
        while due < start + SECONDS:
            await asyncio.sleep(due - time.monotonic())
            due = time.monotonic() + SECONDS_BETWEEN_POLLS
            url = self.played.poll_url(self.versions[seat])
            self._show(seat, await connection.request(self.times["polls"], url, HEADERS))
        connection.hang_up()

    async def move(self, start: float) -> None:
        url, times = self.played.url, self.times
        for number, planned in enumerate(self.moves):
            await asyncio.sleep(start + number * SECONDS_BETWEEN_MOVES - time.monotonic())
            connection = self.moving[planned.seat]
            if planned.cards:
                chosen = urlencode({"stamp": planned.stamp, "card": planned.cards}, doseq=True)
                await connection.request(times["choices"], url, CHOICES_HEADERS, chosen)
            form = urlencode(planned.form)
            self._show(
                planned.seat, await connection.request(times["moves"], url, MOVE_HEADERS, form)
            )
        for connection in self.moving:
            connection.hang_up()

    def failures(self) -> int:
        """Counts the requests that failed, and the moves that weren't stored."""
        errors = sum(connection.errors for connection in self.polling + self.moving)
        return errors + self.moves_by_the_end - self.played.load().game.version

    def _show(self, seat: int, reply: bytes) -> None:
        if reply and (state := re.search(rb'data-version="(\d+)"', gzip.decompress(reply))):
            self.versions[seat] = int(state[1])


def measure() -> Iterator[Measurement]:
    times: dict[str, list[float]] = defaultdict(list)
    with serving() as (pid, port):
        tables = [BusyTable(number, port, times) for number in range(TABLES)]
        busy = asyncio.run(_play(tables, pid))
    load = f"{TABLES} online tables on one process"
    replies = [taken for each in times.values() for taken in each]
    for name, taken, limit in (("replies", replies, 300), ("moves", times["moves"], None)):
        slow = percentile_95(taken)
        yield Measurement(f"{load}: 95% of {len(taken):,} {name} within", slow, "ms", limit=limit)
    yield Measurement(f"{load}: failures", sum(map(BusyTable.failures, tables)), "errors", limit=0)
    if busy:
        yield Measurement(f"{load}: CPU for a reply", busy * 1000 / len(replies), "ms")
        yield Measurement(f"{load}: its share of one core", busy * 100 / SECONDS, "%")


async def _play(tables: list[BusyTable], pid: int) -> float:
    """Plays at every table, and returns the seconds of CPU that the server spent on it."""
    for table in tables:
        await table.open_pages()
    chance, now, before = random.Random(1), time.monotonic(), _cpu_seconds(pid)
    async with asyncio.TaskGroup() as tasks:
        for table in tables:
            tasks.create_task(table.move(now + chance.uniform(0, SECONDS_BETWEEN_MOVES)))
            for seat in range(len(table.polling)):
                tasks.create_task(table.poll(seat, now + chance.uniform(0, SECONDS_BETWEEN_POLLS)))
    return _cpu_seconds(pid) - before


def _cpu_seconds(pid: int) -> float:
    """Returns a process's CPU time so far, or 0 where the system doesn't report it."""
    stat = Path(f"/proc/{pid}/stat")
    if not stat.exists():
        return 0
    user, system = stat.read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
