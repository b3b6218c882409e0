"""Checks on a side's first melds of a round. Each must be legal, and there must be one."""

from collections.abc import Sequence
from math import gcd

from rules.legality.faults import Fault
from rules.legality.meld import Meld, MeldT
from rules.profile import Profile
from rules.rules_of_scoring import Bonus


def fault_of_opening(melds: Sequence[Meld], need: int, *, whole_hand: bool = False) -> Fault | None:
    """Finds how melds fall short of opening. `whole_hand` says that they leave no card in it."""
    counted, points = counted_to_open(melds), points_to_open(melds)
    least = least_to_open(melds[0].profile, need)
    if opening_waiver(melds) or (whole_hand and melds[0].profile.opening.whole_hand):
        return None
    if points < least:
        return Fault("short_of_opening", {"points": points, "need": need, "short": least - points})
    return None if any(map(anchors_opening, counted)) else Fault("opening_lacks_naturals")


def anchors_opening(meld: Meld) -> bool:
    """True if the meld is one that an opening must include. Under most rules, any is."""
    least = meld.profile.opening.least_of_a_rank
    if not least or meld.made_of == "wild":
        return True
    return meld.made_of != "straight" and len(meld.naturals) >= least


def least_to_open(profile: Profile, need: int) -> int:
    """Returns the fewest points that open: the figure, or the next that cards can come to."""
    if not profile.opening.over:
        return need
    step = gcd(*profile.cards.laid.values()) or 1
    return (need // step + 1) * step


def counted_to_open(melds: Sequence[MeldT]) -> Sequence[MeldT]:
    """Picks the melds that count: all of them, or the best where one must open alone."""
    if melds[0].profile.opening.several_melds:
        return melds
    return [max(melds, key=lambda meld: (anchors_opening(meld), meld.points_to_open))]


def points_to_open(melds: Sequence[Meld]) -> int:
    """Adds up what melds count toward the opening."""
    return sum(meld.points_to_open for meld in counted_to_open(melds)) if melds else 0


def opening_waiver(melds: Sequence[Meld]) -> Bonus | None:
    """Finds the bonus for going out, if any, that lets these melds be laid with no opening."""
    bonuses = melds[0].profile.bonuses if melds[0].going_out else ()
    return next((b for b in bonuses if b.waives_opening and b.needs_going_out), None)
