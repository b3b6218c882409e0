"""Answers with the table, for a game or a lesson: as a page, or as data for its script."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render

from rules import play
from rules.play.choices import Selection
from scorekeeper.pictures.card_drawing import PIPS
from scorekeeper.play.buttons import Bar
from scorekeeper.play.forms import read_selection
from scorekeeper.play.loading import LoadedDeal
from scorekeeper.play.results import latest_result
from scorekeeper.play.screen import Screen

# The page's script asks in this header for the whole "screen", or for the "bar" of buttons.
_PART = "X-Part"


def wants_part(request: HttpRequest) -> bool:
    return request.headers.get(_PART) in ("screen", "bar")


def wants_bar(request: HttpRequest) -> bool:
    return request.headers.get(_PART) == "bar"


def sent(request: HttpRequest) -> QueryDict:
    """Returns the table's form as sent, once melds are put ready or taken back."""
    data = (request.POST if request.method == "POST" else request.GET).copy()
    if "put_ready" in data:
        data.setlist("ready", data.getlist("put_ready"))
    if {"put_ready", "move"} & data.keys():
        data.setlist("card", [])
        data.setlist("onto", [])
    return data


def screen_of(loaded: LoadedDeal, seat: int | None) -> Screen:
    """Sets out a stored game for a seat, or for a watcher."""
    if seat is None:
        return Screen(loaded.deal.public_view(), loaded.face_up)
    return Screen(loaded.deal.view(seat), loaded.face_up, new_cards=loaded.new_cards(seat))


def of_the_game(screen: Screen, loaded: LoadedDeal) -> dict[str, Any]:
    """Returns what a stored game adds to its screen."""
    game, round_number = loaded.game, screen.table.round_number
    return {
        "heading": f"Round {round_number}",
        "stamp": loaded.stamp,
        "deal": f"{game.pk}/{round_number}",
        "moves": game.version,
        "result": latest_result(screen, loaded),
        "is_over": game.is_over,
    }


def as_asked(screen: Screen, data: QueryDict) -> Screen:
    """Adds the form's chosen cards to a game's screen, or the hint that it asks for."""
    if "hint" in data and screen.own and screen.has_turn:
        return with_hint(screen, play.suggest(screen.own, "expert"))
    return with_selection(screen, data)


def with_selection(screen: Screen, data: QueryDict) -> Screen:
    return replace(screen, selection=read_selection(data, screen.own)) if screen.own else screen


def with_hint(screen: Screen, advice: play.Advice) -> Screen:
    """Chooses the hint's cards in place of any that were chosen or put ready."""
    move = advice.move
    cards = (move.card,) if move.card else tuple(card for lay in move.lays for card in lay.cards)
    onto = move.lays[0].onto if len(move.lays) == 1 else None
    return replace(screen, hint=advice, selection=Selection(cards, onto))


def render_table(
    request: HttpRequest,
    screen: Screen,
    shown: dict[str, Any],
    bar: Bar | None = None,
    template: str = "play/table.html",
    **context: Any,
) -> HttpResponse:
    """Answers with a screen and what else is `shown`. A `bar` replaces the cards' own buttons."""
    if wants_bar(request):
        return as_json(bar or screen.bar())
    likely = None if bar else screen.likely_bars()
    shown = screen.as_data() | {"bar": bar or screen.bar(), "likely": likely} | shown
    if wants_part(request):
        return as_json(shown)
    return render(request, template, context | {"shown": shown, "pips": PIPS})


def as_json(data: Bar | dict[str, Any]) -> HttpResponse:
    return JsonResponse(data, json_dumps_params={"ensure_ascii": False, "separators": (",", ":")})
