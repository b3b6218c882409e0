from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.models import Family, Game
from scorekeeper.pdf.responses import pdf_response
from scorekeeper.stats.family_stats import family_stats
from scorekeeper.stats.pages import stats_context
from scorekeeper.stats.review import YearInReview
from scorekeeper.stats.scope import Scope, scope_choices
from scorekeeper.web.access import Request, family_view, game_view
from scorekeeper.web.credentials import Role

PAIRS_A_PAGE = 30


@family_view
@require_safe
def standings(request: Request, family: Family) -> HttpResponse:
    return render(request, "stats/standings.html", stats_context(request, family))


@family_view
@require_safe
def pairs(request: Request, family: Family) -> HttpResponse:
    context = stats_context(request, family)
    page = Paginator(context["stats"].all_pairs, PAIRS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "stats/pairs.html", context | {"page": page})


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
    years = scope_choices(family).years
    if year not in years:
        return _no_games_in(family, year)
    context = {"family": family, "review": _review(family, year), "years": years}
    return render(request, "stats/year.html", context)


@family_view
@require_safe
def year_pdf(request: Request, family: Family, year: int) -> HttpResponse:
    if year not in scope_choices(family).years:
        return _no_games_in(family, year)
    context = {"family": family, "review": _review(family, year)}
    return pdf_response(request, "stats/year_sheet.html", context, file_name=f"{family} {year}")


def _review(family: Family, year: int) -> YearInReview:
    return YearInReview(year, family_stats(family, Scope(year)))


def _no_games_in(family: Family, year: int) -> HttpResponse:
    """Redirects from a year with no games to the standings, which offer the other years."""
    return redirect(reverse("stats:standings", args=[family.pk], query={"year": year}))
