"""The cards at an online table."""

from dataclasses import replace

from django.contrib.messages import get_messages
from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from rules import play
from scorekeeper.access.decorators import Request
from scorekeeper.access.table_access import table_view
from scorekeeper.models import OnlineTable
from scorekeeper.play import table_page
from scorekeeper.play.online import turns
from scorekeeper.play.online.loading import LoadedTable, load_table, shared_table
from scorekeeper.play.online.screen import bar_at, of_the_table, request_to_answer, screen_at
from scorekeeper.play.online.views.pages import current, for_phone
from scorekeeper.play.rules_link import rules_link
from scorekeeper.store.changes import Refused
from scorekeeper.web.waiting import about

_BUTTONS = {"move", "next_round", "play_again"}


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
        loaded = for_phone(request, shared_table(table))
    if loaded.deal is None:
        return redirect(table)
    screen = table_page.as_asked(replace(screen_at(loaded, loaded.deal), problem=problem), data)
    bar, game = bar_at(screen, loaded), loaded.deal.game
    if table_page.wants_bar(request):
        return table_page.as_json(bar or screen.bar())
    shown = of_the_table(screen, loaded, loaded.deal)
    # Why a button such as Pause was refused, or a move that came out of turn.
    refusals = [*map(str, get_messages(request)), "" if screen.has_turn else problem]
    shown["news"] += [{"text": text} for text in refusals if text]
    link = rules_link(game.rules_page, request.path)
    return table_page.render_table(
        request,
        screen,
        shown,
        bar,
        "play/online/play.html",
        table=loaded.table,
        game=game,
        rules_link=link,
    )


@table_view(polled=True)
@require_safe
def poll(request: Request, table: OnlineTable) -> HttpResponse:
    table = turns.keep_up(table=table, visit=request.visit)
    if request.GET.get("version") == str(table.version):
        return about(table, HttpResponse(status=204))
    loaded = for_phone(request, shared_table(table))
    if loaded.deal is None:
        return about(table, redirect(table))
    # The melds put ready come in a header, since servers log addresses.
    data = QueryDict(mutable=True)
    data["ready"] = request.headers.get("X-Ready", "")
    screen = table_page.with_selection(screen_at(loaded, loaded.deal), data)
    shown = of_the_table(screen, loaded, loaded.deal)
    waiting = bar_at(screen, loaded)
    shown["bar"] = waiting or screen.bar()
    # No selections are worked out ahead, since the reply to a seat's own draw brings them.
    shown["likely"] = None if waiting else {"": shown["bar"]}
    return about(table, table_page.as_json(screen.as_data() | shown))


@table_view(polled=True)
@require_safe
def call(request: Request, table: OnlineTable) -> HttpResponse:
    """Keeps a phone here while it reads the site's other pages, and says if it is wanted."""
    table = turns.keep_up(table=table, visit=request.visit)
    if request.GET.get("version") == str(table.version):
        return about(table, HttpResponse(status=204))
    loaded = for_phone(request, load_table(table, None))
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
    if "shows_requests" in request.GET:
        return ""
    asking = request_to_answer(loaded)
    return f"A phone asks to play as {asking.name}" if asking else ""


def _act(loaded: LoadedTable, data: QueryDict) -> None:
    stamp = str(data.get("stamp", ""))
    if "move" in data:
        turns.make_move(loaded=loaded, stamp=stamp, move=str(data["move"]))
    elif "next_round" in data:
        turns.deal_next_round(loaded=loaded, stamp=stamp)
    else:
        turns.play_again(loaded=loaded, stamp=stamp)
