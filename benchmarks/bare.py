"""The site's routes, plus the barest Django views that do the same jobs, as baselines."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template import engines
from django.urls import path

from scorekeeper import urls
from scorekeeper.models import Event, Game

_BOARD = engines["django"].from_string(
    "<h1>{{ game.played_on }}</h1>"
    "{% for seat in seats %}<p>{{ seat.player.name }} {{ seat.side.total }}</p>{% endfor %}"
    "{% for entry in entries %}<p>{{ entry.round }} {{ entry.counted }}</p>{% endfor %}"
)


def board(request: HttpRequest, game_id: int) -> HttpResponse:
    game = Game.objects.get(pk=game_id)
    seats = game.seats.select_related("side", "player")
    context = {"game": game, "seats": seats, "entries": game.entries.all()}
    return HttpResponse(_BOARD.render(context, request))


def save(request: HttpRequest, game_id: int) -> HttpResponse:
    Event.objects.create(game_id=game_id, text=request.POST["melded"])
    return redirect("games:board", game_id)


def poll(request: HttpRequest, game_id: int) -> HttpResponse:
    Game.objects.get(pk=game_id)
    return HttpResponse(status=204)


urlpatterns = [
    path("bare/<int:game_id>/board/", board),
    path("bare/<int:game_id>/save/", save),
    path("bare/<int:game_id>/poll/", poll),
    *urls.urlpatterns,
]
