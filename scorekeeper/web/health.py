"""Noticing that the database is damaged or gone, and saying so."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from scorekeeper.hosting import damage
from scorekeeper.hosting.sqlite_files import is_damage, live_file
from scorekeeper.web import errors

logger = logging.getLogger(__name__)


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    if connection.vendor == "sqlite" and damage.known_report():
        advice = (
            "The database is damaged. DAMAGED.txt in the data folder names the last good backup.\n"
        )
        return HttpResponse(advice, content_type="text/plain", status=503)
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return HttpResponse("ok\n", content_type="text/plain")


class DatabaseFileMiddleware:
    """Answers with a 503 page when SQLite's file is damaged, or is no longer the one it opened.

    SQLite goes on writing to a deleted file without complaint, and all of that is lost when the
    site stops. So no write is acknowledged then. Pages are still read, if they can be.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response
        self.file = live_file()
        self.opened = _identity(self.file) if connection.vendor == "sqlite" else None

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        # Asked again, since the file may have gone while the view ran.
        if request.method == "POST" and response.status_code < 400 and self._is_gone():
            return errors.database_unavailable(request)
        return response

    def process_view(self, request: HttpRequest, view: Any, *_: Any) -> HttpResponse | None:
        if (request.method == "POST" or view is healthz) and self._is_gone():
            return errors.database_unavailable(request)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not is_damage(exception.__cause__):
            return None
        logger.critical(damage.known_report() or damage.report(exception))
        return errors.database_unavailable(request)

    def _is_gone(self) -> bool:
        if self.opened is None or _identity(self.file) == self.opened:
            return False
        logger.critical(
            "THE DATABASE IS GONE: %s was deleted, moved or replaced, so nothing is being saved. "
            "Put it back, or stop the site and restore a backup.",
            self.file,
        )
        return True


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
