"""Where a phone sends a game's start and its declarations. Its scores go to the entry form."""

import json
from typing import TypeVar

from django.http import HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from rules.validation import FrozenModel, RulesError
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, family_view, game_view
from scorekeeper.models import Family, Game
from scorekeeper.on_phone import actions
from scorekeeper.on_phone.rematches import MayBeTheSame
from scorekeeper.on_phone.sent import BegunGame, Declaration
from scorekeeper.rounds.addressing import following_game_uid
from scorekeeper.store.changes import Refused

Sent = TypeVar("Sent", bound=FrozenModel)


@family_view
@require_POST
def start(request: Request, family: Family) -> HttpResponse:
    try:
        game, sides = actions.take_game(family=family, begun=_read(request, BegunGame))
    except (RulesError, Refused) as refusal:
        return _not_done(refusal)
    on_site = {
        "url": game.get_absolute_url(),
        "uid": game.uid,
        "sides": [side and {"id": side.pk, "uid": side.uid} for side in sides],
    }
    return JsonResponse({"saved": True, "game": on_site})


@following_game_uid
@game_view(Role.MEMBER)
@require_POST
def declare(request: Request, game: Game) -> HttpResponse:
    try:
        game = actions.take_declaration(game=game, declared=_read(request, Declaration))
    except (RulesError, Refused) as refusal:
        return _not_done(refusal)
    return JsonResponse({"saved": True, "version": game.version})


def _read(request: Request, model: type[Sent]) -> Sent:
    try:
        sent = json.loads(request.POST.get("step", ""))
    except (ValueError, RecursionError):
        sent = None
    return model.load(sent)


def _not_done(refusal: Exception) -> HttpResponse:
    """The phone keeps it and tries again, since what stood in its way may pass."""
    status = 409 if isinstance(refusal, Refused) else 422
    reply = {"saved": False, "asks": False, "why": str(refusal)}
    if isinstance(refusal, MayBeTheSame):
        reply["may_be"] = refusal.game.uid
    if isinstance(refusal, actions.RulesChanged):
        reply["rules_changed"] = True
    return JsonResponse(reply, status=status)
