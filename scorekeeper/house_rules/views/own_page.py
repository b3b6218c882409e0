"""Starting from a family's own page, pasted or uploaded, or from a rules file."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode

from scorekeeper.access import rate_limits
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.house_rules import actions
from scorekeeper.house_rules.page_form import PageForm
from scorekeeper.house_rules.page_values import rules_to_fill_in
from scorekeeper.house_rules.short_form import ShortForm, form_for
from scorekeeper.house_rules.views.keeping import start_a_set, way_back
from scorekeeper.models import Family
from scorekeeper.web import errors
from scorekeeper.web.links import next_page
from scorekeeper.web.refusals import refusal_in_form


@family_view
def upload(request: Request, family: Family) -> HttpResponse:
    return own_page(request, family)


def own_page(request: Request, family: Family | None = None) -> HttpResponse:
    here = request.get_full_path()
    if "name" in request.POST:
        return start_a_set(request, form_for(request, rules_to_fill_in()), back=here)
    form = PageForm(request.POST, request.FILES) if request.method == "POST" else PageForm()
    if form.is_bound and not rate_limits.UPLOADS.allow(request):
        return errors.too_many("There have been too many files from here. Try again in an hour.")
    if form.is_valid() and family and form.is_rules_file:
        with refusal_in_form(form, "file"):
            house = actions.add_rules(family=family, profile=form.profile, rename=True)
            messages.success(request, f"{house} is now among your rules.")
            edit = reverse("house_rules:edit", args=[family.pk, house.pk])
            return redirect(f"{edit}?{urlencode(way_back(request))}")
    elif form.is_valid():
        short = ShortForm(None, form.profile, from_page=form.is_page)
        return start_a_set(request, short, back=here)
    usual = (
        reverse("house_rules:list", args=[family.pk]) if family else reverse("reference:presets")
    )
    context = {"form": form, "back": next_page(request) or usual}
    return render(request, "house_rules/own_page.html", context)
