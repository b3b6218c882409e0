"""The pages that a night's players share with its organisers, and the code that lets them in."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scorekeeper.access import credentials
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, game_view, night_view
from scorekeeper.clubs import phones
from scorekeeper.clubs.mending import who_moves
from scorekeeper.clubs.room import Room, by_name, room_stamp
from scorekeeper.clubs.sittings import may_take_back
from scorekeeper.clubs.views.shared import number_in
from scorekeeper.models import Game, Night, Player
from scorekeeper.models.tokens import spaced_code
from scorekeeper.web.links import join_link, site_url
from scorekeeper.web.refusals import refusal_as_message
from scorekeeper.web.waiting import about


@night_view(Role.PLAYER)
@require_safe
def room(request: Request, night: Night) -> HttpResponse:
    return _room_page(request, night, "clubs/night.html")


@night_view(Role.PLAYER, polled=True)
@require_safe
def poll(request: Request, night: Night) -> HttpResponse:
    if request.GET.get("stamp") == room_stamp(night):
        return about(night, HttpResponse(status=204))
    return about(night, _room_page(request, night, "clubs/_poll.html"))


def _room_page(request: Request, night: Night, template: str) -> HttpResponse:
    shown = Room(night, number_in(request.GET.get("game")), _own_player(request, night))
    return render(request, template, {"night": night, "room": shown})


@night_view(Role.PLAYER)
@require_safe
def menu(request: Request, night: Night) -> HttpResponse:
    shown = Room(night, number_in(request.GET.get("game")), _own_player(request, night))
    just_started = request.role.is_member and shown.current and may_take_back(shown.current)
    context = {"night": night, "room": shown, "just_started": just_started}
    return render(request, "clubs/menu.html", context)


@night_view(Role.PLAYER)
@require_safe
@never_cache
def moves(request: Request, night: Night) -> HttpResponse:
    return render(request, "clubs/moves.html", {"night": night, "games": who_moves(night)})


@night_view(Role.PLAYER)
@never_cache
def name(request: Request, night: Night) -> HttpResponse:
    """Asks which player the phone is."""
    if player_id := number_in(request.POST.get("player")):
        with refusal_as_message(request):
            visit = credentials.admit_player(request, night)
            phones.take_name(night=night, visit=visit, player_id=player_id)
    if _own_player(request, night) or night.ended_at:
        return redirect(night)
    here = night.present.select_related("visit")
    context = {"night": night, "attendances": by_name(here)}
    return render(request, "clubs/name.html", context)


@night_view(Role.PLAYER)
@require_safe
def own_table(request: Request, night: Night) -> HttpResponse:
    """Leads to the board of the phone's own table in the game in hand, or else to the room."""
    sitting, player = night.latest_sitting, _own_player(request, night)
    games = Game.objects.not_deleted().filter(sitting=sitting, seats__player=player)
    return redirect((sitting and player and games.first()) or night)


@game_view(Role.WATCHER)
@require_safe
def on_board(request: Request, game: Game) -> HttpResponse:
    """Draws the line above a table's board again: its timer, and the way to the next game."""
    if game.sitting_id is None:
        return redirect(game)
    return render(request, "clubs/_on_board.html", {"game": game})


@night_view(Role.PLAYER)
@require_safe
def rules_of_night(request: Request, night: Night) -> HttpResponse:
    """Leads to the night's rules, which are read through one of its games."""
    games = night.games.not_deleted().order_by("sitting__number")
    if game := (games if night.climbs else games.filter(rules=night.rules_id)).last():
        return redirect("reference:rules", game_id=game.pk)
    messages.info(request, f"The rules are {night.profile.name}. They open once a game starts.")
    return redirect(night)


@night_view(Role.PLAYER)
def leave(request: Request, night: Night) -> HttpResponse:
    if request.method != "POST":
        return render(request, "clubs/leave.html", {"night": night})
    credentials.leave_night(request, night)
    response = redirect("families:start")
    response["Clear-Site-Data"] = '"cache"'
    return response


@night_view(Role.MEMBER)
@never_cache
def invite(request: Request, night: Night) -> HttpResponse:
    if "replacing" in request.POST:
        with refusal_as_message(request):
            phones.reset_code(night=night, replacing=request.POST["replacing"])
            messages.success(request, "This is the new code. Every player has to join again.")
        return redirect(request.path)
    site, code = site_url(request), night.live_code
    context = {
        "night": night,
        "site": site,
        "code": code and spaced_code(code),
        "link": code and join_link(site, code),
    }
    return render(request, "clubs/invite.html", context)


def _own_player(request: Request, night: Night) -> Player | None:
    visit = credentials.night_visit(request, night)
    return visit.attendance.player if visit and visit.attendance else None
