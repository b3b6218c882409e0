from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from rules.compare import compare
from rules.reference import shared_search_data
from scorekeeper.access import credentials
from scorekeeper.access.decorators import Request
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.reference.forms import CompareForm
from scorekeeper.reference.pages import rules_context
from scorekeeper.store.rule_choices import preset_choices
from scorekeeper.web.links import next_page


@require_safe
def presets(request: HttpRequest) -> HttpResponse:
    return render(request, "reference/presets.html", {"presets": preset_choices()})


@require_safe
def rules_page(request: Request, source: RulesSource) -> HttpResponse:
    table_page = next_page(request)
    # A lesson is under the rules that it teaches, and names itself from there.
    root = request.path.rstrip("/") if table_page.startswith("/learn/") else ""
    context = rules_context(source, request.GET)
    context |= {"table_page": table_page, "back_to_table": root + table_page}
    return render(request, "reference/rules.html", context)


@require_safe
@cache_control(private=True, no_cache=True)
@conditional_page
def search_data(request: HttpRequest) -> HttpResponse:
    """Sends what a phone needs to search any rules by itself."""
    return JsonResponse(shared_search_data(), json_dumps_params={"separators": (",", ":")})


@require_safe
def comparison(request: Request, source: RulesSource | None = None) -> HttpResponse:
    form = CompareForm(request.GET.dict(), credentials.joined_families(request), source)
    context: dict[str, Any] = {"form": form, "source": source, "table_page": next_page(request)}
    if form.is_valid():
        a, b = form.chosen()
        context |= {"a": a, "b": b, "differences": compare(a.profile, b.profile)}
    return render(request, "reference/compare.html", context)
