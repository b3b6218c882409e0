"""Short digests that say whether two profiles' points can be compared."""

import hashlib
import json
from typing import Any

from rules.profile import Profile
from rules.rules_of_play import MAX_ROUNDS, for_round
from rules.rules_of_scoring import CONDITIONS, Bonus, CardValues, Conditional


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def scoring_fingerprint(profile: Profile) -> str:
    """Returns a digest that two profiles share when any tally scores the same under both.

    Names and notes play no part. Fingerprints are stored, so a setting added after release
    1.0.0 is left out while it has its default.
    """
    cards = profile.cards
    going_out = profile.earlier_going_out + profile.going_out.points
    return digest(
        {
            "laid": cards.laid if cards.table_counts else None,
            "caught": cards.costs,
            "books": {book.key: book.points for book in profile.books},
            "bonuses": {bonus.key: _scoring_of(bonus) for bonus in profile.bonuses},
            "out": [for_round(going_out, n) for n in range(1, MAX_ROUNDS + 1)],
            "leftovers": profile.going_out.leftovers_charged,
        }
        | _conditions_on(cards)
    )


def _scoring_of(bonus: Bonus) -> dict[str, Any]:
    always = bonus.model_dump(mode="json", include={"points", "steps", "negative_unless"})
    return always | _changed(bonus, "nothing_unless", "replaces_score")


def _conditions_on(cards: CardValues) -> dict[str, Any]:
    if cards.table_scores:
        return _changed(cards, *CONDITIONS)
    return _changed(cards, "negative_unless", "table_scores") if cards.negative_unless else {}


def _changed(part: Conditional, *settings: str) -> dict[str, Any]:
    return part.model_dump(mode="json", include=set(settings), exclude_defaults=True)


def game_fingerprint(profile: Profile) -> str:
    """Returns a digest of the scoring and the ending, equal when whole games compare."""
    return digest([scoring_fingerprint(profile), profile.end.rounds, profile.end.target])
