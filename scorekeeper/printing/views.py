from django.http import HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from scorekeeper.access import Request, family_view, game_view
from scorekeeper.credentials import Role
from scorekeeper.games.sheet import load_sheet
from scorekeeper.links import join_link, site_url
from scorekeeper.models import Family, Game
from scorekeeper.printing.forms import ScoreSheetForm
from scorekeeper.printing.paper import PAPERS, chosen_paper, usual_paper
from scorekeeper.printing.pdf import pdf_response
from scorekeeper.printing.record import Record
from scorekeeper.printing.score_sheet import LEAST_SIDES, MOST_SIDES
from scorekeeper.rule_sources import RulesSource


@require_safe
def menu(request: Request, source: RulesSource) -> HttpResponse:
    table = source.profile.table
    names = load_sheet(source.game).names[:MOST_SIDES] if source.game else []
    sides = max(len(names) or table.usual_players // table.side_size, LEAST_SIDES)
    return _menu(
        request, source, ScoreSheetForm(initial={"sides": sides, "names": "\n".join(names)})
    )


@require_safe
def score_sheet(request: Request, source: RulesSource) -> HttpResponse:
    form = ScoreSheetForm(request.GET)
    if not form.is_valid():
        return _menu(request, source, form, status=400)
    return _of_rules(request, source, "score_sheet", sheet=form.sheet(source.profile))


@game_view(Role.WATCHER)
@require_safe
def record(request: Request, game: Game) -> HttpResponse:
    context = {"game": game, "record": Record(load_sheet(game))}
    file_name = f"Hand and Foot game {game.played_on or game.pk}"
    return pdf_response(request, "printing/record.html", context, file_name=file_name)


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
    paper = chosen_paper(request) or usual_paper(request)
    context = {
        "source": source,
        "form": form,
        "papers": PAPERS,
        "paper": paper,
        "query": urlencode({"paper": paper}),
    }
    return render(request, "printing/menu.html", context, status=status)


def _of_rules(request: Request, source: RulesSource, kind: str, **context: object) -> HttpResponse:
    """Templates get no source: the address of published rules is a secret."""
    context |= {"profile": source.profile, "family": source.family}
    file_name = f"{source.profile.name} {kind.replace('_', ' ')}"
    return pdf_response(request, f"printing/{kind}.html", context, file_name=file_name)
