"""What a static build offers."""

from dataclasses import dataclass
from typing import Self

from scorekeeper.models import Family
from scorekeeper.on_phone.no_family_pages import Scorer
from scorekeeper.store.rule_choices import RuleChoice, preset_choices


@dataclass(frozen=True)
class StaticSite(Scorer):
    """A scorer with no server behind it. Templates find it as `request.static_site`."""

    # The family's, if it has a family's house rules.
    name: str = ""

    @classmethod
    def of(cls, family: Family | None) -> Self:
        """Offers every preset, after the family's house rules, with its usual ones first."""
        houses = family.house_rules.all() if family else []
        choices = {house.choice: RuleChoice(f"ours-{house.pk}", house.profile) for house in houses}
        choices |= {choice.value: choice for choice in preset_choices()}
        usual = family.default_rules if family else ""
        in_order = sorted(choices, key=lambda value: value != usual)
        return cls([choices[value] for value in in_order], family.name if family else "")
