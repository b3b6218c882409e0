"""The scorer's pages. They are the same for every phone, until its games move into a family."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from scorekeeper.access import credentials
from scorekeeper.access.decorators import Request
from scorekeeper.families.first_family import may_start_a_family
from scorekeeper.families.forms import NewFamilyForm
from scorekeeper.on_phone.no_family_pages import scorer_tabs, site_scorer
from scorekeeper.on_phone.own_rules_page import own_rules_context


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
@ensure_csrf_cookie
def choose_family(request: Request) -> HttpResponse:
    form = NewFamilyForm() if may_start_a_family() else None
    return _page(request, "move", families=credentials.joined_families(request), form=form)


def _page(request: Request, name: str, /, **context: Any) -> HttpResponse:
    rules_url = context.get("links", {}).get("rules")
    request.tabs = scorer_tabs("Score", more=reverse("navigation:more"), rules_url=rules_url)
    return render(request, f"on_phone/no_family/{name}.html", {"scorer": site_scorer(), **context})
