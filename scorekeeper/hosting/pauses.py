"""Asks `serve` to do a job, such as a restore, while nothing else in it uses the database.

`management/pausing.py` does it.
"""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Lock
from typing import Any


@dataclass(frozen=True)
class Job:
    """`outcome` gets what `work` returns or raises, or TimeoutError if the site stayed busy."""

    key: str
    work: Callable[[], Any]
    outcome: Future[Any] = field(default_factory=Future)


class Pauses:
    def __init__(self) -> None:
        # Only `serve` can pause, and not another server that runs `scorekeeper.wsgi`.
        self.are_possible = False
        self._latest: Job | None = None
        self._lock = Lock()

    def ask(self, job: Job) -> None:
        """Takes a job, unless another is waiting or it has been taken already."""
        with self._lock:
            if not self.waiting() and not self.find(job.key):
                self._latest = job

    def find(self, key: str) -> Job | None:
        return self._latest if self._latest and self._latest.key == key else None

    def waiting(self) -> Job | None:
        return self._latest if self._latest and not self._latest.outcome.done() else None


pauses = Pauses()
