"""The part of a profile that a game's page is sent, for static/js/engine/ to score by."""

from typing import Any

import rules
from rules.rules_of_scoring import CONDITIONS

_KIND = {"key", "name", "plural", "points"}
_BONUS = _KIND | {"steps", *CONDITIONS, "replaces_score", "once_per", "at_deal", "counts"}
_SETTINGS: dict[str, Any] = {
    "name": True,
    "table": {"decks_per_player", "extra_decks", "least_decks", "jokers_per_deck"},
    "deal": {"hand", "knee", "foot", "first_turn_moves"},
    "cards": True,
    "books": {"__all__": _KIND | {"made_of", "rank", "wild_mix", "least_jokers", "top_card"}},
    "bonuses": {"__all__": _BONUS},
    "melds": True,
    "opening": {"by_round", "by_total", "over"},
    "going_out": {"points", "leftovers_charged", "quota", "nobody_out_allowed"},
    "end": True,
}


def for_phone(profile: rules.Profile) -> dict[str, Any]:
    return profile.model_dump(mode="json", exclude_none=True, include=_SETTINGS)
