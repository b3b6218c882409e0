"""Opening a table, and what only its host does. The actions check who that is."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import credentials, rate_limits
from scorekeeper.access.cookies import key_from
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.access.table_access import table_view
from scorekeeper.models import Family, OnlineTable
from scorekeeper.models.tokens import spaced_code
from scorekeeper.play.online import actions, seats
from scorekeeper.play.online.forms import NewTableForm, SettingsForm, VideoForm
from scorekeeper.play.online.views.pages import (
    button,
    current,
    number,
    page,
    to_players,
)
from scorekeeper.store.roster import in_name_order
from scorekeeper.web import errors
from scorekeeper.web.links import join_link, site_url
from scorekeeper.web.refusals import refusal_as_message, refusal_in_form


@family_view
@require_http_methods(["GET", "POST"])
def new(request: Request, family: Family) -> HttpResponse:
    form = NewTableForm(request.POST if request.method == "POST" else None, family=family)
    if form.is_valid():
        if not rate_limits.DEALS.allow(request):
            return errors.too_many_deals()
        name, uid = form.cleaned_data["name"], form.cleaned_data["uid"]
        # The same form from the same phone gives the same key, in case a reply was lost.
        key = key_from(credentials.member_key(request, family) or "", str(uid))
        with refusal_in_form(form, "name"):
            table = actions.host_table(
                family=family, profile=form.profile, name=name, key=key, uid=uid
            )
            credentials.add_visit_key(request, key)
            return redirect(table)
    tables = family.online_tables.saved()
    context = {
        "family": family,
        "form": form,
        "names": [player.name for player in in_name_order(family.players.filter(retired=False))],
        "tables": tables,
        # After Back, a second table would leave those who were invited waiting at the first.
        "hosted": tables.filter(dealt=None, host__in=credentials.table_visits(request)).first(),
    }
    return render(request, "play/online/new.html", context, status=422 if form.is_bound else 200)


@table_view()
@require_safe
@never_cache
def invite(request: Request, table: OnlineTable) -> HttpResponse:
    loaded = current(request, table)
    if not loaded.may_invite:
        return to_players(table)
    site, code = site_url(request), loaded.table.code
    link = join_link(site, code)
    return page(request, "invite", loaded, site=site, code=spaced_code(code), link=link)


@table_view()
@require_http_methods(["GET", "POST"])
def settings(request: Request, table: OnlineTable) -> HttpResponse:
    loaded = current(request, table)
    if not loaded.is_host or loaded.deal:
        return to_players(table)
    form = SettingsForm(request.POST if request.method == "POST" else None, table=loaded.table)
    if not form.is_valid():
        return page(request, "settings", loaded, 422 if form.is_bound else 200, form=form)
    with refusal_as_message(request):
        level = form.cleaned_data["level"]
        actions.change_settings(table=table, by=request.visit, profile=form.profile, level=level)
    return to_players(table)


@table_view()
@require_http_methods(["GET", "POST"])
def video(request: Request, table: OnlineTable) -> HttpResponse:
    loaded = current(request, table)
    if not loaded.is_host:
        return to_players(table)
    data = request.POST if request.method == "POST" else None
    form = VideoForm(data, initial={"link": loaded.table.video_link})
    if not form.is_valid():
        return page(request, "video", loaded, 422 if form.is_bound else 200, form=form)
    with refusal_as_message(request):
        actions.set_video_link(table=table, by=request.visit, link=form.cleaned_data["link"])
    return to_players(table)


@table_view()
@require_safe
def seat(request: Request, table: OnlineTable, seat_id: int) -> HttpResponse:
    loaded = current(request, table)
    shown = next((each for each in loaded.seats if each.pk == seat_id), None)
    if shown is None or not loaded.is_host:
        return to_players(table)
    return page(request, "seat", loaded, seat=shown)


@table_view()
@require_http_methods(["GET", "POST"])
def close(request: Request, table: OnlineTable) -> HttpResponse:
    loaded = current(request, table)
    if loaded.is_host and not table.closed_at:
        if request.method == "GET":
            return page(request, "close", loaded)
        with refusal_as_message(request):
            actions.close(table=table, by=request.visit)
    return to_players(table)


@button("online:table")
def deal(request: Request, table: OnlineTable) -> None:
    actions.deal(table=table, by=request.visit)


@button()
def sides(request: Request, table: OnlineTable) -> None:
    actions.choose_sides(table=table, by=request.visit, side_size=number(request, "side_size"))


@button()
def add_computer(request: Request, table: OnlineTable) -> None:
    seats.add_computer(table=table, by=request.visit, computers=number(request, "computers"))


@button("online:invite")
def change_code(request: Request, table: OnlineTable) -> None:
    actions.change_code(table=table, by=request.visit)
    messages.success(request, "This is the new code. Those who were only watching are out.")


@button()
def move_seat(request: Request, table: OnlineTable, seat_id: int) -> None:
    position = number(request, "position")
    seats.move_seat(table=table, by=request.visit, seat_id=seat_id, position=position)


@button()
def remove(request: Request, table: OnlineTable, seat_id: int) -> None:
    seats.remove(table=table, by=request.visit, seat_id=seat_id)


@button("online:table")
def stand_in(request: Request, table: OnlineTable, seat_id: int) -> None:
    seats.stand_in(table=table, by=request.visit, seat_id=seat_id)


@button("online:table")
def wait_for(request: Request, table: OnlineTable, seat_id: int) -> None:
    seats.wait_for(table=table, by=request.visit, seat_id=seat_id)


@button()
def hand_over(request: Request, table: OnlineTable, seat_id: int) -> None:
    seats.hand_over(table=table, by=request.visit, seat_id=seat_id)
