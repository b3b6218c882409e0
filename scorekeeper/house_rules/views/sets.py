"""A family's sets of rules: listing, starting, changing and deleting them."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

import rules
from rules.compare import compare
from rules.presets.own import as_our_own, without_presets_words
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.house_rules import actions
from scorekeeper.house_rules.editor.sanity_checks import warnings_about
from scorekeeper.house_rules.forms import DefaultForm, KeepForm
from scorekeeper.house_rules.short_form import form_for
from scorekeeper.house_rules.views.keeping import back_with, show_refusal, start_a_set, way_back
from scorekeeper.models import Family
from scorekeeper.store.changes import Refused
from scorekeeper.store.rule_choices import RuleChoice, last_game, preset_choices, rule_choices
from scorekeeper.store.rule_names import FIRST_NAME
from scorekeeper.store.summaries import summarise
from scorekeeper.web.links import next_page

GAMES_SHOWN = 5


@family_view
def family_rules(request: Request, family: Family) -> HttpResponse:
    form = DefaultForm(request.POST or None, family)
    if form.is_valid():
        actions.choose_default(family=family, choice=form.cleaned_data["default"])
        messages.success(request, "Saved, for new games.")
        return redirect("house_rules:list", family.pk)
    sets = [
        (house, RuleChoice(house.choice, house.profile), warnings_about(house.profile))
        for house in family.house_rules.all()
    ]
    games = family.games.under_way().not_being_dealt().order_by("-updated_at")[:GAMES_SHOWN]
    context = {"family": family, "sets": sets, "form": form, "games": summarise(games)}
    return render(request, "house_rules/list.html", context)


@family_view
@require_safe
def new(request: Request, family: Family) -> HttpResponse:
    return render(request, "house_rules/new.html", {"family": family, "presets": preset_choices()})


@family_view
@require_safe
def change(request: Request, family: Family) -> HttpResponse:
    """Opens the short form on the rules that are picked on New game, and then goes back there."""
    offered = [choice.value for choice in rule_choices(family)]
    picked = next((each for each in offered if each == request.GET.get("rules")), offered[0])
    if picked.startswith("house:"):
        page = reverse("house_rules:edit", args=[family.pk, picked.removeprefix("house:")])
    else:
        last = last_game(family) if picked == "last" else None
        page = reverse("house_rules:copy", kwargs={"game_id": last.pk} if last else {"key": picked})
    query = {"family": str(family.pk), "next": reverse("games:new", args=[family.pk])}
    return redirect(f"{page}?{urlencode(query)}")


def copy(request: Request, source: RulesSource) -> HttpResponse:
    start = without_presets_words(source.profile)
    if start.name in (rules.preset(key).name for key in rules.preset_keys()):
        start = as_our_own(start, FIRST_NAME)
    back = next_page(request) or source.url("reference:rules")
    return start_a_set(
        request, form_for(request, start), back=back, way_back=urlencode(way_back(request))
    )


@family_view
def edit(request: Request, family: Family, rules_id: int) -> HttpResponse:
    if "version" in request.POST and not family.house_rules.filter(pk=rules_id).exists():
        return _deleted_meanwhile(request, family)
    house = get_object_or_404(family.house_rules, pk=rules_id)
    form = form_for(request, without_presets_words(house.profile))
    version = request.POST.get("version", "") if request.POST else house.version
    conflict = None
    if form.is_valid():
        try:
            actions.edit_rules(house=house, profile=form.profile, version=version)
            saved = f"Saved {form.profile.name}. Games already started keep their own rules."
            messages.success(request, saved)
            return back_with(request, house)
        except actions.ChangedMeanwhile:
            # The page shows both versions, so a second save may overwrite theirs.
            house = get_object_or_404(family.house_rules, pk=rules_id)
            version = house.version
            conflict = {"name": str(house), "differences": compare(house.profile, form.profile)}
        except Refused as refusal:
            show_refusal(refusal, form)
    context = {
        "heading": "Change our rules",
        "form": form,
        "house": house,
        "version": version,
        "conflict": conflict,
        "way_back": urlencode(way_back(request)),
        "back": next_page(request) or house.get_absolute_url(),
    }
    return render(request, "house_rules/edit.html", context)


@family_view
def delete(request: Request, family: Family, rules_id: int) -> HttpResponse:
    if request.method != "POST":
        house = get_object_or_404(family.house_rules, pk=rules_id)
        return render(request, "house_rules/delete.html", {"family": family, "house": house})
    # A second tap finds nothing to delete, which is no error.
    for house in family.house_rules.filter(pk=rules_id):
        messages.success(request, f"Deleted {house}.")
        actions.delete_rules(house=house)
    return redirect("house_rules:list", family.pk)


def _deleted_meanwhile(request: Request, family: Family) -> HttpResponse:
    """Answers a save to rules that were deleted, so that what was typed can become a new set."""
    start = RulesSource.of_preset(rules.default_preset_key())
    messages.error(request, "Not saved: another phone deleted these rules. Save yours as new ones?")
    context = {
        "heading": "Change our rules",
        "form": form_for(request, start.profile),
        "keep": KeepForm(None, [family]),
        "action": start.url("house_rules:copy"),
        "back": reverse("house_rules:list", args=[family.pk]),
    }
    return render(request, "house_rules/edit.html", context, status=404)
