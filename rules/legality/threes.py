"""Checks on a three that is laid face up by itself, for a bonus."""

from rules.legality.faults import Fault
from rules.playing_cards import PlayingCard
from rules.profile import Profile
from rules.rules_of_scoring import Bonus


def bonus_for_laying(profile: Profile, card: PlayingCard) -> Bonus | None:
    """Finds the bonus that a card earns by being laid alone, if these rules lay it so."""
    if card.rank != "3":
        return None
    return profile.bonus_for("red_threes_laid" if card.is_red_three else "black_threes_laid")


def fault_of_laying_alone(profile: Profile, card: PlayingCard, *, has_opened: bool) -> Fault | None:
    """Finds why a card can't be laid by itself now."""
    if not bonus_for_laying(profile, card):
        return Fault("not_laid_alone", {"card": card})
    if profile.melds.threes_laid == "once_open" and not has_opened:
        return Fault("three_before_opening", {"card": card})
    return None
