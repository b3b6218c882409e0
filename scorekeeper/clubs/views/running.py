"""Running a night: the draw, each game's start and timer, seats, totals from paper, and the end."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rules.text.words import counted
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, game_view, night_view
from scorekeeper.clubs import actions, drawing, paper, sittings, tables
from scorekeeper.clubs.forms.nights import TimerForm
from scorekeeper.clubs.forms.tables import PaperForm, read_chairs
from scorekeeper.clubs.room import players_with_no_seat, rounds_in_hand
from scorekeeper.clubs.views.shared import (
    draw_again,
    mentions_undone_swaps,
    number_in,
    sitting_or_404,
)
from scorekeeper.models import Game, Night, Player, Sitting
from scorekeeper.store.changes import Refused
from scorekeeper.store.nights import load_sittings
from scorekeeper.store.roster import in_name_order
from scorekeeper.web.refusals import refusal_as_message, refusal_in_form


@night_view(Role.MEMBER)
@require_POST
@mentions_undone_swaps
def draw(request: Request, night: Night) -> HttpResponse:
    """Draws the games to come: afresh, if the button names the night's seed."""
    with refusal_as_message(request):
        if "seed" in request.POST:
            actions.shuffle(night=night, seed=number_in(request.POST["seed"]))
        drawing.draw_ahead(night=night)
    return _room(night, night.next_sitting)


@night_view(Role.MEMBER)
@require_POST
@mentions_undone_swaps
def start(request: Request, night: Night) -> HttpResponse:
    if drawing.outdated_draw(night):
        with refusal_as_message(request):
            drawing.draw_ahead(night=night)
            messages.warning(request, "The draw has changed with a result. Look at it first.")
        return _room(night, night.next_sitting)
    sitting_id = number_in(request.POST.get("sitting"))
    waiting = night.sittings.filter(pk=sitting_id, started_at=None).first()
    if waiting and (question := _ask_about_open_tables(request, night, waiting)):
        return question
    with refusal_as_message(request):
        ending = request.POST.get("open") == "end"
        sittings.start_sitting(night=night, sitting_id=sitting_id, end_open_tables=ending)
    return redirect(night)


@night_view(Role.MEMBER)
@require_POST
def take_back_start(request: Request, night: Night) -> HttpResponse:
    with refusal_as_message(request):
        sittings.take_back_start(night=night, sitting_id=number_in(request.POST.get("sitting")))
        draw_again(request, night)
    return redirect(night)


@night_view(Role.MEMBER)
@require_POST
def end(request: Request, night: Night) -> HttpResponse:
    if not night.ended_at and (question := _ask_about_open_tables(request, night, None)):
        return question
    with refusal_as_message(request):
        sittings.end_night(night=night, end_open_tables=request.POST.get("open") == "end")
    return redirect(night)


def _ask_about_open_tables(
    request: Request, night: Night, starting: Sitting | None
) -> HttpResponse | None:
    games = night.games.under_way().select_related("sitting")
    if "open" in request.POST or not games.exists():
        return None
    in_order = games.order_by("sitting__number", "table_number")
    context = {"night": night, "starting": starting, "games": in_order}
    return render(request, "clubs/open_tables.html", context)


@night_view(Role.MEMBER)
@require_POST
def reopen(request: Request, night: Night) -> HttpResponse:
    with refusal_as_message(request):
        sittings.reopen_night(night=night)
        draw_again(request, night)
    return redirect(night)


@night_view(Role.MEMBER)
@require_POST
def end_tables(request: Request, night: Night, game_number: int) -> HttpResponse:
    sitting = sitting_or_404(night, game_number)
    with refusal_as_message(request):
        sittings.end_tables(night=night, sitting=sitting)
    if left := sitting.games.under_way().count():
        why = "there is no whole round yet, or a question to settle"
        messages.info(request, f"{counted(left, 'table')} stayed open: {why}.")
    return _room(night, sitting)


@night_view(Role.MEMBER)
@never_cache
def timer(request: Request, night: Night) -> HttpResponse:
    sitting = night.latest_sitting
    initial = {"sitting": sitting and sitting.pk, "minutes": night.minutes}
    form = TimerForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusal_as_message(request):
            sittings.set_timer(
                night=night,
                sitting_id=form.cleaned_data["sitting"],
                minutes=form.cleaned_data["minutes"],
                running="pause" not in request.POST,
            )
        return redirect(night)
    return render(request, "clubs/timer.html", {"night": night, "sitting": sitting, "form": form})


@night_view(Role.MEMBER)
@never_cache
@mentions_undone_swaps
def seats(request: Request, night: Night, game_number: int) -> HttpResponse:
    sitting = sitting_or_404(night, game_number)
    if request.method == "POST":
        with refusal_as_message(request):
            _change_seats(request, night, sitting)
        return redirect(request.path)
    [loaded] = load_sittings([sitting])
    context = {
        "night": night,
        "loaded": loaded,
        "unseated": in_name_order(players_with_no_seat(sitting)),
        "back": _room_url(night, sitting),
    }
    return render(request, "clubs/seats.html", context)


def _change_seats(request: Request, night: Night, sitting: Sitting) -> None:
    chairs = read_chairs(request.POST.getlist("chair"))
    if "new_table" in request.POST:
        if len(chairs) < 2 or any(chair.table for chair in chairs):
            raise Refused("Tick those who are to sit at the new table. They must have no seat.")
        players = sorted({chair.player_id for chair in chairs})
        drawing.add_table(night=night, sitting=sitting, players=players)
        messages.success(request, "They have a table.")
    elif len(chairs) == 2:
        was_drawn = night.next_sitting is not None
        tables.swap_seats(night=night, sitting=sitting, one=chairs[0], other=chairs[1])
        one, other = Player.objects.filter(pk__in=[chair.player_id for chair in chairs])
        messages.success(request, f"{one} and {other} have changed places.")
        if night.format == Night.Format.MOVE_UP and was_drawn:
            draw_again(request, night)
    else:
        raise Refused("Tick two names to swap.")


@night_view(Role.MEMBER)
@never_cache
@mentions_undone_swaps
def paper_scores(request: Request, night: Night, game_number: int) -> HttpResponse:
    sitting = sitting_or_404(night, game_number)
    [loaded] = load_sittings([sitting])
    form = PaperForm(request.POST or None, loaded, rounds_in_hand(sitting))
    if form.is_valid():
        with refusal_in_form(form):
            paper.save_totals(night=night, sitting=sitting, tables=form.changes)
            if form.changes:
                messages.success(request, f"{counted(len(form.changes), 'table')} saved.")
            if drawing.outdated_draw(night):
                messages.info(request, "That changes who moves up.")
                draw_again(request, night)
            return _room(night, sitting)
    context = {
        "night": night,
        "sitting": sitting,
        "form": form,
        "long_names": loaded.has_long_names,
        "back": _room_url(night, sitting),
    }
    return render(request, "clubs/paper.html", context)


@game_view(Role.MEMBER)
@require_POST
def on_paper(request: Request, game: Game) -> HttpResponse:
    if game.sitting is None:
        return redirect(game)
    paper.mark_on_paper(game=game, on_paper="undo" not in request.POST)
    return _room(game.sitting.night, game.sitting)


def _room(night: Night, sitting: Sitting | None) -> HttpResponse:
    return redirect(_room_url(night, sitting))


def _room_url(night: Night, sitting: Sitting | None) -> str:
    """Returns the address of a game's tables. Those of the game in hand follow the night."""
    if sitting is None or sitting == (night.latest_sitting or night.sittings.first()):
        return night.get_absolute_url()
    return f"{night.get_absolute_url()}?game={sitting.number}"
