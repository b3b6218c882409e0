from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods, require_safe

import rules
from rules.reference import Glance, at_a_glance, reference
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, family_view, game_view
from scorekeeper.access.overrides import BadOverrides, TooManyOverrides, pack_overrides
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.house_rules.rules_code import rules_code
from scorekeeper.house_rules.short_form import form_for
from scorekeeper.models import Family, Game
from scorekeeper.pdf.paper import PAPERS, paper_for
from scorekeeper.pdf.pool import pool
from scorekeeper.pdf.responses import Part, pdf_response
from scorekeeper.printing.booklet import drawings
from scorekeeper.printing.cheat_sheet import CheatSheet, TableCard, opening_rows
from scorekeeper.printing.filled_sheet import FilledSheet
from scorekeeper.printing.forms import BookletForm, ScoreSheetForm
from scorekeeper.printing.score_sheet import MAX_SIDES, MIN_SIDES, ScoreSheet
from scorekeeper.store.loading import load_game
from scorekeeper.web import errors
from scorekeeper.web.links import join_link, next_page, site_url

GAMES_IN_A_PACK = 6


@require_safe
def menu(request: Request, source: RulesSource) -> HttpResponse:
    if "sides" in request.GET:
        # Choosing the paper sends the page's form, so that nothing typed is lost.
        return _menu(request, source, ScoreSheetForm(request.GET))
    return _menu(request, source, ScoreSheetForm(initial=_usual_table(source)))


@require_safe
def score_sheet(request: Request, source: RulesSource) -> HttpResponse:
    form = ScoreSheetForm(request.GET)
    if not form.is_valid():
        return _menu(request, source, form, status=400)
    return _respond(request, source, "score sheet", _score_sheet(request, source, form))


@require_safe
def cheat_sheet(request: Request, source: RulesSource) -> HttpResponse:
    return _respond(request, source, "cheat sheet", _cheat_sheet(request, source))


@require_safe
def large_print(request: Request, source: RulesSource) -> HttpResponse:
    glance = _glance(source)
    sheet = _part(source, "large_print", glance=glance, sheet={"openings": opening_rows(glance)})
    return _respond(request, source, "large print", sheet)


@require_safe
def table_cards(request: Request, source: RulesSource) -> HttpResponse:
    return _respond(request, source, "table cards", _table_cards(request, source))


@require_safe
def booklet(request: Request, source: RulesSource) -> HttpResponse:
    return _rules_in_full(request, source, folded=True)


@require_safe
def full_rules(request: Request, source: RulesSource) -> HttpResponse:
    return _rules_in_full(request, source, folded=False)


def _rules_in_full(request: Request, source: RulesSource, *, folded: bool) -> HttpResponse:
    form = BookletForm(request.GET)
    if not form.is_valid():
        return _menu(request, source, ScoreSheetForm(request.GET), status=400)
    # The source is too short for a section: it goes under the contents.
    *sections, origin = reference(source.profile)
    pages = _part(
        source,
        "booklet",
        folded=folded,
        dedication=form.cleaned_data["dedication"],
        sections=sections,
        origin=origin.rules[0],
        drawings=drawings(source.profile),
        code=folded and rules_code(site_url(request), source.profile, large=True),
    )
    return _respond(request, source, "booklet" if folded else "full rules", pages)


@require_safe
def pack(request: Request, source: RulesSource) -> HttpResponse:
    asked = request.GET.dict()
    asked.pop("next", None)
    if not asked.keys() & {"sides", "names"}:
        asked |= _usual_table(source)
    form = ScoreSheetForm(asked)
    if not form.is_valid():
        return _menu(request, source, form, status=400)
    code = rules_code(site_url(request), source.profile, large=True)
    return _respond(
        request,
        source,
        "cabin pack",
        _part(source, "pack", code=code, games=GAMES_IN_A_PACK, query=urlencode(asked)),
        _cheat_sheet(request, source),
        _table_cards(request, source),
        *[_score_sheet(request, source, form)] * GAMES_IN_A_PACK,
    )


@require_http_methods(["GET", "HEAD", "POST"])
def change(request: Request, key: str) -> HttpResponse:
    """Edits a preset for printing. The changes are kept only in the address."""
    if key not in rules.preset_keys():
        raise Http404
    try:
        source = RulesSource.of_changed(key, request.GET.get("changes", ""))
    except BadOverrides:
        return errors.broken_changes()
    form = form_for(request, source.profile)
    paper = paper_for(request)
    if form.is_valid():
        try:
            preset = RulesSource.of_preset(key)
            changes = pack_overrides(preset.profile, form.profile)
            return redirect(f"{preset.url('printing:menu')}?{_query(paper, changes)}")
        except TooManyOverrides as error:
            form.add_error(None, str(error))
    context = {
        "heading": "Change and print",
        "form": form,
        "back": f"{source.url('printing:menu')}?{_query(paper)}",
        "save": "Choose what to print",
    }
    return render(request, "house_rules/edit.html", context)


@game_view(Role.WATCHER)
@require_safe
def record(request: Request, game: Game) -> HttpResponse:
    context = {"game": game, "filled": FilledSheet(load_game(game), paper_for(request))}
    file_name = f"Hand and Foot game {game.played_on or game.pk}"
    return pdf_response(request, "printing/filled_sheet.html", context, file_name=file_name)


@family_view
@require_safe
def invitation(request: Request, family: Family) -> HttpResponse:
    context = {"family": family, "link": join_link(site_url(request), family.invitation)}
    file_name = f"{family.name} invitation"
    response = pdf_response(request, "printing/invitation.html", context, file_name=file_name)
    response["Cache-Control"] = "private, no-store"
    return response


def _menu(
    request: Request, source: RulesSource, form: ScoreSheetForm, status: int = 200
) -> HttpResponse:
    pool.warm_up()
    paper = paper_for(request)
    sides = int((form.cleaned_data if form.is_valid() else form.initial).get("sides") or MIN_SIDES)
    context = {
        "source": source,
        "form": form,
        "booklet": BookletForm(request.GET),
        "layout": ScoreSheet(source.profile, [""] * sides).thumbnail,
        "papers": PAPERS,
        "table_page": next_page(request),
        "paper": paper,
        "query": _query(paper),
        "query_to_change": _query(paper, source.changes),
    }
    return render(request, "printing/menu.html", context, status=status)


def _family(source: RulesSource) -> str:
    return source.family.name if source.family else ""


def _query(paper: str, changes: str = "") -> str:
    return urlencode({"paper": paper} | ({"changes": changes} if changes else {}))


def _glance(source: RulesSource) -> Glance:
    return at_a_glance(source.profile, source.game.seats.count() if source.game else None)


def _usual_table(source: RulesSource) -> dict[str, str]:
    """Fills in the score sheet's form with a game's sides, or else the rules' usual number."""
    table = source.profile.table
    names = list(FilledSheet(load_game(source.game)).names.values()) if source.game else []
    names = names[:MAX_SIDES]
    sides = max(len(names) or table.usual_players // table.side_size, MIN_SIDES)
    return {"sides": str(sides), "names": "\n".join(names)}


def _score_sheet(request: Request, source: RulesSource, form: ScoreSheetForm) -> Part:
    sheet = form.sheet(source.profile, paper_for(request), _family(source))
    return _part(source, "score_sheet", sheet=sheet)


def _cheat_sheet(request: Request, source: RulesSource) -> Part:
    glance, whose = _glance(source), f"{_family(source)} · {source.profile.name}"
    code = rules_code(site_url(request), source.profile)
    sheet = CheatSheet(source.profile, glance, whose, paper_for(request), code)
    return _part(source, "cheat_sheet", glance=glance, sheet=sheet)


def _table_cards(request: Request, source: RulesSource) -> Part:
    glance = _glance(source)
    card = TableCard(source.profile, glance, paper_for(request))
    return _part(source, "table_cards", glance=glance, card=card)


def _part(source: RulesSource, template: str, **context: object) -> Part:
    """Gives a template the rules, but not their source: a published address is a secret."""
    shared = {"profile": source.profile, "family": source.family}
    return f"printing/{template}.html", context | shared


def _respond(
    request: Request, source: RulesSource, name: str, first: Part, *rest: Part
) -> HttpResponse:
    file_name = f"{source.profile.name} {name}"
    return pdf_response(request, *first, file_name=file_name, followed_by=rest)
