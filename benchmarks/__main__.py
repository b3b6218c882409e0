"""Runs every benchmark, or those named: python -m benchmarks [pages] [load] ..."""

import importlib
import os
import sys
import tempfile

import django

from benchmarks.measurements import HEADING

# Each is a module with a `measure()` that yields figures.
BENCHMARKS = (
    "pages",
    "phone",
    "hands",
    "load",
    "neighbours",
    "printing",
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
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name in [name for name in os.environ if name.startswith("HANDFOOT_")]:
            del os.environ[name]
        os.environ.update(
            DJANGO_SETTINGS_MODULE="scorekeeper.settings",
            HANDFOOT_DATA_DIR=folder,
            HANDFOOT_HOSTS="testserver",
            DATABASE_URL="",
        )
        django.setup()
        importlib.import_module("scorekeeper.hosting.database").prepare_database()
        print(HEADING)
        for name in names or BENCHMARKS:
            for figure in importlib.import_module(f"benchmarks.{name}").measure():
                print(figure.row(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
