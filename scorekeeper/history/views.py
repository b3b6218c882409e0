import re

from django.contrib import messages
from django.db.models import Count, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from rules.text.words import listed
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.history.actions import log_game
from scorekeeper.history.forms import HistoryForm, PaperForm
from scorekeeper.history.paging import page_of
from scorekeeper.models import Family, Game, Player
from scorekeeper.store.names import name_key
from scorekeeper.store.roster import in_name_order
from scorekeeper.store.summaries import summarise

_PLAYERS_TO_TAP = 10


@family_view
@require_safe
def games(request: Request, family: Family) -> HttpResponse:
    form = HistoryForm(request.GET, family)
    page = page_of(form.games, request.GET.get("page", ""))
    context = {"family": family, "form": form, "page": page, "games": summarise(page.games)}
    return render(request, "history/list.html", context)


@family_view
def from_paper(request: Request, family: Family) -> HttpResponse:
    form = PaperForm(request.POST or None, family, after=_logged(request, family))
    if form.is_valid():
        known = set(family.players.values_list("key", flat=True))
        game = log_game(family=family, whole_game=form.whole_game)
        # A slip of the pen would otherwise split somebody's history unseen.
        if known and (new := [name for name in form.names if name_key(name) not in known]):
            advice = "If that is another name for somebody, merge the two under Players."
            messages.info(request, f"New to the family: {listed(new)}. {advice}")
        return redirect(f"{request.path}?after={game.pk}" if "next" in request.POST else game)
    players = family.players.filter(retired=False)
    context = {
        "form": form,
        "players": in_name_order(players),
        "tappable": _most_seated(players, form.after),
        "saved": summarise([form.after]) if form.after and request.method != "POST" else (),
    }
    return render(request, "history/from_paper.html", context)


def _logged(request: Request, family: Family) -> Game | None:
    """Returns the game that Save and next has just stored."""
    after = request.GET.get("after", "")
    is_id = re.fullmatch(r"[0-9]{1,15}", after)
    return family.games.not_deleted().filter(pk=after).first() if is_id else None


def _most_seated(players: QuerySet[Player], after: Game | None) -> list[Player]:
    """Picks the players to offer as taps: the last game's, and then those who play most."""
    last = set(after.seats.values_list("player", flat=True)) if after else set()
    by_games = players.annotate(games=Count("seats")).order_by("-games", "key")
    picked = sorted(by_games, key=lambda player: player.pk not in last)[:_PLAYERS_TO_TAP]
    return in_name_order(picked)
