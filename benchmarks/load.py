"""Tables of four phones on real `serve` processes, on loopback."""

import asyncio
import gzip
import random
import re
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.connection import Connection
from benchmarks.measurements import Measurement, percentile_95
from benchmarks.pages import partners_game
from benchmarks.phone_requests import HEADERS, SAVE_HEADERS, first_save, poll_url
from benchmarks.server import serving
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.store.whole_games import store_games

# The aim, and then the goal.
TABLES = (100, 200)
PHONES_AT_A_TABLE = 4
SECONDS, SECONDS_BETWEEN_SAVES, SECONDS_BETWEEN_POLLS = 30, 10, 1


@dataclass
class Phone:
    """A phone on a game's page."""

    connection: Connection
    board: str
    version: int
    # The addresses and forms that it will save. One phone at each table has some.
    to_save: list[tuple[str, str]]
    poll_times: list[float] = field(default_factory=list)
    save_times: list[float] = field(default_factory=list)

    async def play(self, chance: random.Random) -> None:
        end = time.monotonic() + SECONDS
        next_save = time.monotonic() + chance.uniform(0, SECONDS_BETWEEN_SAVES)
        await asyncio.sleep(chance.uniform(0, SECONDS_BETWEEN_POLLS))
        while time.monotonic() < end:
            if self.to_save and time.monotonic() >= next_save:
                next_save += SECONDS_BETWEEN_SAVES
                url, form = self.to_save.pop(0)
                await self.connection.request(self.save_times, url, SAVE_HEADERS, form)
            url = poll_url(self.board, self.version)
            board = await self.connection.request(self.poll_times, url, HEADERS)
            if board and (state := re.search(rb'"version": ?(\d+)', gzip.decompress(board))):
                self.version = int(state[1])
            await asyncio.sleep(SECONDS_BETWEEN_POLLS)
        self.connection.hang_up()


def measure(processes: int = 1) -> Iterator[Measurement]:
    for tables in TABLES:
        yield from _measure(tables, processes)


def _measure(tables: int, processes: int) -> Iterator[Measurement]:
    with ExitStack() as stack:
        servers = dict(stack.enter_context(serving()) for _ in range(processes))
        # As behind a proxy, each table's phones are spread over the processes.
        ports = cycle(servers.values())
        phones = [phone for number in range(tables) for phone in _table(number, ports)]
        asyncio.run(_play(phones))
        resident = max(map(_resident_megabytes, servers))
    saves = [taken for phone in phones for taken in phone.save_times]
    replies = [taken for phone in phones for taken in phone.poll_times] + saves
    load = f"{tables} tables on {'one process' if processes == 1 else f'{processes} processes'}"
    for name, times, limit in (("replies", replies, 300), ("saves", saves, None)):
        slow = percentile_95(times)
        yield Measurement(f"{load}: 95% of {len(times):,} {name} within", slow, "ms", limit=limit)
    errors = sum(phone.connection.errors for phone in phones)
    yield Measurement(f"{load}: failures", errors, "errors", limit=0)
    if resident:
        yield Measurement(f"{load}: a process's resident memory", resident, "MB", limit=120)


def _table(number: int, ports: Iterator[int]) -> Iterator[Phone]:
    family = create_family(name=f"Table {number}")
    [game] = store_games(family=family, whole_games=[partners_game(rounds=1)])
    saves = [first_save(game, n, side) for n in (2, 3, 4) for side in game.sides.all()]
    for seat in range(PHONES_AT_A_TABLE):
        connection = Connection(next(ports), Visitor(family.invitation))
        to_save = [] if seat else [(url, urlencode(form)) for url, form in saves]
        yield Phone(connection, game.get_absolute_url(), game.version, to_save)


async def _play(phones: list[Phone]) -> None:
    # Nobody polls a process that has never drawn a game's page.
    for phone in phones[:PHONES_AT_A_TABLE]:
        await phone.connection.request([], phone.board, HEADERS)
    chance = random.Random(1)
    await asyncio.gather(*(phone.play(chance) for phone in phones))


def _resident_megabytes(pid: int) -> float:
    """Returns a process's resident memory, or 0 where the system doesn't report it."""
    status = Path(f"/proc/{pid}/status")
    found = status.exists() and re.search(r"VmRSS:\s+(\d+)", status.read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0
