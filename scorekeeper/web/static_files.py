"""Serves our scripts and styles without their comments and spaces, so there is no build step."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import zopfli.gzip
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rcssmin import cssmin
from rjsmin import jsmin

from scorekeeper.web.bundles import bundle
from scorekeeper.web.middleware import Handler

_TYPES = {".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8"}
_IMPORT = re.compile(rb"""["'](\.\.?/[\w./-]+\.js)["']""")


@cache
def minified(path: Path) -> bytes:
    """Returns a static file as it is served. A `*.bundle.js` comes with all that it imports."""
    if path.suffix not in _TYPES:
        return path.read_bytes()
    text = bundle(path) if path.name.endswith(".bundle.js") else path.read_text(encoding="utf-8")
    small: str = jsmin(text) if path.suffix == ".js" else cssmin(text)
    return small.encode()


@cache
def _gzipped(content: bytes) -> bytes:
    """Packs a file once, and tighter than the middleware can afford to for every request."""
    # Splitting into blocks would be many times slower, for a few bytes.
    packed: bytes = zopfli.gzip.compress(content, numiterations=1, blocksplitting=0)
    return packed


def with_imports(names: Iterable[str]) -> set[str]:
    """Returns these static files' names, and those of all that they import as they are served."""
    wanted, found = set(names), set[str]()
    while wanted:
        name = wanted.pop()
        found.add(name)
        script = minified(settings.STATICFILES_DIRS[0] / name) if name.endswith(".js") else b""
        for imported in _IMPORT.findall(script):
            wanted.add(posixpath.normpath(f"{posixpath.dirname(name)}/{imported.decode()}"))
        wanted -= found
    return found


@cache
def _by_address(folder: Path, prefix: str) -> dict[str, Path]:
    return {
        f"{prefix}{path.relative_to(folder).as_posix()}": path
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


def middleware(get_response: Handler) -> Handler:
    """Answers for scripts and styles. WhiteNoise has the rest, and all of them when debugging."""
    if settings.DEBUG:
        raise MiddlewareNotUsed
    files = _by_address(settings.STATICFILES_DIRS[0], settings.STATIC_URL)
    headers = {
        "Cache-Control": f"max-age={settings.WHITENOISE_MAX_AGE}, public",
        "Vary": "Accept-Encoding",
    }

    def serve(request: HttpRequest) -> HttpResponseBase:
        path = files.get(request.path_info)
        if path is None or request.method != "GET":
            return get_response(request)
        content = minified(path)
        response = HttpResponse(content, content_type=_TYPES[path.suffix], headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.content = _gzipped(content)
            response["Content-Encoding"] = "gzip"
        # Without it, waitress closes the connection.
        response["Content-Length"] = len(response.content)
        return response

    return serve
