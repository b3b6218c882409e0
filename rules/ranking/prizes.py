"""Prizes, as an organiser types them, and who gets them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from rules.text.words import listed

# Up to a comma or a semicolon, but "1,500" is one number where "200,100" is two.
_PRIZE = re.compile(r"(?:(?<!\d)\d{1,2},\d{3}(?!\d)|[^,;])+")


def read_prizes(text: str) -> list[str]:
    """Reads a list from first place down, such as "$20, $10, a pie"."""
    return [prize.strip() for prize in _PRIZE.findall(text) if prize.strip()]


def share_prizes(prizes: Sequence[str], places: Iterable[int | None]) -> dict[int, str]:
    """Says what each place wins. Those who share a place share the prizes that they cover."""
    won = {}
    for place, level in Counter(place for place in places if place).items():
        if covered := prizes[place - 1 : place - 1 + level]:
            won[place] = covered[0] if level == 1 else f"A share of {listed(covered)}"
    return won
