"""Turning the site's addresses into ones that work in any folder of any host."""

import posixpath
import re
from collections.abc import Container

from django.urls import reverse

_ADDRESS = re.compile(r' (href|src|action|data-[a-z-]+)="(/[^"#?]*)')


def in_build(url: str) -> str:
    """Returns an address of the site as one from the build's top, where the scorer's home is."""
    return url.removeprefix(reverse("scorer:home")).removeprefix("/")


def file_at(address: str) -> str:
    return address if posixpath.basename(address) else f"{address}index.html"


def with_relative_addresses(html: str, address: str, files: Container[str]) -> str:
    """Rewrites the page at `address`. A data attribute is an address only if it leads to a file."""
    up = "../" * address.count("/") or "./"

    def rewrite(found: re.Match[str]) -> str:
        name, target = found[1], in_build(found[2])
        if name.startswith("data-") and file_at(target) not in files:
            return found[0]
        return f' {name}="{up}{target}'

    return _ADDRESS.sub(rewrite, html)
