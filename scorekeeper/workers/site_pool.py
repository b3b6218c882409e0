"""Running one of the site's functions, or a whole view, in a worker."""

import io
import threading
from collections.abc import Callable
from functools import cache, partial, wraps
from typing import Any

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse

from scorekeeper.access.decorators import View
from scorekeeper.workers.pool import Arguments, Result, WorkerPool


def workers_in_use() -> bool:
    """True in a server's threads. A command, or a worker itself, has no other thread to hold up."""
    return bool(settings.USE_WORKERS) and threading.current_thread() is not threading.main_thread()


def load_views() -> None:
    """Imports every view and indexes the routes, which Django would leave to the first request."""
    reverse("healthz")


class SiteWorkerPool(WorkerPool):
    """One worker that has the site's code, and a connection of its own to the database."""

    def __init__(self, *, max_jobs: int, timeout: float, max_idle: float | None = None) -> None:
        super().__init__(
            max_jobs=max_jobs, max_wait=15, timeout=timeout, max_idle=max_idle, prepare=django.setup
        )

    def call(
        self,
        function: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        return super().call(_with_fresh_connection, partial(function, *args, **kwargs))

    def start(self, first_job: Callable[[], object] = load_views) -> None:
        if workers_in_use():
            super().start(first_job)

    def answers(self, view: View) -> View:
        """Decorates a slow view, so that the worker answers its requests. It takes no uploads.

        The worker starts from the URL, so whatever led up to the view happens there again.
        """

        @wraps(view)
        def forward(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if not workers_in_use():
                return view(request, *args, **kwargs)
            environ = {key: value for key, value in request.META.items() if isinstance(value, str)}
            return self.call(_answer, environ, request.POST.urlencode().encode())

        return forward


def _with_fresh_connection(job: Callable[[], Result]) -> Result:
    close_old_connections()
    return job()


_application = cache(WSGIHandler)


def _answer(environ: dict[str, Any], form: bytes) -> HttpResponse:
    """Runs a request through the site, and returns its response with the whole body in it."""
    environ |= {
        "CONTENT_TYPE": "application/x-www-form-urlencoded",
        "CONTENT_LENGTH": str(len(form)),
        "wsgi.input": io.BytesIO(form),
    }
    response = _application()(environ, lambda *_: io.BytesIO().write)
    # This reads the response, and closes it.
    whole = HttpResponse(response, status=response.status_code, headers=response.headers)
    whole.cookies = response.cookies
    return whole
