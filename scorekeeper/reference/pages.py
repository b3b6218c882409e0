"""What a page of rules is drawn from, on the site and in a static build alike."""

from collections.abc import Mapping
from typing import Any

from rules import play
from rules.reference import NOT_IN_THE_SOURCE, own_search_data, reference, search
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.reference.forms import SearchForm
from scorekeeper.reference.overview import overview


def rules_context(source: RulesSource, asked: Mapping[str, Any] | None = None) -> dict[str, Any]:
    form = SearchForm(asked or {})
    query = form.cleaned_data["q"] if form.is_valid() else ""
    profile = source.profile
    sections = reference(profile)
    found = search(sections, query)
    # A written rule may settle a slip in words that weren't recognised.
    has_written = any(hit.rule.is_written for hit in found)
    return {
        "source": source,
        "sections": sections,
        "form": form,
        "query": query,
        "found": found,
        "only_suggested": found and found[0].rule.is_suggestion and not has_written,
        "not_in_the_source": NOT_IN_THE_SOURCE,
        "assumptions": [] if play.refusal(profile, play.MIN_PLAYERS) else play.assumptions(profile),
        "overview": overview(source),
        "own_search_data": own_search_data(sections),
    }
