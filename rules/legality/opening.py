"""Checks on a side's first melds of a round. Each must be legal, and there must be one."""

from collections.abc import Sequence

from rules.legality.faults import Fault
from rules.legality.meld import Meld, MeldT
from rules.rules_of_scoring import Bonus


def fault_of_opening(melds: Sequence[Meld], need: int) -> Fault | None:
    """Finds how far melds fall short of opening."""
    points = sum(meld.points for meld in counted_to_open(melds))
    if points >= need or opening_waiver(melds):
        return None
    return Fault("short_of_opening", {"points": points, "need": need, "short": need - points})


def counted_to_open(melds: Sequence[MeldT]) -> Sequence[MeldT]:
    """Picks the melds that count: all of them, or the best where one must open alone."""
    if melds[0].profile.opening.several_melds:
        return melds
    return [max(melds, key=lambda meld: meld.points)]


def opening_waiver(melds: Sequence[Meld]) -> Bonus | None:
    """Finds the bonus for going out, if any, that lets these melds be laid with no opening."""
    bonuses = melds[0].profile.bonuses if melds[0].going_out else ()
    return next((b for b in bonuses if b.waives_opening and b.needs_going_out), None)
