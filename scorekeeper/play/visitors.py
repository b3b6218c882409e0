"""Knows a browser again by a cookie of its own, with no sign-up."""

import hashlib
import secrets
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase

from scorekeeper.access.cookies import set_private_cookie
from scorekeeper.access.decorators import View
from scorekeeper.models import Practice

COOKIE = "handfoot_practice"


def key_of(request: HttpRequest) -> str:
    return hashlib.sha256(request.COOKIES[COOKIE].encode()).hexdigest()


def practice_of(request: HttpRequest) -> Practice | None:
    return Practice.objects.select_related("game").filter(key=key_of(request)).first()


def with_visitor(view: View) -> View:
    """Gives the browser its cookie before it deals, so that two quick taps are one visitor's."""

    @wraps(view)
    def remember(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        secret = request.COOKIES.get(COOKIE) or secrets.token_urlsafe(24)
        request.COOKIES[COOKIE] = secret
        response = view(request, *args, **kwargs)
        set_private_cookie(response, COOKIE, secret, Practice.LIFE)
        return response

    return remember
