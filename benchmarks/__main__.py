"""Runs every benchmark, or those named: python -m benchmarks [every_route] [load] ..."""

import importlib
import sys

from benchmarks.measurements import HEADING
from benchmarks.scratch_site import scratch_site

# Each is a module with a `measure()` that yields figures.
BENCHMARKS = (
    "every_route",
    "every_command",
    "phone",
    "hands",
    "load",
    "load_postgres",
    "online_load",
    "load_released",
    "neighbours",
    "printing",
    "own_rules",
    "growth",
    "importing",
    "static_site",
    "club",
    "draws",
    "standings",
    "strength",
)


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {unknown.pop()}. Choose from {', '.join(BENCHMARKS)}.")
    with scratch_site():
        print(HEADING)
        for name in names or BENCHMARKS:
            for figure in importlib.import_module(f"benchmarks.{name}").measure():
                print(figure.row(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
