"""The load on PostgreSQL, with one process and with two."""

from collections.abc import Iterator

from benchmarks.measurements import Measurement
from benchmarks.postgres import on_postgres


def measure() -> Iterator[Measurement]:
    for processes in (1, 2):
        yield from on_postgres("load", processes=processes)
