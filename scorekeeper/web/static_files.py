"""The static files as they are served. scripts/build_static.js writes the scripts and styles."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders


def served(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


def with_imports(names: Iterable[str]) -> set[str]:
    """Returns these static files' names, and those of all that they import."""
    wanted, found = set(names), set[str]()
    while wanted:
        found |= wanted
        wanted = {other for name in wanted for other in _imports().get(name, ())} - found
    return found


@cache
def _imports() -> dict[str, list[str]]:
    """Returns esbuild's list of what each of its outputs imports."""
    return dict(json.loads((settings.ASSETS_DIR / "static/dist/imports.json").read_bytes()))
