"""Finds what a URL names and checks who is asking. An outsider gets 404.

Every private view passes through here. It gets the family, game or rules in place of its id, and
fetches anything else through that.
"""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django_htmx.middleware import HtmxDetails

import rules
from scorekeeper.access import credentials
from scorekeeper.access.credentials import Role
from scorekeeper.access.overrides import BadOverrides
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.models import Family, Game, HouseRules, Night, OnlineTable, TableVisit
from scorekeeper.web import errors

View = Callable[..., HttpResponseBase]


class Request(HttpRequest):
    """A request whose access has been checked. The base template picks its tabs from these."""

    htmx: HtmxDetails
    role: Role
    tabs: Sequence[object]
    family: Family
    game: Game
    night: Night
    # At an online table. None for a member who is only looking.
    visit: TableVisit | None
    # For templates: the functions of `credentials`, bound to this phone and game.
    may_follow: Callable[[], bool]
    may_see_night: Callable[[], bool]
    online_table: Callable[[], OnlineTable | None]


def family_view(view: View, *, even_deleted: bool = False) -> View:
    """Opens a view to a family's members. The route has `family_id`."""

    @wraps(view)
    def gate(request: Request, family_id: int, **kwargs: Any) -> HttpResponseBase:
        family = get_object_or_404(Family, pk=family_id)
        if not credentials.is_member(request, family):
            raise Http404
        if family.deleted_at and not even_deleted:
            return redirect("families:deleted", family.pk)
        credentials.renew_memberships(request)
        request.role, request.family = Role.MEMBER, family
        return view(request, family, **kwargs)

    return gate


def deleted_family_view(view: View) -> View:
    """Opens a view to members, even in the days when a deletion can be taken back."""
    return family_view(view, even_deleted=True)


def game_view(least: Role, *, polled: bool = False) -> Callable[[View], View]:
    """Opens a view to that role in a game, and those above it. The route has `game_id`.

    A view that is polled renews no credential.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def gate(request: Request, game_id: int, **kwargs: Any) -> HttpResponseBase:
            game = Game.objects.select_related("family").filter(pk=game_id).first()
            if game is None:
                return _back_to_night_or_404(request, game_id, polled=polled)
            role = credentials.role_in(request, game, renewing=not polled)
            if role < least or game.family.deleted_at:
                raise Http404
            request.role, request.game = role, game
            request.may_follow = partial(credentials.may_follow, request, game)
            request.may_see_night = partial(credentials.may_see_night, request, game)
            request.online_table = partial(credentials.table_of, request, game)
            return view(request, game, **kwargs)

        return gate

    return decorate


def _back_to_night_or_404(request: Request, game_id: int, *, polled: bool) -> HttpResponse:
    """Leads a phone on from a club's table whose start was taken back. A poll is told to reload."""
    nights = Night.objects.filter(erased_tables=game_id, family__deleted_at=None)
    night = nights.first() if request.method == "GET" else None
    if night is None or credentials.role_at(request, night) < Role.PLAYER:
        raise Http404
    if polled:
        return HttpResponse(status=HTTPStatus.RESET_CONTENT)
    messages.info(request, "The start of that game was taken back. Score it once it starts again.")
    return redirect("clubs:own_table", night.pk)


def night_view(least: Role, *, polled: bool = False) -> Callable[[View], View]:
    """Opens a view to a club night's players or, with MEMBER, only to its organisers.

    The route has `night_id`. A view that is polled renews no credential.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def gate(request: Request, night_id: int, **kwargs: Any) -> HttpResponseBase:
            nights = Night.objects.select_related("family", "season")
            night = get_object_or_404(nights, pk=night_id, family__deleted_at=None)
            role = credentials.role_at(request, night, renewing=not polled)
            if role < least:
                raise Http404
            request.role, request.night = role, night
            if role.is_member:
                request.family = night.family
            return view(request, night, **kwargs)

        return gate

    return decorate


def rules_paths(route: str, view: View, name: str) -> list[URLPattern]:
    """Mounts one page under every set of rules.

    Those are a preset, with or without changes; published rules; a family's own; and a game's.
    The view gets a RulesSource, whose `url(name)` leads to other pages of the same rules. The
    routes share a name, so reverse it with keywords.
    """

    def of_preset(request: Request, key: str, changes: str = "", **kwargs: Any) -> HttpResponseBase:
        if key not in rules.preset_keys():
            raise Http404
        try:
            source = RulesSource.of_changed(key, changes or request.GET.get("changes", ""))
        except BadOverrides:
            return errors.broken_changes()
        return view(request, source, **kwargs)

    def of_published(request: Request, token: str, **kwargs: Any) -> HttpResponseBase:
        house = HouseRules.objects.filter(published_as=token, family__deleted_at=None).first()
        if house is None:
            return errors.rules_withdrawn()
        return view(request, RulesSource.of_published(house), **kwargs)

    @family_view
    def of_house(
        request: Request, family: Family, rules_id: int, **kwargs: Any
    ) -> HttpResponseBase:
        house = get_object_or_404(family.house_rules, pk=rules_id)
        return view(request, RulesSource.of_house(house), **kwargs)

    @game_view(Role.WATCHER)
    def of_game(request: Request, game: Game, **kwargs: Any) -> HttpResponseBase:
        return view(request, RulesSource.of_game(game), **kwargs)

    return [
        path(f"rules/<slug:key>/{route}", of_preset, name=name),
        path(f"rules/<slug:key>/with/<str:changes>/{route}", of_preset, name=name),
        path(f"published/<slug:token>/{route}", of_published, name=name),
        path(f"families/<int:family_id>/rules/<int:rules_id>/{route}", of_house, name=name),
        path(f"games/<int:game_id>/rules/{route}", of_game, name=name),
    ]
