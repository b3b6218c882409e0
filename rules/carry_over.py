"""Bringing a tally from the rules that it was counted under to other rules."""

from collections import Counter
from collections.abc import Mapping

from rules.cards import Card, group_value
from rules.profile import Profile
from rules.tally import Tally
from rules.text.words import listed
from rules.validation import MAX_TEXT_LENGTH


def carry_over(tally: Tally, old: Profile, new: Profile) -> Tally:
    """Converts a tally counted under `old` into one that `new` can score.

    A group of cards that `new` splits keeps its old value, pinned to its key. Books and bonuses
    that `new` lacks stop scoring, and move to the note. A bonus beside a typed score, which
    `new` no longer has at the deal, becomes an adjustment.
    """
    lost = [
        kind.counted(counts[kind.key])
        for kinds, counts, find in (
            (old.books, tally.books, new.book),
            (old.bonuses, tally.bonuses, new.bonus),
        )
        for kind in kinds
        if counts.get(kind.key) and find(kind.key) is None
    ]
    remark = f"Not scored under these rules: {listed(lost)}." if lost else ""
    doubled = [bonus for bonus in new.bonuses if bonus.key in tally.doubled_bonuses(new)]
    kept = {bonus.key for bonus in new.bonuses if bonus not in doubled}
    moved = sum(bonus.worth(tally.bonuses[bonus.key]) for bonus in doubled)
    return tally.model_copy(
        update={
            "books": {key: n for key, n in tally.books.items() if new.book(key)},
            "bonuses": {key: n for key, n in tally.bonuses.items() if key in kept},
            "adjustment": tally.adjustment + moved,
            "melded": _pin_split_groups(tally.melded, old.cards.laid, new.cards.laid),
            "leftover": _pin_split_groups(tally.leftover, old.cards.costs, new.cards.costs),
            "note": f"{tally.note} {remark}".strip()[:MAX_TEXT_LENGTH],
        }
    )


def _pin_split_groups(
    cards: int | dict[str, int], old: Mapping[Card, int], new: Mapping[Card, int]
) -> int | dict[str, int]:
    if isinstance(cards, int):
        return cards
    pinned: Counter[str] = Counter()
    for key, count in cards.items():
        split = group_value(key, new) is None
        pinned[f"{key}@{group_value(key, old)}" if split else key] += count
    return dict(pinned)
