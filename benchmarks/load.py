"""Fifty tables of four phones on one real `serve` process, on loopback, for a minute."""

import asyncio
import random
import re
import statistics
import time
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode

import rules
from benchmarks.measurements import Measurement
from benchmarks.pages import FORM
from benchmarks.server import serving
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import start_game
from scorekeeper.games.board import entry_url

TABLES, PHONES_AT_A_TABLE = 50, 4
SECONDS, SECONDS_BETWEEN_SAVES, SECONDS_BETWEEN_POLLS = 60, 10, 1


@dataclass
class Phone:
    board: str
    cookies: dict[str, str]
    # The forms that it will save. One phone at each table has some.
    to_save: list[str]
    milliseconds: list[float] = field(default_factory=list)
    errors: int = 0
    link: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def play(self, port: int, chance: random.Random) -> None:
        end = time.monotonic() + SECONDS
        next_save = time.monotonic() + chance.uniform(0, SECONDS_BETWEEN_SAVES)
        await asyncio.sleep(chance.uniform(0, SECONDS_BETWEEN_POLLS))
        version = "1"
        while time.monotonic() < end:
            if self.to_save and time.monotonic() >= next_save:
                next_save += SECONDS_BETWEEN_SAVES
                form = urlencode(FORM | {"version": 0, "save_id": uuid.uuid4()})
                await self._request(port, f"POST {self.to_save.pop(0)}", form)
            board = await self._request(port, f"GET {self.board}poll/?version={version}")
            if changed := re.search(r'"version": (\d+)', board):
                version = changed[1]
            await asyncio.sleep(SECONDS_BETWEEN_POLLS)
        if self.link:
            self.link[1].close()

    async def _request(self, port: int, line: str, form: str = "") -> str:
        cookies = "; ".join(map("=".join, self.cookies.items()))
        start = time.perf_counter()
        # As a browser does: connect when there is something to ask, and stay if allowed.
        reader, writer = self.link or await asyncio.open_connection("127.0.0.1", port)
        self.link = reader, writer
        writer.write(
            f"{line} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\n"
            f"Accept: application/json\r\nX-CSRFToken: {self.cookies['csrftoken']}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(form)}\r\n\r\n{form}".encode()
        )
        head = (await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 30)).decode()
        length = re.search(r"Content-Length: (\d+)", head)
        body = await reader.readexactly(int(length[1]) if length else 0)
        if "Connection: close" in head:
            writer.close()
            self.link = None
        self.milliseconds.append((time.perf_counter() - start) * 1000)
        self.errors += head.split()[1] not in ("200", "204")
        return body.decode()


def measure() -> Iterator[Measurement]:
    phones = [phone for number in range(TABLES) for phone in _table(number)]
    with serving() as (pid, port):
        asyncio.run(_play(phones, port))
        resident = _resident_megabytes(pid)
    times = [taken for phone in phones for taken in phone.milliseconds]
    load = f"{TABLES} tables of {PHONES_AT_A_TABLE} phones"
    slow = statistics.quantiles(times, n=20)[-1]
    yield Measurement(f"{load}: 95% of {len(times):,} replies within", slow, "ms", limit=300)
    yield Measurement(f"{load}: failures", sum(phone.errors for phone in phones), "errors", limit=0)
    if resident:
        yield Measurement("Resident memory after that, before any PDF", resident, "MB", limit=100)


def _table(number: int) -> Iterator[Phone]:
    family = create_family(name=f"Table {number}")
    seating = [("Ann", 0), ("Cy", 1), ("Bo", 0), ("Di", 1)]
    game = start_game(
        family=family, profile=rules.preset(rules.default_preset_key()), seating=seating
    )
    forms = [entry_url(game, n, side) for n in (1, 2, 3, 4) for side in game.sides.all()]
    for seat in range(PHONES_AT_A_TABLE):
        cookies = {name: kept.value for name, kept in Visitor(family.invitation).cookies.items()}
        yield Phone(game.get_absolute_url(), cookies, [] if seat else forms)


async def _play(phones: list[Phone], port: int) -> None:
    chance = random.Random(1)
    await asyncio.gather(*(phone.play(port, chance) for phone in phones))


def _resident_megabytes(pid: int) -> float | None:
    """Returns a process's resident memory, which only Linux reports."""
    status = Path(f"/proc/{pid}/status")
    found = status.exists() and re.search(r"VmRSS:\s+(\d+)", status.read_text())
    return int(found[1]) * 1024 / 1e6 if found else None
