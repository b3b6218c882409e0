"""The scripts, styles and pictures that a static build's pages need."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings

from scorekeeper.static_site.addresses import in_build
from scorekeeper.web.static_files import minified

_IMPORT = re.compile(rb"""["'](\.\.?/[\w./-]+\.js)["']""")


def assets_of(pages: Iterable[str]) -> dict[str, bytes]:
    """Returns the static files that the pages name, and all that those import, by address."""
    named = re.compile(re.escape(settings.STATIC_URL) + r"([\w./-]+)")
    wanted = {name for page in pages for name in named.findall(page)}
    found: dict[str, bytes] = {}
    while wanted:
        name = wanted.pop()
        path: Path = settings.STATICFILES_DIRS[0] / name
        found[name] = minified(path)
        for imported in _IMPORT.findall(found[name]) if path.suffix == ".js" else ():
            wanted.add(posixpath.normpath(f"{posixpath.dirname(name)}/{imported.decode()}"))
        wanted -= found.keys()
    return {in_build(settings.STATIC_URL) + name: content for name, content in found.items()}
