from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scorekeeper.access import credentials
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, night_view
from scorekeeper.clubs.room import room_stamp
from scorekeeper.clubs.standings import actions
from scorekeeper.clubs.standings.export import standings_csv, standings_xlsx
from scorekeeper.clubs.standings.forms import StandingsForm
from scorekeeper.clubs.standings.report import Standings, standings_of
from scorekeeper.clubs.standings.television import RoomScreens, screens
from scorekeeper.models import Game, Night, Season
from scorekeeper.transfer.exports import FORMATS
from scorekeeper.web import errors
from scorekeeper.web.links import site_url
from scorekeeper.web.refusals import refusal_in_form
from scorekeeper.web.waiting import about


@night_view(Role.PLAYER)
@require_safe
def standings(request: Request, night: Night, of: str, on_tv: bool = False) -> HttpResponse:
    """Shows a night's standings or its season's, to the night's players and organisers."""
    found = standings_of(night if of == "night" else night.season)
    shows_room = on_tv and of == "night"
    subject = night if shows_room else night.season
    if shows_room:
        found = replace(found, version=f"{found.version}_{room_stamp(night)}")
    if _is_up_to_date(request, found):
        return about(subject, HttpResponse(status=204))
    visit = credentials.night_visit(request, night)
    context = {
        "own_row": visit and visit.attendance and found.row_of(visit.attendance.player_id),
        "night": night,
        "room": RoomScreens.of(night) if shows_room else None,
        "current": of,
        "page_url": reverse(f"clubs:{of}_standings", args=[night.pk]),
        "tv_url": reverse(f"clubs:{of}_tv", args=[night.pk]),
    }
    return about(subject, _show(request, found, "tv" if on_tv else "standings", context))


@require_safe
def shared(request: HttpRequest, share_token: str, of: str, on_tv: bool = False) -> HttpResponse:
    """Shows a season's standings or its latest night's, to whoever has its link."""
    seasons = Season.objects.select_related("family").filter(family__deleted_at=None)
    if (season := seasons.filter(share_token=share_token).first()) is None:
        return errors.standings_withdrawn()
    has_result = Game.objects.finished().filter(sitting__night__season=season)
    latest = season.nights.filter(
        pk__in=has_result.values("sitting__night"), deleted_at=None
    ).first()
    found = standings_of(latest if of == "night" and latest else season)
    if _is_up_to_date(request, found):
        return about(season, HttpResponse(status=204))
    context = {
        "club": season.family.name,
        "season": season,
        "latest": latest,
        "current": of if latest else "season",
        "page_url": reverse(f"clubs:shared_{of}", args=[season.share_token]),
        "tv_url": reverse(f"clubs:shared_{of}_tv", args=[season.share_token]),
    }
    return about(season, _show(request, found, "tv" if on_tv else "shared", context))


def _is_up_to_date(request: HttpRequest, found: Standings) -> bool:
    """True if an open page is asking again, and nothing has changed."""
    return request.GET.get("version") == found.version


def _show(
    request: HttpRequest, found: Standings, page: str, context: dict[str, Any]
) -> HttpResponse:
    context["standings"] = found
    if page == "tv":
        context["screens"] = screens(found.rows, by_pair=found.method.by_pair)
    return render(request, f"clubs/standings/{page}.html", context)


@night_view(Role.MEMBER)
@require_safe
def download(request: Request, night: Night, of: str, kind: str) -> HttpResponse:
    found = standings_of(night if of == "night" else night.season)
    content = standings_csv(found) if kind == "csv" else standings_xlsx(found)
    day = max(found.dates, default=night.played_on)
    name = f"{slugify(f'{found.title} {day}', allow_unicode=True)}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, FORMATS[kind], headers=headers)


@night_view(Role.MEMBER)
def settings(request: Request, night: Night) -> HttpResponse:
    form = StandingsForm(request.POST if request.method == "POST" else None, night=night)
    back = "season" if request.GET.get("from") == "season" else "night"
    back_url = reverse(f"clubs:{back}_standings", args=[night.pk])
    if form.is_valid():
        with refusal_in_form(form):
            actions.update_standings(night=night, **form.settings())
            messages.success(request, "Saved.")
            return redirect(back_url)
    context = {"night": night, "form": form, "back_url": back_url}
    return render(request, "clubs/standings/settings.html", context)


@night_view(Role.MEMBER)
@never_cache
def share(request: Request, night: Night) -> HttpResponse:
    season = night.season
    if request.method == "POST":
        if request.POST.get("do") == "share":
            actions.share_standings(season=season)
        elif request.POST.get("do") == "withdraw":
            actions.withdraw_standings(season=season)
            messages.success(request, "The link is withdrawn, and no longer works.")
        return redirect("clubs:share_standings", night.pk)
    token = season.share_token
    link = token and site_url(request) + reverse("clubs:shared_season", args=[token])
    return render(request, "clubs/standings/share.html", {"night": night, "link": link})
