"""A set of rules together with where it lives, so that one page can serve them all."""

from dataclasses import dataclass
from typing import Self

from django.urls import reverse

import rules
from scorekeeper.access.overrides import apply_overrides
from scorekeeper.models import Family, Game, HouseRules


@dataclass(frozen=True)
class RulesSource:
    profile: rules.Profile
    url_kwargs: dict[str, str | int]
    preset_key: str | None = None
    published: bool = False
    # Set only for the family's own members.
    house: HouseRules | None = None
    game: Game | None = None
    # For a preset with changes that are kept only in the address: its key, and those changes.
    changed_from: str | None = None
    changes: str = ""

    @classmethod
    def of_preset(cls, key: str) -> Self:
        return cls(rules.preset(key), {"key": key}, preset_key=key)

    @classmethod
    def of_changed(cls, key: str, changes: str) -> Self:
        """Gives a preset as packed changes, if any, make it. Raises BadOverrides."""
        if not changes:
            return cls.of_preset(key)
        profile = apply_overrides(rules.preset(key), changes)
        return cls(profile, {"key": key, "changes": changes}, changed_from=key, changes=changes)

    @classmethod
    def of_published(cls, house: HouseRules) -> Self:
        return cls(house.profile, {"token": house.published_as or ""}, published=True)

    @classmethod
    def of_house(cls, house: HouseRules) -> Self:
        return cls(house.profile, {"family_id": house.family_id, "rules_id": house.pk}, house=house)

    @classmethod
    def of_game(cls, game: Game) -> Self:
        return cls(game.profile, {"game_id": game.pk}, game=game)

    @property
    def family(self) -> Family | None:
        owner = self.house or self.game
        return owner.family if owner else None

    def url(self, name: str) -> str:
        return reverse(name, kwargs=self.url_kwargs)
