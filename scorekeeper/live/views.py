from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.games.pages import board_context
from scorekeeper.live import actions
from scorekeeper.live.log import log_lines
from scorekeeper.models import Game, Visit
from scorekeeper.models.tokens import spaced_code
from scorekeeper.store.loading import load_game
from scorekeeper.store.visits import visits_reaching
from scorekeeper.web import credentials
from scorekeeper.web.access import Request, game_or_404, game_view
from scorekeeper.web.credentials import Role
from scorekeeper.web.links import join_link, site_url

LINES_A_PAGE = 100
_INVITATION_ACTIONS = {
    "renew_code": (actions.renew_code, "This is the new code."),
    "reset_code": (actions.reset_code, "This is the new code. Every guest has to join again."),
    "reset_watch_link": (actions.reset_watch_link, "There is a new link for watching."),
}


@game_view(Role.WATCHER, polled=True)
@require_safe
def poll(request: Request, game: Game, template: str) -> HttpResponse:
    if request.GET.get("version") == str(game.version):
        return HttpResponse(status=204)
    context = board_context(request, load_game(game_or_404(game.pk)))
    return render(request, template, context)


@game_view(Role.WATCHER)
@require_safe
def big_board(request: Request, game: Game) -> HttpResponse:
    return render(request, "live/big_board.html", board_context(request, load_game(game)))


@game_view(Role.WATCHER)
@require_POST
def follow(request: Request, game: Game, page: str) -> HttpResponse:
    """Takes a phone on to the game that "Play again" started."""
    return redirect(page, (credentials.follow(request, game) or game).pk)


@game_view(Role.MEMBER)
@never_cache
def invite(request: Request, game: Game) -> HttpResponse:
    if request.method == "POST":
        if chosen := _INVITATION_ACTIONS.get(request.POST.get("do", "")):
            action, outcome = chosen
            action(game=game)
            messages.success(request, outcome)
        elif (phone := request.POST.get("remove", "")) in _guests(game):
            actions.remove_guest(game=game, phone=phone)
            messages.success(request, "That guest is out, and the old code no longer works.")
        return redirect("live:invite", game.pk)
    site, code = site_url(request), game.live_code
    context = {
        "game": game,
        "site": site,
        "guests": _guests(game).values(),
        "code": code and spaced_code(code),
        "guest_link": code and join_link(site, code),
        "watch_link": join_link(site, game.watch_token),
    }
    return render(request, "live/invite.html", context)


def _guests(game: Game) -> dict[str, Visit]:
    """Returns a visit for each guest's phone, in the order that they joined."""
    visits = visits_reaching(game, Visit.Kind.GUEST).order_by("joined_at")
    return {visit.phone: visit for visit in visits}


@game_view(Role.WATCHER)
@require_safe
def log(request: Request, game: Game) -> HttpResponse:
    page = Paginator(log_lines(load_game(game)), LINES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "live/log.html", {"game": game, "page": page})
