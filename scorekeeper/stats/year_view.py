"""The decorator of a view of one year."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.access.decorators import Request, View, family_view
from scorekeeper.models import Family
from scorekeeper.stats.forms import ScopeForm
from scorekeeper.stats.review import YearInReview, year_in_review
from scorekeeper.stats.scope import Scope, scope_choices


def year_view(view: Callable[[Request, Family, YearInReview], HttpResponse]) -> View:
    """Gives a member's view the year's review.

    A year with no games leads to the standings, which offer the other years.
    """

    @family_view
    @require_safe
    @wraps(view)
    def of_a_year(request: Request, family: Family, year: int) -> HttpResponse:
        choices = scope_choices(family)
        scope = Scope(year, where=ScopeForm(request.GET, choices).scope.where)
        if year in choices.years and (review := year_in_review(family, scope)):
            return view(request, family, review)
        query = request.GET.dict() | {"year": year}
        return redirect(reverse("stats:standings", args=[family.pk], query=query))

    return of_a_year
