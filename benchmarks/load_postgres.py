"""Both loads on PostgreSQL."""

from collections.abc import Iterator

from benchmarks.measurements import Measurement
from benchmarks.postgres import on_postgres


def measure() -> Iterator[Measurement]:
    for name in ("load", "online_load"):
        yield from on_postgres(name)
