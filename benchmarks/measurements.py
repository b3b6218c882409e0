"""A measurement, beside its baseline from the same run."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Measurement:
    name: str
    value: float
    unit: str
    # With a baseline, `limit` bounds the ratio to it; without one, the value itself.
    baseline: float | None = None
    limit: float | None = None

    @property
    def compared(self) -> float:
        return self.value / self.baseline if self.baseline else self.value

    def row(self) -> str:
        """Writes it as a row of a Markdown table."""
        baseline = f"{_short(self.baseline)} {self.unit}" if self.baseline else ""
        ratio = f"{_short(self.compared)} ×" if self.baseline else ""
        aim = verdict = ""
        if self.limit is not None:
            aim = f"≤ {self.limit:g} {'×' if self.baseline else self.unit}"
            verdict = "met" if self.compared <= self.limit else "**missed**"
        cells = (self.name, f"{_short(self.value)} {self.unit}", baseline, ratio, aim, verdict)
        return f"| {' | '.join(cells)} |"


HEADING = "| What | Measured | Baseline | Ratio | Aim | |\n|---|---|---|---|---|---|"


def median_times(*jobs: Callable[[], object], runs: int = 200, warm_up: int = 3) -> list[float]:
    """Returns each job's median milliseconds.

    They take turns, so a busy machine slows them alike.
    """
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(warm_up + runs):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append((time.perf_counter() - start) * 1000)
    return [statistics.median(taken[warm_up:]) for taken in times]


def percentile_95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def _short(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"
