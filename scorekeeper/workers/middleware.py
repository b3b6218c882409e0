"""The answer to a request that found its worker's queue full."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from scorekeeper.web import errors
from scorekeeper.workers.pool import Busy

SECONDS_TO_RETRY = 3


class BusyWorkerMiddleware(MiddlewareMixin):
    """Has a page ask again by itself, and keeps a form to be sent again."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Busy):
            return None
        if request.method == "POST":
            return errors.try_again(request, 503, "The site is busy with another long job.")
        advice = (
            "The site is busy with a long job. This page will open by itself when that is done."
        )
        response = errors.error_page(503, "One moment", advice)
        response["Refresh"] = response["Retry-After"] = str(SECONDS_TO_RETRY)
        return response
