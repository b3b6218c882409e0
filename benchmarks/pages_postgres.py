"""The board, a save and a poll, on PostgreSQL."""

from collections.abc import Iterator

from benchmarks.measurements import Measurement
from benchmarks.postgres import on_postgres


def measure() -> Iterator[Measurement]:
    yield from on_postgres("pages")
