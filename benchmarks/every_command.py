"""Every command, from its start to its end, with 10 games and with 10,000."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measurements import Measurement

_GAME = {"rules": "partners", "sides": [{"players": ["Ann"]}, {"players": ["Bo"]}], "rounds": []}
# In an order in which each finds what it needs. `launch` is `serve` with a window.
COMMANDS = (
    "demo --games {games}",
    "new_family Empty",
    "links",
    "serve --host 127.0.0.1 --port 0",
    "stats --family Demo",
    "export_games --family Demo --output games.json",
    "import_games games.json --family Empty",
    "rebuild_totals",
    "backup copy.sqlite3",
    "restore copy.sqlite3",
    "score game.json",
    "draw --players 24 --games 6",
    "build_site site",
)


def measure(sizes: tuple[int, ...] = (10, 10_000)) -> Iterator[Measurement]:
    for games in sizes:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "game.json").write_text(json.dumps(_GAME))
            times = {line: _seconds(line.format(games=games), folder) for line in COMMANDS}
        for line in sorted(times, key=times.__getitem__, reverse=True):
            yield Measurement(f"{games:,} games: {line.split()[0]}", times[line], "s")


def _seconds(line: str, folder: str) -> float:
    """Times a command. `serve` is timed until it says that it is ready."""
    environment = os.environ | {
        "HANDFOOT_DATA_DIR": f"{folder}/data",
        "PYTHONPATH": str(Path.cwd()),
    }
    command = [sys.executable, "-m", "scorekeeper", *line.split()]
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        is_serving = line.startswith("serve") and process.stdout.readline()
        if not is_serving:
            process.communicate()
        taken = time.perf_counter() - start
        if is_serving:
            process.terminate()
            process.communicate()
    if process.returncode > 0:
        raise RuntimeError(f"`{line}` failed")
    return taken
