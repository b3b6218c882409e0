"""A game's board, and changing or ending it."""

from collections.abc import Callable

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from rules.game_file import MAX_ROUNDS_PLAYED
from scorekeeper.access import credentials
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, View, family_view, game_view
from scorekeeper.games import actions, lineup
from scorekeeper.games.forms import DetailsForm, NewSideForm, SeatsForm
from scorekeeper.games.pages import game_links, game_page
from scorekeeper.models import Family, Game
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import load_game
from scorekeeper.store.roster import in_name_order
from scorekeeper.store.rule_choices import rule_choices
from scorekeeper.store.summaries import summarise
from scorekeeper.web.refusals import refusal_as_message, refusal_in_form


@game_view(Role.WATCHER)
@require_safe
def board(request: Request, game: Game) -> HttpResponse:
    return game_page(request, load_game(game))


@game_view(Role.WATCHER)
@require_safe
def menu(request: Request, game: Game) -> HttpResponse:
    return render(request, "games/menu.html", {"game": game})


@game_view(Role.GUEST)
@require_POST
def play_again(request: Request, game: Game) -> HttpResponse:
    if request.role.is_member:
        try:
            rematch = actions.play_again(game=game)
        except Refused as refusal:
            messages.info(request, str(refusal))
            return redirect("games:new", game.family_id)
        if rematch.sitting_out:
            messages.info(request, f"{rematch.sitting_out} sits this game out.")
        usual = rule_choices(game.family)[0].profile
        if usual != rematch.profile:
            notice = f"Same rules as last time. To play by {usual.name}, see Options."
            messages.info(request, notice)
        return redirect(rematch)
    if followed := credentials.follow(request, game):
        return redirect(followed)
    raise Http404


@game_view(Role.MEMBER)
def end(request: Request, game: Game) -> HttpResponse:
    if request.method == "POST":
        # Only rounds that the page showed can be kept: another phone may have begun one since.
        shown = [] if "drop" in request.POST else request.POST.getlist("unfinished")
        kept = [number for number in range(1, MAX_ROUNDS_PLAYED + 1) if str(number) in shown]
        with refusal_as_message(request):
            actions.end_game(game=game, keep_rounds=kept)
        return redirect(game)
    rounds = load_game(game).scoreboard.rounds
    unfinished = [str(round_.number) for round_ in rounds if round_.begun and not round_.complete]
    play_off = any(round_.play_off and not round_.complete for round_ in rounds)
    links = game_links(game, request.role)
    context = {"game": game, "links": links, "unfinished": unfinished, "play_off": play_off}
    return render(request, "games/end.html", context)


def _one_tap(action: Callable[..., None], *conditions: str) -> View:
    """A view for an action that needs nothing but the game, and can be taken back.

    A button may name a condition in its address, so that a late or second tap does nothing.
    """

    @game_view(Role.MEMBER)
    @require_POST
    def view(request: Request, game: Game) -> HttpResponse:
        with refusal_as_message(request):
            action(game=game, **{name: name in request.GET for name in conditions})
        return redirect(game)

    return view


another_round = _one_tap(actions.play_another_round, "only_if_tied")
abandon = _one_tap(actions.abandon_game)
resume = _one_tap(actions.resume_game, "only_if_abandoned")
delete = _one_tap(actions.delete_game)
bring_back = _one_tap(actions.bring_back_game)


@family_view
@require_safe
def deleted(request: Request, family: Family) -> HttpResponse:
    games = family.games.deleted().order_by("-deleted_at")
    page = Paginator(games, 25).get_page(request.GET.get("page"))
    return render(request, "games/deleted.html", {"page": page, "games": summarise(page)})


@game_view(Role.MEMBER)
def details(request: Request, game: Game) -> HttpResponse:
    initial = {"played_on": game.played_on, "place": game.place, "note": game.note}
    form = DetailsForm(request.POST or None, initial=initial, today=game.family.today())
    if form.is_valid():
        actions.update_game(game=game, **{name: form.cleaned_data[name] for name in initial})
        return redirect(game)
    return render(request, "games/details.html", {"game": game, "form": form})


@game_view(Role.MEMBER)
def table(request: Request, game: Game) -> HttpResponse:
    adding = "names" in request.POST
    seats = SeatsForm(None if adding else request.POST or None, load_game(game))
    new_side = NewSideForm(request.POST if adding else None, game.family, singles=seats.singles)
    form = new_side if adding else seats
    if form.is_valid():
        with refusal_in_form(form):
            if adding:
                lineup.add_sides(game=game, sides=new_side.sides)
            else:
                starter = form.cleaned_data["starter"]
                lineup.reseat(game=game, players=seats.players, starter=starter)
            return redirect(game)
    players = in_name_order(game.family.players.filter(retired=False))
    context = {
        "game": game,
        "seats": seats,
        "new_side": new_side,
        "players": players,
        "why_no_drop": lineup.why_no_side_may_drop(seats.loaded),
    }
    return render(request, "games/table.html", context)


@game_view(Role.MEMBER)
@require_POST
def drop_side(request: Request, game: Game, side_id: int) -> HttpResponse:
    with refusal_as_message(request):
        lineup.drop_side(game=game, side=get_object_or_404(game.sides, pk=side_id))
    return redirect(game)


@game_view(Role.MEMBER)
@require_POST
def take_back_side(request: Request, game: Game, side_id: int) -> HttpResponse:
    lineup.take_back_side(game=game, side=get_object_or_404(game.sides, pk=side_id))
    return redirect(game)
