"""A night's Print page, and its PDFs. All are for organisers."""

from collections.abc import Sequence

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from rules.draws import MAX_GAMES, MAX_PLAYERS
from rules.text.words import counted
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, family_view, night_view
from scorekeeper.clubs.standings.report import standings_of
from scorekeeper.models import Family, Night
from scorekeeper.pdf.paper import PAPERS, paper_for
from scorekeeper.pdf.pool import pool
from scorekeeper.pdf.responses import pdf_response
from scorekeeper.printing.club.parts import Item, Part
from scorekeeper.printing.club.sheets import (
    NightSheets,
    numbered_cards,
    standings_parts,
    two_abreast,
    wall_sections,
)
from scorekeeper.printing.grids import in_batches
from scorekeeper.web import errors

_NOT_DRAWN = "That game has not been drawn."
_NO_RESULTS = "The standings start when the first table finishes."
# Up to this many names have room for the largest type.
_A_SHORT_LIST = 16


class _Asked(forms.Form):
    game = forms.IntegerField(required=False, min_value=1)
    part = forms.IntegerField(required=False, min_value=1)


class _CardSet(forms.Form):
    players = forms.IntegerField(min_value=4, max_value=MAX_PLAYERS)
    games = forms.IntegerField(min_value=1, max_value=MAX_GAMES)
    paper = forms.ChoiceField(
        choices=list(PAPERS.items()), required=False, widget=forms.RadioSelect
    )


def _asked(request: Request, name: str) -> int | None:
    """Returns a number from the address, None if there is none, and 0 for anything else."""
    form = _Asked(request.GET)
    return 0 if name in form.errors else form.cleaned_data[name]


@night_view(Role.MEMBER)
@require_safe
def menu(request: Request, night: Night) -> HttpResponse:
    pool.warm_up()
    sheets, game = NightSheets(night), _asked(request, "game")
    game = game if game in sheets.drawn else None
    paper, season = paper_for(request), standings_of(night.season)
    context = {
        "night": night,
        "papers": PAPERS,
        "paper": paper,
        "games": list(sheets.drawn),
        "game": game,
        "query": urlencode({"paper": paper}),
        "game_query": urlencode({"paper": paper} | ({"game": str(game)} if game else {})),
        "wall": sheets.wall(game),
        "slips": sheets.slips(game),
        "cards": sheets.cards(),
        "results": standings_parts(standings_of(night)),
        "season": standings_parts(season),
        "winner": season.placed[:1],
    }
    return render(request, "printing/club/menu.html", context)


@night_view(Role.MEMBER)
@require_safe
def wall(request: Request, night: Night) -> HttpResponse:
    parts = NightSheets(night).wall(_asked(request, "game"))
    if not (part := _chosen(request, parts)):
        return _nothing_to_print(parts, _NOT_DRAWN)
    sections, is_short = wall_sections(part.items), len(part.items) <= _A_SHORT_LIST
    return _pdf(request, night, "draw", part, sections=sections, is_short=is_short)


@night_view(Role.MEMBER)
@require_safe
def slips(request: Request, night: Night) -> HttpResponse:
    parts = NightSheets(night).slips(_asked(request, "game"))
    if not (part := _chosen(request, parts)):
        return _nothing_to_print(parts, _NOT_DRAWN)
    return _pdf(request, night, "slips", part)


@night_view(Role.MEMBER)
@require_safe
def cards(request: Request, night: Night) -> HttpResponse:
    parts = NightSheets(night).cards()
    if not (part := _chosen(request, parts)):
        return _nothing_to_print(parts, "Nobody is on the night's list.")
    return _pdf(request, night, "cards", part, rows=two_abreast(part.items))


@family_view
@require_safe
def card_set(request: Request, family: Family) -> HttpResponse:
    """Asks how many players and games, and prints numbered cards, or offers their parts."""
    asked = request.GET if "players" in request.GET else None
    form = _CardSet(asked, initial={"paper": paper_for(request)})
    context: dict[str, object] = {"family": family, "form": form}
    if form.is_valid():
        players, games = form.cleaned_data["players"], form.cleaned_data["games"]
        context["parts"] = parts = numbered_cards(players, games)
        if part := _chosen(request, parts):
            title = f"{counted(players, 'player')}, {counted(games, 'game')}"
            sheet = {"rows": in_batches(part.items, 2), "card_set": title}
            name = f"numbered cards {title} {part.label}"
            return pdf_response(request, "printing/club/cards.html", sheet, file_name=name)
    return render(request, "printing/club/card_set.html", context)


@night_view(Role.MEMBER)
@require_safe
def standings(request: Request, night: Night, of: str) -> HttpResponse:
    found = standings_of(night if of == "night" else night.season)
    parts = standings_parts(found)
    if not (part := _chosen(request, parts)):
        return _nothing_to_print(parts, _NO_RESULTS)
    has_prizes = any(row.prize for row in part.items)
    context = {"standings": found, "has_prizes": has_prizes}
    return _pdf(request, night, "standings", part, title=found.title, **context)


def _chosen(request: Request, parts: Sequence[Part[Item]]) -> Part[Item] | None:
    """Returns the part asked for. A sheet with several parts needs a number."""
    number = _asked(request, "part")
    if number is None and len(parts) == 1:
        return parts[0]
    return parts[number - 1] if number and number <= len(parts) else None


def _nothing_to_print(parts: Sequence[object], why_none: str) -> HttpResponse:
    if not parts:
        return errors.error_page(400, "Nothing to print yet", why_none)
    advice = "A long sheet comes in parts. Go back to the night's Print page, and choose one."
    return errors.error_page(400, "Which part?", advice)


def _pdf(
    request: Request, night: Night, kind: str, part: Part[Item], title: str = "", **context: object
) -> HttpResponse:
    context |= {"night": night, "club": night.family.name, "part": part}
    game = _asked(request, "game") if kind in ("draw", "slips") else None
    name = f"{title or night.name} {night.played_on} {kind} {f'game {game}' if game else ''}"
    return pdf_response(
        request, f"printing/club/{kind}.html", context, file_name=f"{name} {part.label}"
    )
