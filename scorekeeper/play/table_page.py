"""Draws the table, for a game or a lesson, as a request asks for it."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from rules import play
from rules.play.choices import Selection
from scorekeeper.play.forms import read_selection
from scorekeeper.play.screen import Screen

# The page's script asks for a part of it in this header.
_PART = "X-Part"
_TEMPLATES = {"table": "play/_table.html", "choices": "play/_choices.html"}


def wants_part(request: HttpRequest) -> bool:
    return request.headers.get(_PART) in _TEMPLATES


def sent(request: HttpRequest) -> QueryDict:
    """Returns the table's form as sent, once melds are put ready or taken back."""
    data = (request.POST if request.method == "POST" else request.GET).copy()
    if "put_ready" in data:
        data.setlist("ready", data.getlist("put_ready"))
    if {"put_ready", "move"} & data.keys():
        data.setlist("card", [])
        data.setlist("onto", [])
    return data


def with_selection(screen: Screen, data: QueryDict) -> Screen:
    return replace(screen, selection=read_selection(data, screen.view))


def with_hint(screen: Screen, advice: play.Advice) -> Screen:
    """Chooses the hint's cards in place of any that were chosen or put ready."""
    move = advice.move
    cards = (move.card,) if move.card else tuple(card for lay in move.lays for card in lay.cards)
    onto = move.lays[0].onto if len(move.lays) == 1 else None
    return replace(screen, hint=advice, selection=Selection(cards, onto))


def render_table(request: HttpRequest, screen: Screen, **context: Any) -> HttpResponse:
    part = request.headers.get(_PART, "")
    context |= {"screen": screen, "choices": screen.choices}
    return render(request, _TEMPLATES.get(part, "play/table.html"), context)
