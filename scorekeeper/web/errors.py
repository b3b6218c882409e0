"""Error pages. None of them reads the database, which may be what went wrong."""

from contextlib import suppress

from django.core.exceptions import DisallowedHost, RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.middleware.csrf import get_token
from django.template.loader import render_to_string

_WITHDRAWN = (
    "Their link was withdrawn, or part of it is missing. Ask whoever sent it for a new one."
)


def error_page(status: int, heading: str, advice: str, **context: object) -> HttpResponse:
    page = render_to_string("error.html", {"heading": heading, "advice": advice, **context})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return error_page(400, "Too much at once", "Not saved. Go back, and send less.")
    if isinstance(exception, DisallowedHost):
        advice = "Whoever runs this site can add the name to its HANDFOOT_HOSTS setting."
        return error_page(400, "Not known by this address", advice)
    return error_page(400, "That didn't work", "The site couldn't read what was sent. Go back.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        404,
        "Nothing here for this phone",
        "The page is gone, or this phone hasn't joined. If a link was reset, ask for the new one.",
        offer_to_join=True,
        request=request,
    )


def rules_withdrawn() -> HttpResponse:
    return error_page(404, "These rules aren't shared", _WITHDRAWN)


def standings_withdrawn() -> HttpResponse:
    return error_page(404, "These standings aren't shared", _WITHDRAWN)


def broken_changes() -> HttpResponse:
    advice = "It was cut short, or made on another site. Change the values again."
    return error_page(400, "That link doesn't work", advice)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_page(
        403,
        "Not saved",
        "That page was too old, or cookies are off. Go back, reload it and try again.",
        request=request,
    )


def too_many(advice: str) -> HttpResponse:
    return error_page(429, "Please wait a little", advice)


def too_many_deals() -> HttpResponse:
    return too_many("A lot of games have been dealt from here in the last hour.")


def server_error(request: HttpRequest) -> HttpResponse:
    return try_again(request, 500, "Something went wrong on the site's side.")


def database_unavailable(request: HttpRequest) -> HttpResponse:
    return try_again(request, 503, "The site's storage is full or out of reach.")


def try_again(request: HttpRequest, status: int, cause: str) -> HttpResponse:
    """Draws an error page that keeps a posted form, to be sent again."""
    if request.method != "POST" or not getattr(request, "csrf_processing_done", False):
        return error_page(status, "Try again in a moment", f"{cause} Saved scores are safe.")
    kept: list[tuple[str, str]] = []
    with suppress(SuspiciousOperation, MultiPartParserError, UnreadablePostError):
        kept = [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name != "csrfmiddlewaretoken"
        ]
    advice = f"{cause} What you typed is kept on this page."
    return error_page(
        status, "Not saved", advice, resend=True, kept=kept, csrf_token=get_token(request)
    )
