"""Both loads on release 1.1.0, from git, on SQLite and on PostgreSQL.

That release needs `pip install waitress rjsmin rcssmin`.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from benchmarks.measurements import Measurement

RELEASE, COMMIT = "1.1.0", "3269e55"
# It takes at most 900 connections, and renews no request later than a second.
SIZES = {
    "load": {"tables": [100, 250], "idle_tables": 250, "idle_seconds": 5},
    "online_load": {},
}
_HERE = Path(__file__).parent
# These run unchanged beside that release's own benchmarks, which set its tables up.
_OURS = ("connection", "following", "games", "load", "online_load")
_SCRIPT = """
import importlib, json, sys
from benchmarks.postgres import on_postgres
from benchmarks.scratch_site import scratch_site
with scratch_site():
    for name, sizes in json.loads(sys.argv[1]).items():
        on_sqlite = list(importlib.import_module(f"benchmarks.{name}").measure(**sizes))
        for figure in (*on_sqlite, *on_postgres(name, **sizes)):
            print(json.dumps([figure.name, figure.value, figure.unit]))
"""


def measure(sizes: Mapping[str, object] = SIZES) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, COMMIT], cwd=_HERE.parent, check=True)
        shutil.unpack_archive(archive, folder)
        for name in _OURS:
            shutil.copy(_HERE / f"{name}.py", Path(folder, "benchmarks"))
        command = [sys.executable, "-c", _SCRIPT, json.dumps(sizes)]
        for line in subprocess.check_output(command, cwd=folder, text=True).splitlines():
            name, value, unit = json.loads(line)
            yield Measurement(f"{RELEASE}. {name}", value, unit)
