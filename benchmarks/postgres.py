"""Runs another benchmark on a throw-away PostgreSQL server."""

import importlib
import multiprocessing
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from benchmarks.measurements import Measurement
from benchmarks.scratch_site import scratch_site
from tests.postgres import Postgres, programs_folder


def on_postgres(name: str, **options: object) -> Iterator[Measurement]:
    """Yields the figures of benchmark `name`, from a process with settings of its own."""
    if programs_folder() is None:
        raise SystemExit("This benchmark needs PostgreSQL's programs, and initdb wasn't found.")
    server = Postgres(fsync=True)
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            figures = process.submit(_measure, server.url, name, options).result()
    finally:
        server.remove()
    return (replace(figure, name=f"PostgreSQL. {figure.name}") for figure in figures)


def _measure(database_url: str, name: str, options: dict[str, object]) -> list[Measurement]:
    with scratch_site(database_url):
        return list(importlib.import_module(f"benchmarks.{name}").measure(**options))
