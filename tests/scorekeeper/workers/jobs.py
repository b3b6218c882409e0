"""Jobs that misbehave, in a module that a worker can import without Django."""

import os
import time

from scorekeeper.workers.budget import Budget


def hang(file):
    file.write_text(str(os.getpid()))
    time.sleep(60)


def spin(earning_until):
    """Works for half a second of CPU, on a budget of a tenth that grows for a while."""
    start = time.process_time()
    budget = Budget(memory=2**30, seconds=0.1)
    with budget.enforced():
        while (spent := time.process_time() - start) < 0.5:
            budget.seconds = 0.1 + min(spent, earning_until)
    return "done"


def hoard(megabytes):
    with Budget(memory=200 * 2**20, seconds=60).enforced():
        held = [b"x" * 2**20 for _ in range(megabytes)]
        time.sleep(0.2)
    return len(held)


def wait_until(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)
