from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorekeeper.access import Request, family_view
from scorekeeper.games.summaries import summarise
from scorekeeper.history.actions import log_game
from scorekeeper.history.forms import HistoryForm, PaperForm
from scorekeeper.history.paging import page_of
from scorekeeper.models import Family


@family_view
@require_safe
def games(request: Request, family: Family) -> HttpResponse:
    form = HistoryForm(request.GET, family)
    page = page_of(form.games, request.GET.get("page", ""))
    context = {"family": family, "form": form, "page": page, "games": summarise(page.games)}
    return render(request, "history/list.html", context)


@family_view
def from_paper(request: Request, family: Family) -> HttpResponse:
    form = PaperForm(request.POST or None, family)
    if form.is_valid():
        return redirect(log_game(family=family, record=form.record))
    players = family.players.filter(retired=False)
    return render(request, "history/from_paper.html", {"form": form, "players": players})
