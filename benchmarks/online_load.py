"""Online tables of four phones on one real `serve` process, on loopback."""

import asyncio
import random
import time
from collections.abc import Iterator, Sequence

from django.utils.http import urlencode

import rules
from benchmarks.connection import Connection
from benchmarks.following import PROMPT_MS, Change, Crowd, Page, delay_figures
from benchmarks.measurements import Measurement
from benchmarks.online_table import CHOICES_HEADERS, MOVE_HEADERS, PlayedTable
from benchmarks.server import serving

# Each number of tables is tried only if the last was prompt.
TABLES = (25, 50, 100)
MOVES, SECONDS_BETWEEN_MOVES = 4, 2
_STAGES_OF_A_ROUND = 25
_VERSION, _MOVES_MADE = rb'"version":(\d+)', rb'"moves":(\d+)'


class BusyTable:
    """Four phones that follow the table, and move over a second connection, as browsers do."""

    def __init__(self, number: int, port: int) -> None:
        self.played = PlayedTable(rules.preset("partners"), number)
        # The tables are spread over a round.
        moves = self.played.rest_of_round()
        spare = len(moves) - MOVES * len(TABLES)
        made = spare * (number % _STAGES_OF_A_ROUND) // (_STAGES_OF_A_ROUND - 1)
        self.played.skip(moves[:made])
        self.moves = moves[made:]
        # The site holds only so many requests from one address.
        address, poll_url = f"127.0.0.{1 + number}", f"{self.played.url}poll/"
        self.pages = [
            Page(Connection(port, phone, address), poll_url, _VERSION, _MOVES_MADE)
            for phone in self.played.phones
        ]
        self.moving = [Connection(port, phone, address) for phone in self.played.phones]

    async def play(self, after: float) -> list[Change]:
        start, url, changes = time.monotonic() + after, self.played.url, []
        for number in range(MOVES):
            await asyncio.sleep(start + number * SECONDS_BETWEEN_MOVES - time.monotonic())
            planned = self.moves.pop(0)
            connection, own = self.moving[planned.seat], self.pages[planned.seat]
            if planned.cards:
                chosen = urlencode({"stamp": planned.stamp, "card": planned.cards}, doseq=True)
                await connection.request(url, CHOICES_HEADERS, chosen)
            others = [page for page in self.pages if page is not own]
            changes.append(Change(int(planned.stamp.partition("/")[2]) + 1, others))
            own.show(await connection.request(url, MOVE_HEADERS, urlencode(planned.form)))
        for connection in self.moving:
            connection.hang_up()
        return changes


def measure(tables: Sequence[int] = TABLES) -> Iterator[Measurement]:
    made: list[BusyTable] = []
    with serving() as (pid, port):
        for count in tables:
            made += [BusyTable(number, port) for number in range(len(made), count)]
            figures, is_prompt = asyncio.run(_play(Crowd(pid), made))
            yield from figures
            if not is_prompt:
                break


async def _play(crowd: Crowd, tables: list[BusyTable]) -> tuple[list[Measurement], bool]:
    pages = [page for table in tables for page in table.pages]
    for page in pages:
        page.replies = 0
    await crowd.open(pages, at_a_time=50)
    # Each arrival redraws its table.
    await asyncio.sleep(1)
    chance, cpu = random.Random(1), crowd.cpu_seconds()
    played = await asyncio.gather(
        *(t.play(chance.uniform(0, SECONDS_BETWEEN_MOVES)) for t in tables)
    )
    changes = [change for each in played for change in each]
    cpu = (crowd.cpu_seconds() - cpu) * 1000 / len(changes)
    errors = crowd.errors() + sum(link.errors for table in tables for link in table.moving)
    load = f"A move to the other hands at {len(tables)} online tables"
    most = 200 if len(tables) == TABLES[0] else PROMPT_MS
    figures, is_prompt = await delay_figures(load, changes, errors, median=None, most=most)
    return [*figures, Measurement(f"{load}: the site's CPU for each", cpu, "ms")], is_prompt
