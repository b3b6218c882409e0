"""A family's own bonuses and penalties that score again what the rules score already."""

import re
from collections.abc import Iterator

from rules.cards import CARDS, card_name
from rules.own_words import cards_caught_in, plain
from rules.profile import Profile
from rules.rules_of_scoring import Bonus
from rules.text.words import capital, format_number, quoted, with_article
from rules.validation import Problem


def scored_twice(profile: Profile) -> Iterator[Problem]:
    """Lists each such bonus, with what the two come to together."""
    for index, bonus in enumerate(profile.bonuses):
        if not bonus.role and (said := _on_top_of(profile, bonus)):
            yield Problem(("bonuses", index, "name"), f"{quoted(capital(bonus.name))} {said}")


def _on_top_of(profile: Profile, bonus: Bonus) -> str:
    out = profile.going_out_points(1)
    if bonus.points > 0 and out and re.fullmatch("(going|went|go) out( bonus)?", plain(bonus.name)):
        return _together("going out", out, bonus.points)
    held = cards_caught_in(bonus.name) if bonus.points < 0 else ()
    costs = {card_name(card): profile.cards.costs[card] for card in CARDS if card in held}
    if "red3" in held and (caught := profile.bonus_for("red_threes_caught")):
        costs["red three"] = abs(caught.points)
    for name, cost in costs.items():
        if cost:
            return _together(f"{with_article(name)} left in hand", cost, -bonus.points)
    return ""


def _together(what: str, already: int, points: int) -> str:
    return (
        f"comes on top of the {format_number(already)} for {what}, "
        f"making {format_number(already + points)}. Remove it, and change that figure instead."
    )
