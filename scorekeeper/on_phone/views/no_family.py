"""The scorer's pages. They are the same for every phone, until its games move into a family."""

from functools import partial
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.access import credentials, rate_limits
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.families.first_family import may_start_a_family
from scorekeeper.families.forms import NewFamilyForm
from scorekeeper.models import Family
from scorekeeper.on_phone.moving import move_games
from scorekeeper.on_phone.no_family_pages import scorer_tabs, site_scorer
from scorekeeper.on_phone.own_rules_page import own_rules_context
from scorekeeper.store.changes import Refused
from scorekeeper.transfer.views import transfer_pool
from scorekeeper.workers.site_pool import workers_in_use


@require_safe
def home(request: Request) -> HttpResponse:
    return _page(request, "home")


@require_safe
def new_game(request: Request) -> HttpResponse:
    scorer = site_scorer()
    return render(request, "games/new.html", {"scorer": scorer, "form": scorer.form})


@require_safe
def game(request: Request, key: str) -> HttpResponse:
    """Draws the page for any game by the rules whose digest is `key`."""
    return _page(request, "game", **site_scorer().game_context(key))


@require_safe
def our_rules(request: Request) -> HttpResponse:
    return _page(request, "our_rules", **own_rules_context(site_scorer()))


@require_safe
def file(request: Request) -> HttpResponse:
    return _page(request, "file")


@require_safe
def choose_family(request: Request) -> HttpResponse:
    form = NewFamilyForm() if may_start_a_family() else None
    return _page(request, "move", families=credentials.joined_families(request), form=form)


@family_view
@require_POST
def move_in(request: Request, family: Family) -> HttpResponse:
    """Takes a phone's games as a file, and answers with where each now is, or with questions."""
    if "file" not in request.FILES:
        return _refusal("No games were sent.")
    if not rate_limits.UPLOADS.allow(request):
        return _refusal("That is a lot of tries in one hour. Please wait a little.", status=429)
    content = request.FILES["file"].read()  # type: ignore[union-attr]
    others = credentials.joined_families(request)
    answers = request.POST.urlencode()
    move = partial(
        move_games, family=family, content=content, answers=answers, other_families=others
    )
    try:
        moved = transfer_pool.call(move) if workers_in_use() else move()
    except Refused as refusal:
        return _refusal(str(refusal))
    return JsonResponse(moved)


def _refusal(message: str, status: int = 422) -> JsonResponse:
    return JsonResponse({"refusal": message}, status=status)


def _page(request: Request, name: str, /, **context: Any) -> HttpResponse:
    rules_url = context.get("links", {}).get("rules")
    request.tabs = scorer_tabs("Score", more=reverse("navigation:more"), rules_url=rules_url)
    return render(request, f"on_phone/no_family/{name}.html", {"scorer": site_scorer(), **context})
