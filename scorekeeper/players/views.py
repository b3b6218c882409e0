from functools import lru_cache

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from rules.text.words import listed
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.models import Family, Game, Seat
from scorekeeper.players import actions
from scorekeeper.players.forms import MergeForm, NewPlayerForm, PlayerForm
from scorekeeper.players.merging import check_mergeable
from scorekeeper.stats.pages import stats_context
from scorekeeper.stats.player_stats import PlayerStats
from scorekeeper.store.cache import NEVER_PLAYED
from scorekeeper.store.changes import Refused
from scorekeeper.store.roster import in_name_order
from scorekeeper.web.refusals import refusal_in_form


@family_view
def roster(request: Request, family: Family) -> HttpResponse:
    form = NewPlayerForm(request.POST or None, family)
    if form.is_valid():
        with refusal_in_form(form, "name"):
            added = actions.add_players(family=family, names=form.cleaned_data["name"])
            verb = "was" if len(added) == 1 else "were"
            messages.success(request, f"{listed(player.name for player in added)} {verb} added.")
            return redirect("players:list", family.pk)
    games = _games_by_player(family.pk, family.stats_stamp)
    players = sorted(in_name_order(family.players.people()), key=lambda player: player.retired)
    return render(request, "players/list.html", {"players": players, "games": games, "form": form})


@lru_cache(maxsize=16)
def _games_by_player(family_id: int, stats_stamp: str) -> dict[int, int]:
    finished = Game.objects.filter(family=family_id).finished()
    seats = Seat.objects.filter(~NEVER_PLAYED, game__in=finished).order_by()
    return dict(seats.values_list("player").annotate(Count("pk")))


@family_view
@require_safe
def detail(request: Request, family: Family, player_id: int) -> HttpResponse:
    player = get_object_or_404(family.players.people(), pk=player_id)
    context = stats_context(request, family)
    career = context["stats"].careers.get(player.pk)
    context |= {"player": player, "player_stats": career and PlayerStats(context["stats"], career)}
    return render(request, "players/player.html", context)


@family_view
def edit(request: Request, family: Family, player_id: int) -> HttpResponse:
    player = get_object_or_404(family.players.people(), pk=player_id)
    initial = {name: getattr(player, name) for name in PlayerForm.base_fields}
    form = PlayerForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusal_in_form(form, "name"):
            given = form.cleaned_data
            actions.update_player(
                player=player,
                name=given["name"],
                retired=given["retired"],
                is_occasional=given["is_guest"],
            )
            return redirect("players:detail", family.pk, player.pk)
    context = {"player": player, "form": form, "has_played": player.seats.exists()}
    return render(request, "players/edit.html", context)


@family_view
@require_POST
def delete(request: Request, family: Family, player_id: int) -> HttpResponse:
    # A second tap finds nobody to delete, which is no error.
    for player in family.players.people().filter(pk=player_id):
        try:
            actions.delete_player(player=player)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("players:edit", family.pk, player.pk)
        messages.success(request, f"{player} was deleted.")
    return redirect("players:list", family.pk)


@family_view
def merge(request: Request, family: Family, player_id: int) -> HttpResponse:
    """Merges two players on POST. GET chooses the other player, and shows what would happen."""
    player = get_object_or_404(family.players.people(), pk=player_id)
    form = MergeForm(request.POST or request.GET or None, player)
    if form.is_valid():
        with refusal_in_form(form, "into"):
            check_mergeable(player, form.kept)
            if request.method == "POST":
                actions.merge_players(player=player, into=form.kept)
                messages.success(request, f"{player}'s games are now {form.kept}'s.")
                return redirect("players:detail", family.pk, form.kept.pk)
    context = {"player": player, "form": form, "games": player.seats.count()}
    return render(request, "players/merge.html", context)
