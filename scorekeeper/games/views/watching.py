"""Following a game: its polls, the big board and the log."""

from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.access import credentials
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, game_view
from scorekeeper.games.log import log_lines
from scorekeeper.games.pages import game_page, game_state
from scorekeeper.models import Game
from scorekeeper.store.loading import load_game
from scorekeeper.web.waiting import about

LINES_A_PAGE = 100


@game_view(Role.WATCHER, polled=True)
@require_safe
def poll(request: Request, game: Game, big: bool = False) -> HttpResponse:
    if request.GET.get("version") == str(game.version):
        return about(game, HttpResponse(status=204))
    return about(game, JsonResponse(game_state(request, game, big=big)))


@game_view(Role.WATCHER)
@require_safe
def big_board(request: Request, game: Game) -> HttpResponse:
    return game_page(request, load_game(game), big=True)


@game_view(Role.WATCHER)
@require_POST
def follow(request: Request, game: Game, page: str) -> HttpResponse:
    """Takes a phone on to the game that "Play again" started."""
    return redirect(page, (credentials.follow(request, game) or game).pk)


@game_view(Role.WATCHER)
@require_safe
def log(request: Request, game: Game) -> HttpResponse:
    page = Paginator(log_lines(load_game(game)), LINES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "games/log.html", {"game": game, "page": page})
