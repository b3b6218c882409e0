"""A static build: the size of its first screen, and of all that a phone keeps."""

import gzip
import posixpath
import re
import time
from collections.abc import Iterator, Mapping

from benchmarks.measurements import Measurement
from scorekeeper.on_phone.static_build.build import build_files
from scorekeeper.on_phone.static_build.site import StaticSite

MOST_KB = 35
# The icon for the home screen is fetched only to install.
_NAMED = re.compile(r'<(?:script|link(?! rel="apple-touch-icon"))[^>]* (?:src|href)="([^"]+)"')
_IMPORTED = re.compile(r'(?:from|import)\s*"(\.[^"]+\.js)"')


def first_screen_kb(files: Mapping[str, bytes]) -> float:
    """Adds up index.html, what it names and what that imports, each gzipped."""
    needed, sizes = {"index.html"}, {}
    while needed:
        path = needed.pop()
        sizes[path] = len(gzip.compress(files[path], 6))
        pattern = _NAMED if path.endswith(".html") else _IMPORTED
        for address in pattern.findall(files[path].decode()):
            needed.add(posixpath.normpath(posixpath.join(posixpath.dirname(path), address)))
        needed -= sizes.keys()
    return sum(sizes.values()) / 1000


def measure() -> Iterator[Measurement]:
    start = time.perf_counter()
    files = build_files(StaticSite.of(None))
    yield Measurement("A static build", time.perf_counter() - start, "s", limit=10)
    yield Measurement("Its first screen, compressed", first_screen_kb(files), "KB", limit=MOST_KB)
    whole = sum(len(gzip.compress(content, 6)) for content in files.values())
    yield Measurement("All of it, compressed", whole / 1000, "KB")
