"""The pages of a static build, drawn from the site's own templates."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

from scorekeeper.reference.pages import rules_context
from scorekeeper.scorer.pages import OTHER_RULES, scorer_tabs
from scorekeeper.static_site.addresses import relative
from scorekeeper.static_site.sheets import Sheet
from scorekeeper.static_site.site import StaticSite
from scorekeeper.web.preferences import TEXT_SIZES
from scorekeeper.web.rule_sources import RulesSource

# Each page's address on the site, the tab that it lights, its template and its context.
Page = tuple[str, str, str, dict[str, Any]]
_BUNDLES = {"scorer/home.html": "home.bundle.js", "scorer/game.html": "game.bundle.js"}


def draw_pages(
    site: StaticSite, sheets: Mapping[str, Sequence[Sheet]], sheet_ending: str
) -> dict[str, str]:
    """Returns each page by its address on the site. `sheets` are by the key of their rules."""
    drawn: dict[str, str] = {}
    for url, tab, template, context in (*_scorer_pages(site), *_rules_pages(site, sheets)):
        request = HttpRequest()
        rules_url = context.get("links", {}).get("rules")
        tabs = scorer_tabs(tab, more=reverse("navigation:more"), rules_url=rules_url)
        vars(request).update(static_site=site, tabs=tabs)
        context |= {"template": template, "scorer": site, "sheet_ending": sheet_ending}
        context["script"] = _BUNDLES.get(template, "site.js")
        # Django's word for a form that gets no token.
        context["csrf_token"] = "NOTPROVIDED"
        drawn[url] = render_to_string("static_site/page.html", context, request)
    return drawn


def _scorer_pages(site: StaticSite) -> Iterator[Page]:
    yield reverse("scorer:home"), "Score", "scorer/home.html", {}
    yield reverse("scorer:new"), "Score", "scorer/new.html", {"form": site.form}
    yield reverse("scorer:file"), "More", "scorer/file.html", {}
    yield reverse("navigation:more"), "More", "static_site/more.html", {"sizes": TEXT_SIZES}
    for digest in (*site.by_digest, OTHER_RULES):
        url = reverse("scorer:game", args=[digest])
        context = site.game_context(digest)
        # These reach the page as JSON, which is not rewritten as its HTML is.
        context["links"] = {name: relative(to, url) for name, to in context["links"].items()}
        yield url, "Score", "scorer/game.html", context


def _rules_pages(site: StaticSite, sheets: Mapping[str, Sequence[Sheet]]) -> Iterator[Page]:
    yield reverse("reference:presets"), "Rules", "reference/presets.html", {"presets": site.choices}
    for choice in site.choices:
        source = RulesSource(choice.profile, {"key": choice.value}, preset_key=choice.value)
        yield source.url("reference:rules"), "Rules", "reference/rules.html", rules_context(source)
        context = {"source": source, "sheets": sheets[choice.value]}
        yield source.url("printing:menu"), "Rules", "static_site/print.html", context
