"""Short digests that say whether two profiles' points can be compared."""

import hashlib
import json

from rules.profile import Profile
from rules.rules_of_play import MAX_ROUNDS


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def scoring_fingerprint(profile: Profile) -> str:
    """Returns a digest that two profiles share when any tally scores the same under both.

    Names and notes play no part.
    """
    scored = {"points", "steps", "negative_unless"}
    return digest(
        {
            "laid": profile.cards.laid if profile.cards.table_scores else None,
            "caught": profile.cards.costs,
            "books": {book.key: book.points for book in profile.books},
            "bonuses": {b.key: b.model_dump(mode="json", include=scored) for b in profile.bonuses},
            "out": [profile.going_out_points(n) for n in range(1, MAX_ROUNDS + 1)],
            "leftovers": profile.going_out.leftovers_charged,
        }
    )


def game_fingerprint(profile: Profile) -> str:
    """Returns a digest of the scoring and the ending, equal when whole games compare."""
    return digest([scoring_fingerprint(profile), profile.end.rounds, profile.end.target])
