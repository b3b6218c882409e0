"""The cards at an online table."""

from dataclasses import replace

from django.contrib.messages import get_messages
from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from rules import play
from scorekeeper.access.decorators import Request
from scorekeeper.access.table_access import table_view
from scorekeeper.models import OnlineTable, TableSeat
from scorekeeper.play import table_page
from scorekeeper.play.online import turns
from scorekeeper.play.online.loading import LoadedTable, load_table, shared_table
from scorekeeper.play.online.seat_requests import SeatRequest, own_request, requests_to_answer
from scorekeeper.play.online.views.pages import current
from scorekeeper.play.results import latest_result
from scorekeeper.play.screen import Screen
from scorekeeper.play.shown_sides import Presence
from scorekeeper.store.changes import Refused
from scorekeeper.store.computer_names import is_computer_name
from scorekeeper.web.waiting import about

_BUTTONS = {"move", "next_round", "play_again"}
_PAGE = table_page.Templates(page="play/online/play.html", table="play/online/_play.html")
_POLLED = _PAGE._replace(page=_PAGE.table)


@table_view()
@require_http_methods(["GET", "POST"])
def table(request: Request, table: OnlineTable) -> HttpResponse:
    loaded, data, problem = current(request, table), table_page.sent(request), ""
    if request.method == "POST" and _BUTTONS & data.keys():
        try:
            _act(loaded, data)
        except (play.IllegalMove, Refused) as refusal:
            problem = str(refusal)
            # Its cards stay chosen, for another try.
            data = request.POST
        if not problem and not table_page.wants_part(request):
            return redirect("online:play", table.pk)
        table.refresh_from_db(fields=["version"])
        loaded = shared_table(table).seen_by(request.visit)
    return _draw(request, loaded, data, _PAGE, problem)


@table_view(polled=True)
@require_safe
def poll(request: Request, table: OnlineTable) -> HttpResponse:
    table = turns.keep_up(table=table, visit=request.visit)
    if request.GET.get("version") == str(table.version):
        return about(table, HttpResponse(status=204))
    # The melds put ready come in a header, since servers log addresses.
    data = QueryDict(mutable=True)
    data["ready"] = request.headers.get("X-Ready", "")
    return about(table, _draw(request, shared_table(table).seen_by(request.visit), data, _POLLED))


@table_view(polled=True)
@require_safe
def call(request: Request, table: OnlineTable) -> HttpResponse:
    """Keeps a phone here while it reads the site's other pages, and says if it is wanted."""
    table = turns.keep_up(table=table, visit=request.visit)
    if request.GET.get("version") == str(table.version):
        return about(table, HttpResponse(status=204))
    loaded = load_table(table, request.visit)
    news = {"version": loaded.table.version, "call": _call(request, loaded)}
    return about(table, JsonResponse(news))


def _call(request: Request, loaded: LoadedTable) -> str:
    """Says why the table is waiting for this phone, if it is."""
    if turns.why_stopped(loaded.table) or not (loaded.deal and loaded.own_seat):
        return ""
    if loaded.deal.game.position["turn"] == loaded.seat and not loaded.own_seat.stand_in:
        return "Your turn"
    if loaded.deal.game.position["turn"] is None and loaded.is_host:
        return "" if loaded.deal.game.is_over else "Your deal"
    asking = None if "shows_requests" in request.GET else _request_to_answer(request, loaded)
    return f"A phone asks to play as {asking.name}" if asking else ""


def _request_to_answer(request: Request, loaded: LoadedTable) -> SeatRequest | None:
    requests = requests_to_answer(loaded, is_member=request.role.is_member)
    return next((each for each in requests if each.asker != loaded.visit), None)


def _act(loaded: LoadedTable, data: QueryDict) -> None:
    stamp = str(data.get("stamp", ""))
    if "move" in data:
        turns.make_move(loaded=loaded, stamp=stamp, move=str(data["move"]))
    elif "next_round" in data:
        turns.deal_next_round(loaded=loaded, stamp=stamp)
    else:
        turns.play_again(loaded=loaded, stamp=stamp)


def _draw(
    request: Request,
    loaded: LoadedTable,
    data: QueryDict,
    templates: table_page.Templates,
    problem: str = "",
) -> HttpResponse:
    deal, table = loaded.deal, loaded.table
    if deal is None:
        return redirect(table)
    screen = replace(
        table_page.screen_of(deal, loaded.seat),
        presence={
            seat.position: _presence(seat)
            for seat in loaded.seats
            if not is_computer_name(seat.name)
        },
        stopped=turns.why_stopped(table),
        problem=problem,
    )
    turn, heading = screen.table.turn, f"Round {screen.table.round_number}"
    is_held_up = turn not in (None, loaded.seat) and screen.presence.get(turn or 0) == "away"
    return table_page.render_table(
        request,
        table_page.as_asked(screen, data),
        templates,
        loaded=loaded,
        table=table,
        game=deal.game,
        stamp=deal.stamp,
        heading=heading,
        title=_title(screen, table, heading),
        # Why a button such as Pause was refused. A poll leaves that for the reply that is awaited.
        refusals=() if templates is _POLLED else get_messages(request),
        to_answer=_request_to_answer(request, loaded),
        own_request=own_request(loaded),
        result=latest_result(screen, deal),
        awaited=loaded.seats[turn or 0] if is_held_up else loaded.stalled_on,
    )


def _presence(seat: TableSeat) -> Presence:
    if seat.is_computer:
        return "computer"
    if seat.stand_in:
        return "stand-in"
    return "here" if seat.is_here else "away"


def _title(screen: Screen, table: OnlineTable, heading: str) -> str:
    """Says in the tab's first words whether it needs looking at."""
    if screen.stopped:
        return f"{'Closed' if table.closed_at else 'Paused'} · {heading}"
    if screen.table.turn is None:
        return f"{heading} is over"
    return f"Your turn · {heading}" if screen.has_turn else heading
