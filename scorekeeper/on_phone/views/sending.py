"""Where a phone sends the steps in its outbox. Scores go to the entry form."""

import json
from functools import partial
from typing import TypeVar

from django.http import HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from rules.validation import FrozenModel, RulesError
from scorekeeper.access import rate_limits
from scorekeeper.access.credentials import Role, joined_families
from scorekeeper.access.decorators import Request, family_view, game_view
from scorekeeper.models import Family, Game
from scorekeeper.on_phone import actions
from scorekeeper.on_phone.moving import move_games
from scorekeeper.on_phone.rematches import MayBeTheSame
from scorekeeper.on_phone.sent import BegunGame, Declaration
from scorekeeper.rounds.addressing import following_game_uid
from scorekeeper.store.changes import Refused
from scorekeeper.transfer.views import transfer_pool
from scorekeeper.workers.site_pool import workers_in_use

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


@family_view
@require_POST
def move_in(request: Request, family: Family) -> HttpResponse:
    """Takes a phone's games as a file, and answers with where each now is, or with questions."""
    if "file" not in request.FILES:
        return _not_moved("No games were sent.")
    if not rate_limits.UPLOADS.allow(request):
        return _not_moved("That is a lot of tries in one hour. Please wait a little.", status=429)
    move = partial(
        move_games,
        family=family,
        content=request.FILES["file"].read(),  # type: ignore[union-attr]
        answers=request.POST.urlencode(),
        other_families=joined_families(request),
    )
    try:
        return JsonResponse(transfer_pool.call(move) if workers_in_use() else move())
    except Refused as refusal:
        return _not_moved(str(refusal))


def _not_moved(why: str, status: int = 422) -> HttpResponse:
    """The phone doesn't try again by itself, since each try counts as an upload."""
    return JsonResponse({"saved": False, "asks": True, "why": why}, status=status)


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
