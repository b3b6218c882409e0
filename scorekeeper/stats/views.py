from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, family_view, game_view
from scorekeeper.models import Family, Game
from scorekeeper.pdf.responses import pdf_response
from scorekeeper.stats.family_stats import family_stats
from scorekeeper.stats.forms import ScopeForm
from scorekeeper.stats.pages import stats_context
from scorekeeper.stats.pair_grid import PairGrid
from scorekeeper.stats.review import YearInReview
from scorekeeper.stats.scope import Scope, scope_choices


@family_view
@require_safe
def standings(request: Request, family: Family) -> HttpResponse:
    return render(request, "stats/standings.html", stats_context(request, family))


@family_view
@require_safe
def pairs(request: Request, family: Family) -> HttpResponse:
    context = stats_context(request, family)
    against = request.GET.get("show") == "against"
    grid = PairGrid(context["stats"], against, tapped=request.GET.get("pair", ""))
    return render(request, "stats/pairs.html", context | {"grid": grid})


@family_view
@require_safe
def records(request: Request, family: Family) -> HttpResponse:
    return render(request, "stats/records.html", stats_context(request, family))


@game_view(Role.MEMBER)
@require_safe
def game_records(request: Request, game: Game) -> HttpResponse:
    """Draws the records that a game broke, as a fragment for the winner's screen."""
    broken = family_stats(game.family).broken_by(game.pk)
    return render(request, "stats/_broken.html", {"broken": broken})


@family_view
@require_safe
def year(request: Request, family: Family, year: int) -> HttpResponse:
    if (review := _review(request, family, year)) is None:
        return _no_games_in(request, family, year)
    context = {"family": family, "review": review, "years": scope_choices(family).years}
    return render(request, "stats/year.html", context)


@family_view
@require_safe
def year_pdf(request: Request, family: Family, year: int) -> HttpResponse:
    if (review := _review(request, family, year)) is None:
        return _no_games_in(request, family, year)
    context = {"family": family, "review": review}
    return pdf_response(request, "stats/year_sheet.html", context, file_name=f"{family} {year}")


def _review(request: Request, family: Family, year: int) -> YearInReview | None:
    """Returns a year's review, or None if it has no games of the kind asked for."""
    choices = scope_choices(family)
    if year not in choices.years:
        return None
    where = ScopeForm(request.GET, choices).scope.where
    stats = family_stats(family, Scope(year, where=where))
    return YearInReview(year, stats, where) if stats.games else None


def _no_games_in(request: Request, family: Family, year: int) -> HttpResponse:
    """Redirects from a year with no games to the standings, which offer the other years."""
    query = request.GET.dict() | {"year": year}
    return redirect(reverse("stats:standings", args=[family.pk], query=query))
