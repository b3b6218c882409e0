"""The answer to a request that found its worker's queue full."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response

from scorekeeper.web import errors
from scorekeeper.workers.pool import Busy

SECONDS_TO_RETRY = 3
_WILL_OPEN = "The site is busy with a long job. This page will open by itself when that is done."


class BusyWorkerMiddleware(MiddlewareMixin):
    """Has a page ask again by itself, and keeps a form to be sent again."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Busy):
            return None
        if request.method == "POST":
            response = errors.try_again(request, 503, "The site is busy with another long job.")
        else:
            response = errors.error_page(503, "One moment", _WILL_OPEN)
            response["Refresh"] = response["Retry-After"] = str(SECONDS_TO_RETRY)
        return logged_as_busy(request, response)


def logged_as_busy(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Logs a full queue as news. Left to Django, every 503 is logged as an error."""
    log_response("Busy: %s", request.path, request=request, response=response, level="info")
    return response
