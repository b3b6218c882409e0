"""Requests straight into the WSGI application, with all its middleware and no test client."""

import io
from collections.abc import Mapping
from functools import cache
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode
from wsgiref.util import setup_testing_defaults

from django.core.handlers.wsgi import WSGIHandler

_application = cache(WSGIHandler)


class Visitor:
    """A phone that has joined by `invitation`."""

    def __init__(self, invitation: str) -> None:
        self.application = _application()
        self.cookies = SimpleCookie()
        self.request("/join/")
        self.request("/join/", {"invitation": invitation}, expect=302)

    def request(
        self,
        url: str,
        form: dict[str, Any] | None = None,
        expect: int = 200,
        headers: Mapping[str, str] | None = None,
    ) -> bytes:
        """Sends a GET, or with `form` a POST."""
        path, _, query = url.partition("?")
        environ: dict[str, Any] = {
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "HTTP_COOKIE": "; ".join(f"{name}={c.value}" for name, c in self.cookies.items()),
        }
        for name, value in (headers or {}).items():
            environ[f"HTTP_{name.upper().replace('-', '_')}"] = value
        if form is not None:
            body = urlencode(form).encode()
            environ |= {
                "REQUEST_METHOD": "POST",
                "CONTENT_TYPE": "application/x-www-form-urlencoded",
                "CONTENT_LENGTH": str(len(body)),
                "HTTP_X_CSRFTOKEN": self.cookies["csrftoken"].value,
                "wsgi.input": io.BytesIO(body),
            }
        setup_testing_defaults(environ)
        response = self.application(environ, lambda *_: io.BytesIO().write)
        content = b"".join(response)
        response.close()
        if response.status_code != expect:
            raise RuntimeError(f"{url} answered {response.status_code}, not {expect}")
        self.cookies.update(response.cookies)
        return bytes(content)
