"""A score's breakdown, and the one-tap changes to it."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, game_view
from scorekeeper.models import Game
from scorekeeper.rounds import actions
from scorekeeper.rounds.forms import RestoreForm
from scorekeeper.rounds.slots import slot_or_404
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import load_game
from scorekeeper.web.refusals import refusal_as_message


@game_view(Role.WATCHER)
@require_safe
@never_cache
def breakdown(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    slot = slot_or_404(load_game(game), round_number, side_id)
    context = {
        "game": game,
        "slot": slot,
        "breakdown": slot.breakdown_of(slot.tally),
        "previous": slot.loaded.entry_at(round_number, slot.side, slot.version - 1),
    }
    return render(request, "rounds/breakdown.html", context)


@game_view(Role.GUEST)
@require_POST
def restore(request: Request, game: Game, **place: int) -> HttpResponse:
    form, by_guest = RestoreForm(request.POST), not request.role.is_member
    with refusal_as_message(request):
        if not form.is_valid():
            raise Refused("That page was out of date, so nothing changed. Try again.")
        actions.restore_entry(game=game, by_guest=by_guest, **place, **form.cleaned_data)
    return redirect(game)


@game_view(Role.GUEST)
@require_POST
def went_out(request: Request, game: Game, **place: int) -> HttpResponse:
    with refusal_as_message(request):
        actions.settle_going_out(game=game, by_guest=not request.role.is_member, **place)
    return redirect(game)
