"""The pages that a member's phone keeps, to open in place of the site's own."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.access.decorators import Request, family_view
from scorekeeper.games.new_game import NewGameForm
from scorekeeper.games.pages import blank_game_context
from scorekeeper.models import Family
from scorekeeper.navigation.place import Place
from scorekeeper.navigation.preferences import TEXT_SIZES, text_size
from scorekeeper.navigation.tabs import tabs
from scorekeeper.on_phone.kit import Kit
from scorekeeper.store.rule_choices import rule_choices


@family_view
@require_safe
def kit(request: Request, family: Family) -> HttpResponse:
    return JsonResponse(Kit(family).as_dict(text_size(request)))


@family_view
@require_safe
def home(request: Request, family: Family) -> HttpResponse:
    return _page(request, "on_phone/out_of_reach/home.html", family=family)


@family_view
@require_safe
def new_game(request: Request, family: Family) -> HttpResponse:
    form = NewGameForm(None, rule_choices(family), family)
    return _page(request, "games/new.html", family=family, form=form, is_kept=True)


@family_view
@require_safe
def more(request: Request, family: Family) -> HttpResponse:
    return _page(request, "navigation/more.html", place=Place(family, None), sizes=TEXT_SIZES)


@family_view
@require_safe
def game(request: Request, family: Family, key: str) -> HttpResponse:
    """The page on which the phone opens its copy of any game whose rules have the digest `key`."""
    kit = Kit(family)
    links = {"home": family.get_absolute_url()}
    if source := kit.source_of(key):
        links["rules"] = url = source.url("reference:rules")
        request.tabs = [replace(t, url=url) if t.label == "Rules" else t for t in tabs(request)]
    profile = (source or kit.usual_source).profile
    context = blank_game_context(profile, family_id=family.pk, links=links)
    return _page(request, "games/game.html", **context)


def _page(request: Request, template: str, /, **context: Any) -> HttpResponse:
    # A message that is waiting is for the next page that the user opens, and only once.
    return render(request, template, {**context, "messages": ()})
