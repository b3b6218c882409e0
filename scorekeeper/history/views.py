from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from rules.text.words import listed
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.history.actions import log_game
from scorekeeper.history.forms import HistoryForm, PaperForm
from scorekeeper.history.paging import page_of
from scorekeeper.models import Family
from scorekeeper.store.names import name_key
from scorekeeper.store.summaries import summarise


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
        known = set(family.players.values_list("key", flat=True))
        game = log_game(family=family, whole_game=form.whole_game)
        # A slip of the pen would otherwise split somebody's history unseen.
        if known and (new := [name for name in form.names if name_key(name) not in known]):
            advice = "If that is another name for somebody, merge the two under Players."
            messages.info(request, f"New to the family: {listed(new)}. {advice}")
        return redirect(game)
    players = family.players.filter(retired=False)
    return render(request, "history/from_paper.html", {"form": form, "players": players})
