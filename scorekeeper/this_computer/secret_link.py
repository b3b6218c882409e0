"""The only way into This computer: a link that lapses, which is traded for a cookie.

Both are signed with the site's key and stored nowhere, so no backup or export holds them.
"""

import datetime
from collections.abc import Mapping
from contextlib import suppress
from functools import wraps
from typing import Any

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from scorekeeper.access.decorators import View
from scorekeeper.web.errors import error_page

HOW_TO_OPEN = (
    "On the computer that runs the site, press This computer in the program's window, "
    "or open the link that the command “handfoot links --computer” prints."
)
_COOKIE, _LINK = "handfoot_computer", "link to this computer"
_LIFE = datetime.timedelta(days=1)


def secret_link(site: str, life: datetime.timedelta = _LIFE) -> str:
    """Returns a new link. Its secret is in the fragment, which stays out of logs."""
    return f"{site}{reverse('this_computer:open')}#{_sign(_LINK, life)}"


def is_good_link(link_or_secret: str) -> bool:
    return _is_good(_LINK, link_or_secret.rpartition("#")[2].strip())


def is_admitted(cookies: Mapping[str, str]) -> bool:
    return _is_good(_COOKIE, cookies.get(_COOKIE, ""))


def admit(response: HttpResponseBase) -> None:
    response.set_cookie(
        _COOKIE,
        _sign(_COOKIE, _LIFE),
        _LIFE,
        path=reverse("this_computer:page"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def shut_out(response: HttpResponseBase) -> None:
    response.delete_cookie(_COOKIE, path=reverse("this_computer:page"), samesite="Lax")


def computer_view(view: View) -> View:
    """Opens a view to a browser that has opened the link. Any other gets 404."""

    @wraps(view)
    @never_cache
    def gate(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not is_admitted(request.COOKIES):
            return error_page(404, "This page needs its link", HOW_TO_OPEN)
        return view(request, **kwargs)

    return gate


def _sign(purpose: str, life: datetime.timedelta) -> str:
    return Signer(salt=purpose, sep=".").sign(str(int((timezone.now() + life).timestamp())))


def _is_good(purpose: str, signed: str) -> bool:
    with suppress(BadSignature):
        return int(Signer(salt=purpose, sep=".").unsign(signed)) > timezone.now().timestamp()
    return False
