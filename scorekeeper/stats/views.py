from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, family_view, game_view
from scorekeeper.models import Family, Game
from scorekeeper.stats.family_stats import family_stats
from scorekeeper.stats.pages import stats_context
from scorekeeper.stats.pair_grid import PairGrid
from scorekeeper.stats.review import YearInReview
from scorekeeper.stats.scope import scope_choices
from scorekeeper.stats.year_view import year_view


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


@year_view
def year(request: Request, family: Family, review: YearInReview) -> HttpResponse:
    context = {"family": family, "review": review, "years": scope_choices(family).years}
    return render(request, "stats/year.html", context)
