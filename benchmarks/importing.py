"""Time and memory of `import_games` at 1,000 and 10,000 games, and how long it holds the lock."""

import csv
import datetime
import io
import multiprocessing
import random
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import django
import psutil
from django.core.management import call_command

from benchmarks.measurements import Measurement

FEW, MANY = 1_000, 10_000
# Ten times the games may cost ten times as much, with room for a busy machine.
IN_STEP = 12
PLAYERS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    seconds_locked: float


def measure() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        few, many = (_costs(Path(folder), games) for games in (FEW, MANY))
    for kind in few:
        what = f"Importing {MANY:,} games from {kind.upper()}, against {FEW:,}"
        yield Measurement(f"{what}: CPU", many[kind].seconds, "s", few[kind].seconds, IN_STEP)
        yield Measurement(
            f"{what}: memory", many[kind].megabytes, "MB", few[kind].megabytes, IN_STEP
        )
    locked = max(cost.seconds_locked for cost in many.values())
    yield Measurement(f"Writers wait while {MANY:,} games are stored", locked, "s", limit=20)


def _costs(folder: Path, games: int) -> dict[str, Cost]:
    """Measures importing a family's own sheet, and then the exports of what that brought in."""
    files = {kind: folder / f"{games}.{kind}" for kind in ("csv", "xlsx", "json")}
    write_sheet(files["csv"], games)
    costs = {}
    for kind, file in files.items():
        if kind != "csv":
            call_command("export_games", family=f"{games}.csv", output=file, stdout=io.StringIO())
        # A process of its own, so that its peak of memory is this import's.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            costs[kind] = pool.submit(_import, file).result()
    return costs


def write_sheet(file: Path, games: int) -> None:
    chance = random.Random(games)
    with file.open("w", newline="", encoding="utf-8") as opened:
        sheet = csv.writer(opened)
        sheet.writerow(["Date", "Team", "Round 1", "Round 2", "Round 3", "Round 4", "Total"])
        for number in range(games):
            day = datetime.date(1990, 1, 1) + datetime.timedelta(number)
            seated = chance.sample(PLAYERS, 4)
            for partners in (seated[:2], seated[2:]):
                rounds = [chance.randrange(-800, 3500, 5) for _ in range(4)]
                sheet.writerow([day, " & ".join(partners), *rounds, sum(rounds)])


def _import(file: Path) -> Cost:
    django.setup()
    from scorekeeper.transfer.actions import import_at_once
    from scorekeeper.transfer.files import read_file
    from scorekeeper.transfer.game_rows import GameRows
    from scorekeeper.transfer.plan import plan_import
    from scorekeeper.transfer.reading import Choices

    before, start = _peak_megabytes(), time.process_time()
    reading = read_file(file.read_bytes(), Choices())
    # A workbook is read by a worker, which keeps the memory that it took.
    workers = psutil.Process().children()
    start -= sum(worker.cpu_times().user + worker.cpu_times().system for worker in workers)
    before -= sum(worker.memory_info().rss for worker in workers) / 1024**2
    rows = GameRows(plan_import(reading, None))
    prepared = time.perf_counter()
    added = import_at_once(family=file.name, file_name=file.name, rows=rows)
    end = time.perf_counter()
    if not reading.ready or added != int(file.stem):
        raise RuntimeError(f"{file.name} gave {added} games: {reading.problems[:1]}")
    return Cost(time.process_time() - start, _peak_megabytes() - before, end - prepared)


def _peak_megabytes() -> float:
    if (status := Path("/proc/self/status")).exists():
        # On Linux, ru_maxrss starts at the parent's peak.
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1024 * 1024 if sys.platform == "darwin" else 1024)
