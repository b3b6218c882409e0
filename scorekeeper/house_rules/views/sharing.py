"""Rules leaving a family: by a read-only link, in a link, or as a file."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

import rules
from rules.rule_file import write_rules
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.house_rules import actions
from scorekeeper.house_rules.rules_code import link_to_rules
from scorekeeper.models import Family
from scorekeeper.web.links import site_url


@family_view
@require_safe
def share(request: Request, family: Family, rules_id: int) -> HttpResponse:
    house = get_object_or_404(family.house_rules, pk=rules_id)
    link = None
    if house.published_as:
        link = site_url(request) + RulesSource.of_published(house).url("reference:rules")
    copy = link_to_rules(site_url(request), house.profile)
    context = {"family": family, "house": house, "link": link, "copy": copy}
    return render(request, "house_rules/share.html", context)


@family_view
@require_POST
def publish(request: Request, family: Family, rules_id: int) -> HttpResponse:
    actions.publish_rules(house=get_object_or_404(family.house_rules, pk=rules_id))
    return redirect("house_rules:share", family.pk, rules_id)


@family_view
@require_POST
def withdraw(request: Request, family: Family, rules_id: int) -> HttpResponse:
    actions.withdraw_rules(house=get_object_or_404(family.house_rules, pk=rules_id))
    messages.success(request, "The link is withdrawn.")
    return redirect("house_rules:share", family.pk, rules_id)


@require_safe
def download(request: Request, source: RulesSource) -> HttpResponse:
    return rules_file(source.profile)


def rules_file(profile: rules.Profile) -> HttpResponse:
    name = f"{slugify(profile.name, allow_unicode=True) or 'house-rules'}.toml"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(write_rules(profile), "application/toml; charset=utf-8", headers=headers)
