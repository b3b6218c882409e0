"""Telling a phone that its form arrived, so that it can drop the draft: see `sent_drafts.js`."""

import re

from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

_SENDING_ID = re.compile(r"[a-z0-9]{1,32}")
_COOKIE_SECONDS = 600


class AnsweredDraftMiddleware(MiddlewareMixin):
    """Echoes a form's `sending_id` in a cookie, which outlasts a redirect, unless it failed."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if request.method == "POST" and response.status_code < 400:
            sending_id = request.POST.get("sending_id", "")
            if _SENDING_ID.fullmatch(sending_id):
                secure = request.is_secure()
                response.set_cookie(
                    "answered", sending_id, _COOKIE_SECONDS, secure=secure, samesite="Lax"
                )
        return response
