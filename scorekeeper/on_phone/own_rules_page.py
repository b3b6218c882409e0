"""What the page of a phone's own rules is drawn from, on the site and in a static build alike."""

from dataclasses import asdict
from typing import Any

from rules.link import dictionary
from rules.link.schema import stored_schema
from rules.main_values import VALUES
from scorekeeper.house_rules.page_values import rules_to_fill_in
from scorekeeper.house_rules.rules_code import MOST_ON_PAPER
from scorekeeper.house_rules.short_form import ShortForm
from scorekeeper.on_phone.no_family_pages import Scorer
from scorekeeper.store.rule_names import FIRST_NAME


def own_rules_context(scorer: Scorer) -> dict[str, Any]:
    given = {
        "values": [asdict(value) for value in VALUES],
        "schema": stored_schema(),
        "dictionary": dictionary(),
        "offered": scorer.profiles,
        "first_name": FIRST_NAME,
        "most_on_paper": MOST_ON_PAPER,
    }
    return {"given": given, "form": ShortForm(None, rules_to_fill_in())}
