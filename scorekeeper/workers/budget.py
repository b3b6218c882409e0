"""A cap on the memory and CPU time of a job, inside its worker."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Thread

import psutil

_SECONDS_BETWEEN_CHECKS = 0.02


@dataclass
class Budget:
    """Bytes of memory and seconds of CPU. A job may add to `seconds` as it goes."""

    memory: int
    seconds: float

    @contextmanager
    def enforced(self) -> Iterator[None]:
        """Ends this process if the block takes more than the budget."""
        done = Event()
        Thread(target=self._watch, args=[done], daemon=True).start()
        try:
            with _refusing_allocations_past(self.memory * 6 // 5):
                yield
        except MemoryError:
            os._exit(1)
        finally:
            done.set()

    def _watch(self, done: Event) -> None:
        start, process = time.process_time(), psutil.Process()
        try:
            while not done.wait(_SECONDS_BETWEEN_CHECKS):
                too_slow = time.process_time() - start > self.seconds
                if too_slow or process.memory_info().rss > self.memory:
                    os._exit(1)
        except MemoryError:
            os._exit(1)


@contextmanager
def _refusing_allocations_past(memory: int) -> Iterator[None]:
    """Stops one huge allocation, which the checks would see too late. Only Linux can."""
    if sys.platform != "linux":
        yield
        return
    process = psutil.Process()
    soft, hard = process.rlimit(psutil.RLIMIT_DATA)
    if soft == psutil.RLIM_INFINITY or soft > memory:
        process.rlimit(psutil.RLIMIT_DATA, (memory, hard))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_DATA, (soft, hard))
