"""The cards at an online table."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from rules import play
from scorekeeper.models import OnlineTable
from scorekeeper.online import turns
from scorekeeper.online.loading import LoadedTable, load_table
from scorekeeper.online.views.pages import current, saying_refusals, to_players
from scorekeeper.play import table_page
from scorekeeper.play.screen import Screen
from scorekeeper.web.access import Request
from scorekeeper.web.table_access import table_view


@table_view()
@require_http_methods(["GET", "POST"])
def table(request: Request, table: OnlineTable) -> HttpResponse:
    loaded, problem = current(request, table), ""
    if request.method == "POST":
        stamp = request.POST.get("stamp", "")
        with saying_refusals(request):
            if "next_round" in request.POST:
                turns.deal_next_round(loaded=loaded, stamp=stamp)
            elif "play_again" in request.POST:
                turns.play_again(loaded=loaded, stamp=stamp)
        try:
            if "move" in request.POST:
                turns.make_move(loaded=loaded, stamp=stamp, move=str(request.POST["move"]))
        except play.IllegalMove as refusal:
            problem = str(refusal)
        loaded = load_table(table, request.visit)
    return _draw(request, loaded, problem)


@table_view(polled=True)
@require_safe
def poll(request: Request, table: OnlineTable) -> HttpResponse:
    table = turns.keep_up(table=table, visit=request.visit)
    if request.GET.get("version") == str(table.version):
        return HttpResponse(status=204)
    return _draw(request, load_table(table, request.visit))


def _draw(request: Request, loaded: LoadedTable, problem: str = "") -> HttpResponse:
    deal = loaded.deal
    if deal is None:
        return redirect(loaded.table)
    if loaded.seat is None:
        return to_players(loaded.table)
    lines = [move.line for move in reversed(deal.recent)]
    screen = Screen(deal.deal.view(loaded.seat), deal.names, lines=lines, problem=problem)
    screen = table_page.with_selection(screen, table_page.sent(request))
    heading = f"Round {screen.table.round_number}"
    return table_page.render_table(
        request, screen, game=deal.game, stamp=deal.stamp, heading=heading
    )
