"""Tables of four phones on real `serve` processes, on loopback."""

import asyncio
import gzip
import random
import re
import socket
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.measurements import Measurement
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
# As long as a phone's own script waits.
SECONDS_FOR_A_REPLY = 6


@dataclass
class Phone:
    """A phone on a game's page. It uses bare sockets, since it shares the server's cores."""

    port: int
    board: str
    version: int
    # The headers that say who it is.
    identity: dict[str, str]
    # The addresses and forms that it will save. One phone at each table has some.
    to_save: list[tuple[str, str]]
    poll_times: list[float] = field(default_factory=list)
    save_times: list[float] = field(default_factory=list)
    errors: int = 0
    link: socket.socket | None = None

    async def play(self, chance: random.Random) -> None:
        end = time.monotonic() + SECONDS
        next_save = time.monotonic() + chance.uniform(0, SECONDS_BETWEEN_SAVES)
        await asyncio.sleep(chance.uniform(0, SECONDS_BETWEEN_POLLS))
        while time.monotonic() < end:
            if self.to_save and time.monotonic() >= next_save:
                next_save += SECONDS_BETWEEN_SAVES
                await self.request(self.save_times, *self.to_save.pop(0))
            board = await self.request(self.poll_times, poll_url(self.board, self.version))
            if board and (state := re.search(rb'"version": ?(\d+)', gzip.decompress(board))):
                self.version = int(state[1])
            await asyncio.sleep(SECONDS_BETWEEN_POLLS)
        self.hang_up()

    async def request(self, times: list[float], url: str, form: str = "") -> bytes:
        """Sends a GET, or with `form` a POST, and notes its milliseconds in `times`."""
        headers = (SAVE_HEADERS if form else HEADERS) | self.identity
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["Content-Length"] = str(len(form))
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        message = f"{'POST' if form else 'GET'} {url} HTTP/1.1\r\n{lines}\r\n{form}"
        start = time.perf_counter()
        try:
            async with asyncio.timeout(SECONDS_FOR_A_REPLY):
                body = await self._exchange(message.encode())
        except OSError:
            body = b""
            self.errors += 1
            self.hang_up()
        times.append((time.perf_counter() - start) * 1000)
        return body

    def hang_up(self) -> None:
        if self.link:
            self.link.close()
        self.link = None

    async def _exchange(self, message: bytes) -> bytes:
        loop = asyncio.get_running_loop()
        # As a browser does: connect when there is something to ask, and stay if allowed.
        if self.link is None:
            self.link = socket.socket()
            self.link.setblocking(False)
            await loop.sock_connect(self.link, ("127.0.0.1", self.port))
        await loop.sock_sendall(self.link, message)
        reply = b""
        while not _is_whole(reply):
            if not (more := await loop.sock_recv(self.link, 65536)):
                raise ConnectionError("The reply was cut short.")
            reply += more
        head, _, body = reply.partition(b"\r\n\r\n")
        if head.split()[1] not in (b"200", b"204"):
            raise ConnectionError("The request was refused.")
        if b"Connection: close" in head:
            self.hang_up()
        return body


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
        slow = statistics.quantiles(times, n=20)[-1]
        yield Measurement(f"{load}: 95% of {len(times):,} {name} within", slow, "ms", limit=limit)
    yield Measurement(f"{load}: failures", sum(phone.errors for phone in phones), "errors", limit=0)
    if resident:
        yield Measurement(f"{load}: a process's resident memory", resident, "MB", limit=120)


def _table(number: int, ports: Iterator[int]) -> Iterator[Phone]:
    family = create_family(name=f"Table {number}")
    [game] = store_games(family=family, whole_games=[partners_game(rounds=1)])
    saves = [first_save(game, n, side) for n in (2, 3, 4) for side in game.sides.all()]
    for seat in range(PHONES_AT_A_TABLE):
        cookies = Visitor(family.invitation).cookies
        identity = {
            "Host": "127.0.0.1",
            "Cookie": "; ".join(f"{name}={kept.value}" for name, kept in cookies.items()),
            "X-CSRFToken": cookies["csrftoken"].value,
        }
        to_save = [] if seat else [(url, urlencode(form)) for url, form in saves]
        yield Phone(next(ports), game.get_absolute_url(), game.version, identity, to_save)


async def _play(phones: list[Phone]) -> None:
    # Nobody polls a process that has never drawn a game's page.
    for phone in phones[:PHONES_AT_A_TABLE]:
        await phone.request([], phone.board)
    chance = random.Random(1)
    await asyncio.gather(*(phone.play(chance) for phone in phones))


def _is_whole(reply: bytes) -> bool:
    head, blank_line, body = reply.partition(b"\r\n\r\n")
    length = re.search(rb"Content-Length: (\d+)", head)
    return bool(blank_line) and len(body) >= (int(length[1]) if length else 0)


def _resident_megabytes(pid: int) -> float:
    """Returns a process's resident memory, or 0 where the system doesn't report it."""
    status = Path(f"/proc/{pid}/status")
    found = status.exists() and re.search(r"VmRSS:\s+(\d+)", status.read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0
