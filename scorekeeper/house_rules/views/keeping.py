"""The last step for any new set of rules: checking it, and saving it to a family or the phone."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

import rules
from scorekeeper.access import credentials
from scorekeeper.access.decorators import Request
from scorekeeper.access.overrides import TooManyOverrides, pack_overrides
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.families.first_family import may_start_a_family
from scorekeeper.house_rules import actions
from scorekeeper.house_rules.forms import KeepForm, RulesForm
from scorekeeper.house_rules.short_form import ShortForm
from scorekeeper.models import HouseRules
from scorekeeper.store.changes import Refused
from scorekeeper.store.rule_names import free_name
from scorekeeper.web.links import next_page


def way_back(request: Request) -> dict[str, str]:
    """Returns what each step passes on: whose rules they are, and where to go with them."""
    here = getattr(request, "family", None)
    family = str(here.pk) if here else request.GET.get("family", "")
    query = {"family": family, "next": next_page(request)}
    return {name: value for name, value in query.items() if value}


def start_a_set(request: Request, form: ShortForm | RulesForm, **context: object) -> HttpResponse:
    """Runs a form for rules that will be saved to one of this phone's families, or on the phone.

    `context` is for house_rules/edit.html, which needs `back`.
    """
    context |= {"heading": "Check our rules", "form": form, "save": "Play by these"}
    families = credentials.joined_families(request)
    if not families or next_page(request).startswith(reverse("no_family:home")):
        return _for_the_phone(request, form, context, has_family=bool(families))
    wanted = way_back(request).get("family")
    families.sort(key=lambda family: str(family.pk) != wanted)
    if not request.POST or (not form.is_bound and isinstance(form, ShortForm)):
        form.initial["name"] = free_name(families[0], form.initial["name"])
    sent = request.POST if "family" in request.POST else None
    keep = KeepForm(sent, families, to_play=bool(next_page(request)))
    if form.is_valid() and keep.is_valid():
        try:
            house = actions.add_rules(profile=form.profile, **keep.cleaned_data)
            messages.success(request, f"Saved {house}.")
            return back_with(request, house)
        except Refused as refusal:
            show_refusal(refusal, form)
    return render(request, "house_rules/edit.html", context | {"keep": keep})


def back_with(request: Request, house: HouseRules) -> HttpResponse:
    """Goes back to where the user was. New game then has these rules picked."""
    page, new_game = next_page(request), reverse("games:new", args=[house.family_id])
    if urlsplit(page).path == new_game:
        return redirect(f"{new_game}#rules={house.choice}")
    return redirect(page or reverse("house_rules:list", args=[house.family_id]))


def show_refusal(refusal: Refused, form: ShortForm | RulesForm) -> None:
    form.add_error("name" if isinstance(refusal, actions.NameTaken) else None, str(refusal))


def _for_the_phone(
    request: Request, form: ShortForm | RulesForm, context: dict[str, object], *, has_family: bool
) -> HttpResponse:
    if form.is_valid() and "print" in request.POST:
        key = rules.default_preset_key()
        try:
            changes = pack_overrides(rules.preset(key), form.profile)
            return redirect(RulesSource.of_changed(key, changes).url("printing:menu"))
        except TooManyOverrides as error:
            form.add_error(None, str(error))
    if form.is_valid():
        return render(request, "house_rules/to_the_phone.html", {"profile": form.profile.as_dict()})
    context["for_the_phone"] = True
    if not has_family:
        context |= {"next": request.get_full_path(), "may_start_a_family": may_start_a_family()}
    return render(request, "house_rules/edit.html", context)
