"""What a phone remembers in plain cookies: its text size, and the family and game it last opened.

None of it is a credential, so whoever uses an id from here checks access first.
"""

import datetime

from django.http import HttpRequest, HttpResponseBase

from scorekeeper.access.cookies import set_private_cookie
from scorekeeper.web.middleware import Handler

TEXT_SIZES = ("normal", "large", "larger", "largest")
_PREFIX = "handfoot_last_"
_LIFE = datetime.timedelta(days=365)


def text_size(request: HttpRequest | None) -> str:
    chosen = request.COOKIES.get(f"{_PREFIX}text_size") if request else None
    return chosen if chosen in TEXT_SIZES else TEXT_SIZES[0]


def last_id(request: HttpRequest, name: str) -> int | None:
    """Returns the id of the "family" or the "game" that this phone last opened."""
    kept = request.COOKIES.get(_PREFIX + name, "")
    return int(kept) if kept.isdecimal() and len(kept) < 10 else None


def remember(response: HttpResponseBase, name: str, value: object) -> None:
    set_private_cookie(response, _PREFIX + name, str(value), _LIFE)


def remember_place(get_response: Handler) -> Handler:
    """Middleware that notes the family or game of each page, for the tabs to lead back to."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        family, game = getattr(request, "family", None), getattr(request, "game", None)
        place = {"family": family.pk} if family else {}
        # Only a board counts: polls don't, and nor does looking up an old game.
        if game and request.resolver_match and request.resolver_match.view_name == "games:board":
            place = {"family": game.family_id} | ({"game": game.pk} if game.is_open else {})
        for name, pk in place.items():
            if last_id(request, name) != pk:
                remember(response, name, pk)
        return response

    return middleware
