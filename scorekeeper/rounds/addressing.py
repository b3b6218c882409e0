"""Sends a save to the side that it was meant for, and a declaration to its game.

An address holds row ids, which can come to mean another game: when a family moves by export, or
a database is replaced by hand. So a save also carries the uids of its game and side.
"""

from functools import wraps
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from scorekeeper.access import credentials
from scorekeeper.access.decorators import View
from scorekeeper.models import Game, Side


def following_uids(view: View) -> View:
    """Calls a slot's view with the ids that the posted uids have now, or answers 404.

    It goes outside `game_view`, which then checks access to the game that was found.
    """

    @wraps(view)
    def follow(
        request: HttpRequest, game_id: int, round_number: int, side_id: int
    ) -> HttpResponseBase:
        if _address_holds(request, game_id, side_id):
            return view(request, game_id=game_id, round_number=round_number, side_id=side_id)
        game_uid, side_uid = _posted(request, "game_uid"), _posted(request, "side_uid")
        game = _game_meant(request, game_id, Game.objects.filter(uid=game_uid, sides__uid=side_uid))
        side = get_object_or_404(game.sides, uid=side_uid)
        response = view(request, game_id=side.game_id, round_number=round_number, side_id=side.pk)
        if (side.game_id, side.pk) != (game_id, side_id) and isinstance(response, JsonResponse):
            response["Content-Location"] = reverse(
                "rounds:entry", args=[side.game_id, round_number, side.pk]
            )
            response["Handfoot-Family"] = game.family_id
        return response

    return follow


def following_game_uid(view: View) -> View:
    """Does for a view of a whole game what `following_uids` does for a slot's."""

    @wraps(view)
    def follow(request: HttpRequest, game_id: int) -> HttpResponseBase:
        if "game_uid" in request.POST:
            games = Game.objects.filter(uid=_posted(request, "game_uid"))
            game_id = _game_meant(request, game_id, games).pk
        return view(request, game_id=game_id)

    return follow


def _address_holds(request: HttpRequest, game_id: int, side_id: int) -> bool:
    """True if the posted uids are those at the address. A save from release 1.0.0 has none."""
    if not (request.POST.get("game_uid") or request.POST.get("side_uid")):
        return True
    uids = Side.objects.filter(pk=side_id, game=game_id).order_by().values_list("game__uid", "uid")
    return (_posted(request, "game_uid"), _posted(request, "side_uid")) in uids


def _game_meant(request: HttpRequest, game_id: int, games: QuerySet[Game]) -> Game:
    """Picks the one of `games` that is at the address, or else in one of the phone's families."""
    if at_address := games.filter(pk=game_id).first():
        return at_address
    elsewhere = games.filter(family__in=credentials.joined_families(request))
    # Two of this phone's families may have imported the game. Then neither is sure to be right.
    if len(elsewhere) != 1:
        raise Http404
    return elsewhere[0]


def _posted(request: HttpRequest, name: str) -> UUID:
    try:
        return UUID(request.POST.get(name, ""))
    except ValueError:
        raise Http404 from None
