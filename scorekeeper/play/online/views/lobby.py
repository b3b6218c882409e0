"""Who is at a table, before the deal and after, and what each phone can do for itself."""

from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from rules import play
from scorekeeper.access.decorators import Request
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.access.table_access import admit_to_table, table_view
from scorekeeper.models import OnlineTable
from scorekeeper.models.tokens import spaced_code
from scorekeeper.play.online import actions, seats, turns
from scorekeeper.play.online.forms import NameForm
from scorekeeper.play.online.loading import LoadedTable, load_table
from scorekeeper.play.online.seat_requests import (
    own_request,
    requests_for_every_seat,
    requests_to_answer,
)
from scorekeeper.play.online.views.pages import button, current, for_phone, number, page, to_players
from scorekeeper.reference.pages import rules_context
from scorekeeper.store.changes import Refused
from scorekeeper.store.names import name_key
from scorekeeper.store.online_tables import NO_SEAT_TO_TAKE_BACK, claim_seat
from scorekeeper.store.roster import in_name_order
from scorekeeper.store.summaries import summarise
from scorekeeper.web.links import join_link, site_url
from scorekeeper.web.refusals import refusal_as_message, refusal_in_form
from scorekeeper.web.waiting import about


@table_view()
@require_safe
def table(request: Request, table: OnlineTable) -> HttpResponse:
    """Leads to the cards once they are dealt, unless this phone is waiting for a seat."""
    loaded = current(request, table)
    if loaded.deal and not (request.visit and request.visit.asks_as):
        return redirect("online:play", table.pk)
    return _lobby(request, loaded, NameForm())


@table_view()
@require_safe
def players(request: Request, table: OnlineTable) -> HttpResponse:
    return _lobby(request, current(request, table), NameForm())


@table_view(polled=True)
@require_safe
def poll(request: Request, table: OnlineTable) -> HttpResponse:
    """Redraws the seats if the table has changed since the page's version."""
    table = turns.keep_up(table=table, visit=request.visit)
    version = request.GET.get("version", str(table.version))
    # The version doesn't change when the host's time runs out, so `host_gone` asks about that.
    if version == str(table.version) and "host_gone" not in request.GET:
        return about(table, HttpResponse(status=204))
    loaded = for_phone(request, load_table(table, None))
    if request.GET.get("standing") != _standing(loaded):
        return HttpResponse(status=HTTPStatus.RESET_CONTENT)
    if version == str(loaded.table.version) and not loaded.host_has_gone:
        return about(table, HttpResponse(status=204))
    return about(table, page(request, "_changes", loaded, **_seats_context(request, loaded)))


@table_view()
@require_safe
def rules(request: Request, table: OnlineTable) -> HttpResponse:
    """Shows the table's rules, even before the deal makes a game of them."""
    loaded = current(request, table)
    return page(request, "rules", loaded, **rules_context(RulesSource(loaded.table.profile, {})))


@table_view()
@require_POST
def sit(request: Request, table: OnlineTable) -> HttpResponseBase:
    form = NameForm(request.POST)
    if form.is_valid():
        if request.visit is None:
            return _admit_first(request, table)
        name, is_member = form.cleaned_data["name"], request.role.is_member
        with refusal_in_form(form, "name"):
            seats.sit_down(table=table, visit=request.visit, name=name, is_member=is_member)
            return redirect(table)
    return _lobby(request, current(request, table), form, status=422)


@table_view()
@require_POST
def take_over(request: Request, table: OnlineTable) -> HttpResponseBase:
    if request.visit is None:
        return _admit_first(request, table)
    with refusal_as_message(request):
        seats.take_over(table=table, by=request.visit, is_member=request.role.is_member)
        # A member with no seat is likely to need the host's tools.
        if request.visit.seat_id:
            return redirect(table)
    return to_players(table)


@table_view()
@require_safe
@never_cache
def own_seat(request: Request, table: OnlineTable) -> HttpResponse:
    loaded = current(request, table)
    if not (loaded.own_seat and request.visit):
        return to_players(table)
    return page(request, "own_seat", loaded, link=join_link(site_url(request), request.visit.token))


@button("online:table")
def take_back(request: Request, table: OnlineTable) -> None:
    if request.visit is None:
        raise Refused(NO_SEAT_TO_TAKE_BACK)
    claim_seat(table=table, visit=request.visit)


@button("online:table")
def let_in(request: Request, table: OnlineTable) -> None:
    seats.let_in(
        table=table,
        by=request.visit,
        visit_id=number(request, "phone"),
        name=request.POST.get("name", ""),
        is_member=request.role.is_member,
    )


@button()
def turn_down(request: Request, table: OnlineTable) -> None:
    visit_id, is_member = number(request, "phone"), request.role.is_member
    seats.turn_down(table=table, by=request.visit, visit_id=visit_id, is_member=is_member)


@button("online:table")
def reseat(request: Request, table: OnlineTable) -> None:
    actions.reseat_everyone(table=table, by=request.visit, is_member=request.role.is_member)


@button()
def stop_asking(request: Request, table: OnlineTable) -> None:
    seats.stop_asking(table=table, by=request.visit)


@button()
def leave(request: Request, table: OnlineTable) -> None:
    seats.leave(table=table, by=request.visit)


@table_view()
@require_POST
def stop_watching(request: Request, table: OnlineTable) -> HttpResponse:
    with refusal_as_message(request):
        seats.stop_watching(table=table, by=request.visit)
        return redirect("families:start")
    return to_players(table)


@button("online:table")
def pause(request: Request, table: OnlineTable) -> None:
    actions.set_paused(table=table, by=request.visit, paused=True)


@button("online:table")
def resume(request: Request, table: OnlineTable) -> None:
    actions.set_paused(table=table, by=request.visit, paused=False)


def _admit_first(request: Request, table: OnlineTable) -> HttpResponseBase:
    """Gives a member's phone its credential, and has it send the form again.

    Done in one request, a lost reply would leave a seat with a phone that never heard of it.
    """
    if not request.role.is_member:
        raise Http404
    admit_to_table(request, table)
    return redirect(request.path, preserve_request=True)


def _standing(loaded: LoadedTable) -> str:
    """Sums up this phone's part at the table. When that changes, so does its whole page."""
    facts = (
        loaded.deal,
        loaded.own_seat,
        loaded.lost_seat,
        loaded.is_host,
        loaded.visit and loaded.visit.asks_as,
        loaded.table.closed_at,
    )
    return "".join("y" if fact else "n" for fact in facts)


def _seats_context(request: Request, loaded: LoadedTable) -> dict[str, Any]:
    table, count, may_invite = loaded.table, len(loaded.sides), loaded.may_invite
    host_is_here = table.host is not None and table.host.is_here
    return {
        "standing": _standing(loaded),
        "rows": [(seat, seat.position % count) for seat in loaded.seats],
        "computers": sum(seat.is_computer for seat in loaded.seats),
        "requests": requests_to_answer(loaded),
        "own_request": own_request(loaded),
        "may_reseat": loaded.is_member and bool(requests_for_every_seat(loaded)),
        "has_room": len(loaded.seats) < play.MAX_PLAYERS,
        "may_take_over": may_invite and not loaded.is_host,
        "awaits_host": may_invite and not loaded.host_has_gone and not host_is_here,
        "code": may_invite and spaced_code(table.code),
        "link": may_invite and join_link(site_url(request), table.code),
        "not_enforced": play.not_enforced(table.profile),
    }


def _lobby(
    request: Request, loaded: LoadedTable, form: NameForm, status: int = 200
) -> HttpResponse:
    context = _seats_context(request, loaded)
    names = _names_to_tap(loaded)
    last = loaded.table.past_games.not_deleted().order_by("-pk")[:1]
    context["last_games"] = summarise(list(last))
    return page(request, "lobby", loaded, status, form=form, names=names, **context)


def _names_to_tap(loaded: LoadedTable) -> list[str]:
    """Lists the seats that could be asked for and, to a member, the players who have no seat."""
    if loaded.own_seat:
        return []
    if loaded.deal:
        return [seat.name for seat in loaded.seats_to_ask_for]
    if not loaded.is_member:
        return []
    seated = [name_key(seat.name) for seat in loaded.seats]
    others = loaded.table.family.players.filter(retired=False).exclude(key__in=seated)
    return [player.name for player in in_name_order(others)]
