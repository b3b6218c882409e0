"""Which books a side still needs to go out."""

from collections import Counter
from collections.abc import Mapping

from rules.profile import Profile
from rules.rules_of_scoring import Quota


def books_missing(profile: Profile, books: Mapping[str, int], round_number: int) -> Quota | None:
    """Returns the books lacking to go out, or None if there are enough.

    No book fills two places.
    """
    quota = profile.quota(round_number)
    lacking = Counter(quota.books) - Counter(books)
    spare = Counter(books) - Counter(quota.books)
    for book in profile.books:
        if book.counts_as:
            standing_in = min(spare[book.key], lacking[book.counts_as])
            spare[book.key] -= standing_in
            lacking[book.counts_as] -= standing_in
    missing = Quota(books=+lacking, any=max(0, quota.any - spare.total()))
    return missing if missing.books or missing.any else None
