"""Inviting guests and watchers to one game."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, game_view
from scorekeeper.games import invitations
from scorekeeper.models import Game, Visit
from scorekeeper.models.tokens import spaced_code
from scorekeeper.store.visits import visits_reaching
from scorekeeper.web.links import join_link, site_url

_INVITATION_ACTIONS = {
    "renew_code": (invitations.renew_code, "This is the new code."),
    "reset_code": (invitations.reset_code, "This is the new code. Every guest has to join again."),
    "reset_watch_link": (invitations.reset_watch_link, "There is a new link for watching."),
}


@game_view(Role.MEMBER)
@never_cache
def invite(request: Request, game: Game) -> HttpResponse:
    if request.method == "POST":
        if chosen := _INVITATION_ACTIONS.get(request.POST.get("do", "")):
            action, outcome = chosen
            action(game=game)
            messages.success(request, outcome)
        elif (phone := request.POST.get("remove", "")) in _guests(game):
            invitations.remove_guest(game=game, phone=phone)
            messages.success(request, "That guest is out, and the old code no longer works.")
        return redirect("games:invite", game.pk)
    site, code = site_url(request), game.live_code
    context = {
        "game": game,
        "site": site,
        "guests": _guests(game).values(),
        "code": code and spaced_code(code),
        "guest_link": code and join_link(site, code),
        "watch_link": join_link(site, game.watch_token),
    }
    return render(request, "games/invite.html", context)


def _guests(game: Game) -> dict[str, Visit]:
    """Returns a visit for each guest's phone, in the order that they joined."""
    visits = visits_reaching(game, Visit.Kind.GUEST).order_by("joined_at")
    return {visit.phone: visit for visit in visits}
