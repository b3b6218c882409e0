"""The scripts, styles and pictures that a static build's pages need."""

import re
from collections.abc import Iterable

from django.conf import settings

from scorekeeper.on_phone.static_build.addresses import in_build
from scorekeeper.web.static_files import served, with_imports


def assets_of(pages: Iterable[str]) -> dict[str, bytes]:
    """Returns the static files that the pages name, and all that those import, by address."""
    named = re.compile(re.escape(settings.STATIC_URL) + r"([\w./-]+)")
    names = with_imports(name for page in pages for name in named.findall(page))
    return {in_build(settings.STATIC_URL) + name: served(name) for name in names}
