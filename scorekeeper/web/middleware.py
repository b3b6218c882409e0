"""Middleware for compression, security headers and database errors."""

import logging
from collections.abc import Callable
from contextlib import suppress

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin

from scorekeeper.web import errors

logger = logging.getLogger(__name__)

SITE_HEADER = "Handfoot-Site"
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'; img-src 'self' blob:"
)
_TEXT = ("text/", "application/json", "image/svg")
Handler = Callable[[HttpRequest], HttpResponseBase]


class CompressTextMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code == 206 or not response.get("Content-Type", "").startswith(_TEXT):
            return response
        return super().process_response(request, response)


def strict_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.setdefault("Cache-Control", "private, no-cache")
        # Phones act only on replies with this mark. A host that the site doesn't know gets none,
        # since that refusal says nothing about the phone or its scores.
        with suppress(DisallowedHost):
            request.get_host()
            response[SITE_HEADER] = "1"
        return response

    return middleware


class DatabaseErrorMiddleware(MiddlewareMixin):
    """Answers with a 503 page when the disk is full or the database has gone away."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError | InterfaceError):
            return None
        logger.error("The database failed: %s", exception)
        return errors.database_unavailable(request)
