"""Turning the site's addresses into ones that work in any folder of any host."""

import re
from collections.abc import Container

from django.urls import reverse

_ADDRESS = re.compile(r' (href|src|action|data-[a-z-]+)="(/[^"#?]*)')


def in_build(url: str) -> str:
    """Returns an address of the site as one from the build's top, where the scorer's home is."""
    return url.removeprefix(reverse("no_family:home")).removeprefix("/")


def file_at(url: str) -> str:
    """Returns the path of the build's file for an address of the site."""
    return in_build(url) + "index.html" * url.endswith("/")


def relative(url: str, page_url: str) -> str:
    """Returns the way to `url` from the page at `page_url`. Both are addresses of the site."""
    return ("../" * in_build(page_url).count("/") or "./") + in_build(url)


def with_relative_addresses(html: str, page_url: str, files: Container[str]) -> str:
    """Rewrites a page's links. A data attribute is an address only if it leads to a file."""

    def rewrite(found: re.Match[str]) -> str:
        name, url = found.groups()
        if name.startswith("data-") and file_at(url) not in files:
            return found[0]
        return f' {name}="{relative(url, page_url)}'

    return _ADDRESS.sub(rewrite, html)
