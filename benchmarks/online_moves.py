"""What a move at an online table costs, late in a long game against early in one."""

import statistics
import time
from collections.abc import Iterator

import rules
from benchmarks.measurements import Measurement
from benchmarks.online_table import MOVE_HEADERS, PlannedMove, PlayedTable
from benchmarks.phone_requests import HEADERS

ROUNDS, MOVES, GAMES = 10, 30, 3


def measure() -> Iterator[Measurement]:
    profile = rules.preset("partners").changed({"end.rounds": ROUNDS})
    # By stage, each move's milliseconds and those of another phone's poll after it.
    costs: list[list[tuple[float, float]]] = [[], [], []]
    for seed in range(GAMES):
        first, late, last = tables = [PlayedTable(profile, seed) for _ in costs]
        late.skip_rounds(ROUNDS - 1)
        last.skip_rounds(ROUNDS - 1)
        last.skip(last.rest_of_round()[:-MOVES])
        # They take turns, so a busy machine slows them alike.
        for moves in zip(*(each.rest_of_round()[:MOVES] for each in tables), strict=True):
            for table, move, taken in zip((first, late, last), moves, costs, strict=True):
                taken.append(_cost(table, move))
    for column, what in enumerate(("A move", "Another phone's poll after it")):
        early, *later = (statistics.median(each[column] for each in taken) for taken in costs)
        stages = (f"as round {ROUNDS} begins", f"as round {ROUNDS} ends")
        for stage, cost in zip(stages, later, strict=True):
            name = f"{what}, {stage}, against as round 1 begins: CPU"
            yield Measurement(name, cost, "ms", early, limit=None if column else 1.5)


def _cost(table: PlayedTable, planned: PlannedMove) -> tuple[float, float]:
    start = time.process_time()
    table.phones[planned.seat].request(table.url, planned.form, headers=MOVE_HEADERS)
    moved = time.process_time()
    table.phones[planned.seat - 1].request(table.poll_url(0), headers=HEADERS)
    polled = time.process_time()
    if table.load().stamp == planned.stamp:
        raise RuntimeError(f"The move “{planned.move}” was refused.")
    return (moved - start) * 1000, (polled - moved) * 1000
