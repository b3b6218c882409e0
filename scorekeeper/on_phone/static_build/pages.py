"""The pages of a static build, drawn from the site's own templates."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.navigation.preferences import TEXT_SIZES
from scorekeeper.on_phone.no_family_pages import OTHER_RULES, scorer_tabs
from scorekeeper.on_phone.own_rules_page import own_rules_context
from scorekeeper.on_phone.static_build.addresses import relative
from scorekeeper.on_phone.static_build.sheets import Sheet
from scorekeeper.on_phone.static_build.site import StaticSite
from scorekeeper.reference.pages import rules_context

# Each page's address on the site, the tab that it lights, its template and its context.
Page = tuple[str, str, str, dict[str, Any]]
_BUNDLES = {
    "games/new.html": "new_game.bundle.js",
    "on_phone/no_family/home.html": "home.bundle.js",
    "on_phone/no_family/game.html": "game.bundle.js",
    "on_phone/no_family/our_rules.html": "own_rules.bundle.js",
}


def draw_pages(site: StaticSite, sheets: Mapping[str, Sequence[Sheet]]) -> dict[str, str]:
    """Returns each page by its address on the site. `sheets` are by the key of their rules."""
    drawn: dict[str, str] = {}
    for url, tab, template, context in (*_scorer_pages(site), *_rules_pages(site, sheets)):
        request = HttpRequest()
        rules_url = context.get("links", {}).get("rules")
        tabs = scorer_tabs(tab, more=reverse("navigation:more"), rules_url=rules_url)
        vars(request).update(static_site=site, tabs=tabs)
        context |= {"template": template, "scorer": site}
        context["script"] = _BUNDLES.get(template, "site.js")
        # Django's word for a form that gets no token.
        context["csrf_token"] = "NOTPROVIDED"
        drawn[url] = render_to_string("on_phone/static_build/page.html", context, request)
    return drawn


def _scorer_pages(site: StaticSite) -> Iterator[Page]:
    yield reverse("no_family:home"), "Score", "on_phone/no_family/home.html", {}
    yield reverse("no_family:new"), "Score", "games/new.html", {"form": site.form}
    own_rules = own_rules_context(site)
    yield reverse("no_family:our_rules"), "Rules", "on_phone/no_family/our_rules.html", own_rules
    yield reverse("no_family:file"), "More", "on_phone/no_family/file.html", {}
    yield (
        reverse("navigation:more"),
        "More",
        "on_phone/static_build/more.html",
        {"sizes": TEXT_SIZES},
    )
    for digest in (*site.by_digest, OTHER_RULES):
        url = reverse("no_family:game", args=[digest])
        context = site.game_context(digest)
        # These reach the page as JSON, which is not rewritten as its HTML is.
        context["links"] = {name: relative(to, url) for name, to in context["links"].items()}
        yield url, "Score", "on_phone/no_family/game.html", context


def _rules_pages(site: StaticSite, sheets: Mapping[str, Sequence[Sheet]]) -> Iterator[Page]:
    yield reverse("reference:presets"), "Rules", "reference/presets.html", {"presets": site.choices}
    for choice in site.choices:
        source = RulesSource(choice.profile, {"key": choice.value}, preset_key=choice.value)
        yield source.url("reference:rules"), "Rules", "reference/rules.html", rules_context(source)
        context = {"source": source, "sheets": sheets[choice.value]}
        yield source.url("printing:menu"), "Rules", "on_phone/static_build/print.html", context
