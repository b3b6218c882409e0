"""What the scorer's pages are drawn from, on the site and in a static build alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from django.urls import reverse

import rules
from scorekeeper.games.new_game import NewGameForm
from scorekeeper.games.pages import blank_game_context
from scorekeeper.navigation.tabs import Tab
from scorekeeper.store.rule_choices import RuleChoice, preset_choices

# In a game's address, for rules that are not on offer: from a file, or from an earlier build.
OTHER_RULES = "other"


@dataclass(frozen=True)
class Scorer:
    """The scorer with these rules on offer. Each choice's value is its key under /rules/."""

    choices: Sequence[RuleChoice]

    @cached_property
    def by_digest(self) -> dict[str, RuleChoice]:
        return {choice.digest: choice for choice in self.choices}

    @cached_property
    def profiles(self) -> list[dict[str, Any]]:
        return [choice.as_dict() for choice in self.choices]

    @property
    def form(self) -> NewGameForm:
        return NewGameForm(None, self.choices)

    @property
    def pages(self) -> list[str]:
        """The address of every page that keeping score needs."""
        games = [reverse("no_family:game", args=[key]) for key in (*self.by_digest, OTHER_RULES)]
        names = ("home", "new", "file", "our_rules")
        return [*(reverse(f"no_family:{name}") for name in names), *games]

    def game_context(self, rules_digest: str) -> dict[str, Any]:
        """Returns the context of the page on which every game by these rules is played."""
        links = {"home": reverse("no_family:home")}
        choice = self.by_digest.get(rules_digest)
        if choice:
            links["rules"] = reverse("reference:rules", kwargs={"key": choice.value})
            links["print"] = reverse("printing:menu", kwargs={"key": choice.value})
        else:
            links["rules"] = links["print"] = reverse("no_family:our_rules") + "#set=game"
        profile = choice.profile if choice else rules.preset(rules.default_preset_key())
        return blank_game_context(profile, links=links)


@cache
def site_scorer() -> Scorer:
    return Scorer(preset_choices())


def scorer_tabs(current: str, *, more: str, rules_url: str | None = None) -> list[Tab]:
    offered = (
        ("Score", "score", reverse("no_family:home")),
        ("Rules", "rules", rules_url or reverse("reference:presets")),
        ("More", "menu", more),
    )
    return [Tab(label, icon, url, label == current) for label, icon, url in offered]
