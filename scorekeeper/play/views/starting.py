"""The Play page, and the choices before a deal."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_http_methods

import rules
from rules import play
from scorekeeper.access import rate_limits, table_access
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.navigation.place import place_of
from scorekeeper.play import actions
from scorekeeper.play.forms import DealForm
from scorekeeper.play.seating import usual_table, who_plays
from scorekeeper.play.visitors import key_of, practice_of, with_visitor
from scorekeeper.web import errors


@require_GET
@with_visitor
def home(request: HttpRequest) -> HttpResponse:
    presets = [RulesSource.of_preset(key) for key in rules.preset_keys()]
    place = place_of(request)
    ours = place.rules
    usual = ours if ours and _can_deal(ours.profile) else presets[0]
    houses = map(RulesSource.of_house, place.family.house_rules.all()) if place.family else ()
    context = {
        "usual": usual,
        "who_plays": who_plays(*usual_table(usual.profile)),
        "own": [source for source in houses if source.profile != usual.profile],
        "presets": presets,
        "family": place.family,
        "tables": table_access.visited_tables(request),
        **_record(request),
    }
    return render(request, "play/home.html", context)


@require_http_methods(["GET", "POST"])
@with_visitor
def deal(request: HttpRequest, source: RulesSource) -> HttpResponse:
    profile, record = source.profile, _record(request)
    initial = {"replaces": record["under_way"] and record["under_way"].pk}
    data = request.POST if request.method == "POST" else None
    form = DealForm(data, profile=profile, initial=initial)
    if form.is_valid():
        if not rate_limits.DEALS.allow(request):
            return errors.too_many_deals()
        page = source.url("reference:rules")
        actions.start_practice(
            key=key_of(request), profile=profile, rules_page=page, **form.cleaned_data
        )
        return redirect("play:table")
    context = {
        "source": source,
        "form": form,
        "refusal": play.refusal(profile, play.MIN_PLAYERS),
        "not_enforced": play.not_enforced(profile),
        "assumptions": play.assumptions(profile),
        **record,
    }
    return render(request, "play/deal.html", context, status=422 if form.is_bound else 200)


def _can_deal(profile: rules.Profile) -> bool:
    return not play.refusal(profile, usual_table(profile)[0])


def _record(request: HttpRequest) -> dict[str, Any]:
    practice = practice_of(request)
    game = practice.game if practice else None
    return {"practice": practice, "under_way": game if game and not game.is_over else None}
