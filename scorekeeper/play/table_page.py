"""Draws the table, for a game or a lesson, as a request asks for it."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from rules import play
from rules.play.choices import Selection
from scorekeeper.play.forms import read_selection
from scorekeeper.play.loading import LoadedDeal
from scorekeeper.play.screen import Screen

# The page's script asks for a part of it in this header.
_PART = "X-Part"


class Templates(NamedTuple):
    page: str = "play/table.html"
    table: str = "play/_table.html"
    choices: str = "play/_choices.html"


_USUAL = Templates()


def wants_part(request: HttpRequest) -> bool:
    return request.headers.get(_PART) in ("table", "choices")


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
    """Sets out a stored game for a seat, which it calls "You", or for a watcher."""
    names, recent = loaded.names, loaded.recent
    lines = [
        f"You{move.line.removeprefix(names[seat])}"
        if seat is not None and move.seat == seat and move.line.startswith(f"{names[seat]} ")
        else move.line
        for move in reversed(recent)
    ]
    moved = recent[0] if recent else None
    return Screen(
        loaded.deal.public_view() if seat is None else loaded.deal.view(seat),
        ["You" if each == seat else name for each, name in enumerate(names)],
        new_cards=() if seat is None else loaded.new_cards(seat),
        lines=lines,
        latest=(moved.seat, play.Move.read(moved.text))
        if moved and moved.seat is not None
        else None,
    )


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
    request: HttpRequest, screen: Screen, templates: Templates = _USUAL, **context: Any
) -> HttpResponse:
    template = getattr(templates, request.headers[_PART]) if wants_part(request) else templates.page
    context |= {"screen": screen, "choices": screen.choices}
    return render(request, template, context)
