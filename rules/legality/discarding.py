"""Checks on the card that ends a turn."""

from rules.legality.faults import Fault
from rules.playing_cards import PlayingCard
from rules.profile import Profile


def fault_of_discard(
    profile: Profile,
    card: PlayingCard,
    *,
    has_book: bool,
    others_have_book: bool,
    has_choice: bool = True,
) -> Fault | None:
    """Finds why a card can't be discarded. One that goes out is checked with going out, too.

    `has_book` is whether the side has finished a book of the card's rank, and `others_have_book`
    whether every other side has. A player who holds only barred cards has no choice, and may
    discard one, or the turn could never end.
    """
    pile = profile.pile
    lifted = {
        "round_ends": False,
        "own_book": has_book,
        "every_book": has_book and others_have_book,
    }[pile.barred_until]
    if card.scores_as in pile.barred_discards and has_choice and not lifted:
        return Fault("discard_barred", {"card": card, "rule": pile.barred_until})
    return None


def fault_of_last_discard(profile: Profile, card: PlayingCard) -> Fault | None:
    """Finds why a player can't go out by discarding this card."""
    barred = card.scores_as in profile.going_out.barred_last_discards
    return Fault("last_discard_barred", {"card": card}) if barred else None
