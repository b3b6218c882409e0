"""A family's New game. With a script, the phone starts the game, through its outbox."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from scorekeeper.access.decorators import Request, family_view
from scorekeeper.families.actions import learn_time_zone
from scorekeeper.games import actions
from scorekeeper.games.new_game import NewGameForm
from scorekeeper.models import Family
from scorekeeper.stats.fair_teams import fairest_seating
from scorekeeper.store.rule_choices import last_game, rule_choices
from scorekeeper.store.summaries import summarise


@family_view
def new_game(request: Request, family: Family) -> HttpResponse:
    form = NewGameForm(request.POST or None, rule_choices(family), family)
    redraw = request.POST.get("redraw")
    if redraw == "fairest" and form.splits:
        fairest = fairest_seating(family, form.playing, form.split.sides)
        return JsonResponse({"order": fairest + form.seated[len(fairest) :]})
    if not redraw and form.is_valid():
        learn_time_zone(family=family, time_zone=form.cleaned_data["time_zone"])
        game = actions.start_game(
            family=family,
            profile=form.choice.profile,
            seating=form.seating,
            uid=form.game_uid,
            sitting_out=form.sitting_out,
        )
        return redirect(game)
    last = last_game(family)
    if last and (last.sitting_id or last.seats.filter(player__retired=True).exists()):
        last = None
    context = {
        "family": family,
        "form": form,
        "last": last and summarise([last])[0],
        "has_ratings": family.games.finished().exists(),
    }
    return render(request, "games/new.html", context)
