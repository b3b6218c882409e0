"""The context that every page of stats begins with."""

from typing import Any

from django.http import HttpRequest

from scorekeeper.models import Family
from scorekeeper.stats.family_stats import family_stats
from scorekeeper.stats.forms import ScopeForm
from scorekeeper.stats.scope import scope_choices


def stats_context(request: HttpRequest, family: Family) -> dict[str, Any]:
    """Returns the `stats` of the games that the query string picks, and the `picker` for them."""
    picker = ScopeForm(request.GET, scope_choices(family))
    return {"family": family, "picker": picker, "stats": family_stats(family, picker.scope)}
