"""The static files that the service worker keeps: those of the pages that open with no site."""

import re
from collections.abc import Iterator
from functools import cache

from django.template import Engine

from scorekeeper.web.static_files import with_imports

HTMX = "django_htmx/htmx-2.min.js"
KEPT_TEMPLATES = (
    *("error.html", "games/game.html", "reference/rules.html"),
    *("offline/home.html", "offline/new.html"),
    *("scorer/file.html", "scorer/game.html", "scorer/home.html", "scorer/new.html"),
)
_STATIC = re.compile(r"""{% static ["']([^"']+\.(?:css|js|svg))["'] %}""")
_TEMPLATE = re.compile(r"""{% (?:extends|include) ["']([^"']+)["']""")


@cache
def kept_assets() -> list[str]:
    """Leaves out bundles. Each is large, so it is kept only along with a page that loads it."""
    names = with_imports(name for template in KEPT_TEMPLATES for name in _named_by(template))
    return [*sorted(name for name in names if not name.endswith(".bundle.js")), HTMX]


def _named_by(template: str) -> Iterator[str]:
    source = Engine.get_default().get_template(template).source
    yield from _STATIC.findall(source)
    for other in _TEMPLATE.findall(source):
        yield from _named_by(other)
