"""The rules that a family can pick for a game."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import rules
from rules.fingerprints import digest
from rules.presets.released import as_corrected
from rules.text.words import counted, format_number
from scorekeeper.models import Family, Game


@dataclass(frozen=True)
class RuleChoice:
    # A preset's key, "house:ID", or "last" for the last game's own variation.
    value: str
    profile: rules.Profile

    @property
    def label(self) -> str:
        return self.profile.name + (", as played last time" if self.value == "last" else "")

    @cached_property
    def digest(self) -> str:
        """The key of these rules' `RulesCopy`, by which a phone knows them too."""
        return digest(self.profile.as_dict())

    @property
    def outline(self) -> list[str]:
        profile = self.profile
        needs = map(profile.opening.worded, profile.opening.needs)
        by_total = " as your total grows" if profile.opening.by_total else ""
        rounds, target = profile.end.rounds, profile.end.target
        end = counted(rounds, "round") if rounds else f"To {format_number(target or 0)}"
        quotas = profile.going_out.quota
        return [
            f"{end}; open with {', '.join(map(str, needs))}{by_total}",
            f"Out with {profile.describe_quota(quotas[0])}{' at first' * (len(quotas) > 1)}",
        ]

    def as_dict(self) -> dict[str, Any]:
        """Returns these rules whole, for a phone to keep with its games."""
        return {"value": self.value, "digest": self.digest, "profile": self.profile.as_dict()}


def preset_choices() -> list[RuleChoice]:
    return [_preset_choice(key) for key in rules.preset_keys()]


@cache
def _preset_choice(key: str) -> RuleChoice:
    return RuleChoice(key, rules.preset(key))


def last_game(family: Family) -> Game | None:
    # A game of a night whose openings climb has only some of its rules' rounds.
    games = family.games.not_deleted().exclude(sitting__night__climbs=True)
    return games.exclude(rules=None).newest_first().first()


def rule_choices(family: Family) -> list[RuleChoice]:
    """Lists the rules on offer, starting with the family's default, or else what it played last."""
    choices = [RuleChoice(house.choice, house.profile) for house in family.house_rules.all()]
    choices += preset_choices()
    last = last_game(family)
    played = as_corrected(last.profile) if last else None
    if played and all(choice.profile != played for choice in choices):
        choices.insert(0, RuleChoice("last", played))
    return sorted(choices, key=lambda c: (c.value != family.default_rules, c.profile != played))
