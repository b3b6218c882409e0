"""Tables of four phones on one real `serve` process, on loopback: scoring, and then idle."""

import asyncio
import random
import resource
import time
from collections.abc import Iterator, Sequence
from urllib.parse import urlencode

from benchmarks.connection import Connection
from benchmarks.following import PROMPT_MS, Change, Crowd, Page, delay_figures
from benchmarks.games import partners_game
from benchmarks.measurements import Measurement
from benchmarks.phone_requests import SAVE_HEADERS, first_save
from benchmarks.server import serving
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.models import Game
from scorekeeper.store.whole_games import store_games

# Each number of tables is tried only if the last was prompt.
TABLES = (100, 250, 500, 1000)
SECONDS_BETWEEN_SAVES = 10
PHONES_AT_A_TABLE, TABLES_IN_A_FAMILY = 4, 10
_VERSION = rb'"version": ?(\d+)'


class Table:
    def __init__(self, game: Game, phone: Visitor, port: int) -> None:
        # The site holds only so many requests from one address.
        address = f"127.0.{game.family_id // 250}.{1 + game.family_id % 250}"
        poll_url, version = f"{game.get_absolute_url()}poll/", game.version
        self.pages = [
            Page(Connection(port, phone, address), poll_url, _VERSION, _VERSION, version, version)
            for _ in range(PHONES_AT_A_TABLE)
        ]
        self.saving = Connection(port, phone, address)
        sides = list(game.sides.all())
        self.to_save = [first_save(game, number, side) for number in (2, 3) for side in sides]

    async def save(self, after: float) -> Change:
        await asyncio.sleep(after)
        url, form = self.to_save.pop(0)
        change = Change(self.pages[1].progress + 1, self.pages[1:])
        await self.saving.request(url, SAVE_HEADERS, urlencode(form))
        self.saving.hang_up()
        return change


def measure(
    tables: Sequence[int] = TABLES, idle_tables: int = 1000, idle_seconds: int = 50
) -> Iterator[Measurement]:
    """`idle_seconds` must be as long as a request is held, so that each is renewed in that time."""
    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(ceiling, 10_000), ceiling))
    with serving() as (pid, port):
        made = list(_tables(max(*tables, idle_tables), port))
        yield from asyncio.run(_play(Crowd(pid), made, tables, idle_tables, idle_seconds))


def _tables(count: int, port: int) -> Iterator[Table]:
    for number in range(0, count, TABLES_IN_A_FAMILY):
        family = create_family(name=f"Family {number}")
        phone = Visitor(family.invitation)
        whole_games = [partners_game(rounds=1) for _ in range(TABLES_IN_A_FAMILY)]
        for game in store_games(family=family, whole_games=whole_games):
            yield Table(game, phone, port)


async def _play(
    crowd: Crowd, tables: list[Table], counts: Sequence[int], idle_tables: int, idle_seconds: int
) -> list[Measurement]:
    pages = [page for table in tables for page in table.pages]
    chance, figures = random.Random(1), []
    # Nobody follows a game on a process that has never drawn one.
    await tables[0].saving.request(pages[0].poll_url, {})
    for count in counts:
        await crowd.open(pages[: count * PHONES_AT_A_TABLE])
        saves = (table.save(chance.uniform(0, SECONDS_BETWEEN_SAVES)) for table in tables[:count])
        changes = await asyncio.gather(*saves)
        errors = crowd.errors() + sum(table.saving.errors for table in tables)
        load, median = f"A save to the other phones at {count} tables", 80 if count == 100 else None
        found, is_prompt = await delay_figures(load, changes, errors, median=median, most=PROMPT_MS)
        figures += found
        if not is_prompt:
            break

    await crowd.open(pages[: idle_tables * PHONES_AT_A_TABLE])
    start, before, errors = time.monotonic(), crowd.cpu_seconds(), crowd.errors()
    await asyncio.sleep(idle_seconds)
    share = 100 * (crowd.cpu_seconds() - before) / (time.monotonic() - start)
    load = f"{len(crowd.pages) // PHONES_AT_A_TABLE:,} idle tables"
    return [
        *figures,
        Measurement(f"{load}: share of one core", share, "%", limit=5),
        Measurement(f"{load}: memory", crowd.server.memory_info().rss / 1e6, "MB", limit=250),
        Measurement(f"{load}: failures", crowd.errors() - errors, "errors", limit=0),
    ]
