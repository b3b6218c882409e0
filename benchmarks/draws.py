"""How long a club night's draw takes, and how many table-mates it repeats."""

import time
from collections.abc import Iterator
from itertools import combinations

from benchmarks.measurements import Measurement
from rules.draws import Seating, draw, mend

SEEDS = 3
# Players, games, and the most repeats to allow.
NIGHTS = [
    (16, 5, 0),
    (24, 6, 4),
    (24, 12, 156),
    (40, 8, 0),
    (100, 6, 0),
    (25, 6, 1),
    (28, 9, None),
    (101, 30, 256),
    (400, 30, None),
]


def measure() -> Iterator[Measurement]:
    for players, games, most in NIGHTS:
        seconds, repeats = [], []
        for seed in range(SEEDS):
            start = time.process_time()
            night = draw(range(players), games, seed=seed)
            seconds.append(time.process_time() - start)
            tables = (sorted(table.players) for game in night for table in game.tables)
            meetings = [pair for table in tables for pair in combinations(table, 2)]
            repeats.append(len(meetings) - len(set(meetings)))
        name = f"A draw of {players} players × {games} games"
        yield Measurement(name, max(seconds), "s", limit=2)
        yield Measurement(f"{name}: table-mates met again", max(repeats), "times", limit=most)
    night, start = draw(range(400), 30), time.process_time()
    mend(night, range(1, 400), Seating())
    yield Measurement(
        "A leaver from 400 players × 30 games", time.process_time() - start, "s", limit=2
    )
