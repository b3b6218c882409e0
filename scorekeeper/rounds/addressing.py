"""Sends a save to the side that it was meant for.

An address holds row ids, which can come to mean another game: when a family moves by export, or
a database is replaced by hand. So a save also carries the uids of its game and side.
"""

from functools import wraps

from django import forms
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.urls import reverse

from scorekeeper.models import Side
from scorekeeper.web import credentials
from scorekeeper.web.access import View


class UidsForm(forms.Form):
    game_uid = forms.UUIDField()
    side_uid = forms.UUIDField()


def following_uids(view: View) -> View:
    """Calls a slot's view with the ids that the posted uids have now, or answers 404.

    It goes outside `game_view`, which then checks access to the game that was found. A save from
    release 1.0.0 has no uids, and goes by its address.
    """

    @wraps(view)
    def follow(
        request: HttpRequest, game_id: int, round_number: int, side_id: int
    ) -> HttpResponseBase:
        if not any(request.POST.get(name) for name in UidsForm.base_fields):
            return view(request, game_id=game_id, round_number=round_number, side_id=side_id)
        side = _side_meant(request, game_id)
        response = view(request, game_id=side.game_id, round_number=round_number, side_id=side.pk)
        if (side.game_id, side.pk) != (game_id, side_id) and isinstance(response, JsonResponse):
            response["Content-Location"] = reverse(
                "rounds:entry", args=[side.game_id, round_number, side.pk]
            )
            response["Handfoot-Family"] = side.game.family_id
        return response

    return follow


def _side_meant(request: HttpRequest, game_id: int) -> Side:
    form = UidsForm(request.POST)
    if not form.is_valid():
        raise Http404
    uids = form.cleaned_data
    sides = Side.objects.filter(uid=uids["side_uid"], game__uid=uids["game_uid"])
    if at_address := sides.filter(game=game_id).first():
        return at_address
    # Two of this phone's families may have imported the game. Then neither is sure to be right.
    elsewhere = sides.filter(game__family__in=credentials.joined_families(request))
    if len(elsewhere) != 1:
        raise Http404
    return elsewhere[0]
