"""A whole hand: can it open, and with which melds?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from rules.best_melds import MAX_HAND, TooManyWays, best_melds
from rules.playing_cards import Cards
from rules.profile import Profile
from rules.referee.laying import opening, so_far
from rules.referee.meld import Meld
from rules.referee.ruling import Reason, Ruling, whatever_the_colour, written_on_melds
from rules.text.words import format_number


def judge_hand(profile: Profile, hand: Cards, need: int | str) -> Ruling:
    """Rules on whether a hand, in any order, can open, and gives the melds that lay the most."""

    @cache
    def judge(cards: Cards) -> Ruling:
        melds = tuple(Meld(profile, meld, opening=True) for meld in best_melds(profile, cards))
        kept = Counter(cards) - Counter(card for meld in melds for card in meld.cards)
        return replace(
            _ruling(profile, melds, need),
            melds=melds,
            points=sum(meld.points for meld in melds),
            kept=tuple(kept.elements()),
        ).quoting(written_on_melds(profile, melds))

    if not hand:
        ruling = Ruling(None, "Which cards?", (Reason("Give your whole hand.", "opening"),))
    elif len(hand) > MAX_HAND:
        ruling = Ruling(None, "Too many cards", (Reason(f"Give at most {MAX_HAND}.", "opening"),))
    else:
        try:
            ruling = whatever_the_colour(lambda lots: judge(lots[0]), hand)
        except TooManyWays:
            fewer = Reason("Leave out some cards, and ask again.", "opening")
            ruling = Ruling(None, "Too many ways to try", (fewer,))
    return ruling if ruling.melds else replace(ruling, kept=hand)


def _ruling(profile: Profile, melds: Sequence[Meld], need: int | str) -> Ruling:
    if not melds:
        standing = "" if isinstance(need, str) else f": {so_far(profile, 0, need)}"
        return Ruling(False, f"Not yet{standing}", (Reason("These cards make no meld."),))
    ruling = opening(melds, need)
    if not profile.opening.several_melds:
        ruling = ruling.adding(Reason("One meld must open alone.", "opening"))
    if not ruling.verdict:
        return ruling
    lay = Reason(f"Lay these {len(melds)} melds." if melds[1:] else "Lay this meld.", "opening")
    points = format_number(sum(meld.points for meld in melds))
    return Ruling(True, f"Yes, with {points}", (lay, *ruling.reasons))
