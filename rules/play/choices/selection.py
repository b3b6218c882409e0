"""The cards that a player has chosen, and the melds that they may be meant for.

Before a side opens, melds are put ready one at a time, and then laid as one move.
"""

from collections import Counter
from dataclasses import dataclass

from rules import legality
from rules.legality import Meld
from rules.play.laying import refuse
from rules.play.view import View
from rules.playing_cards import Cards

Ready = tuple[Cards, ...]


@dataclass(frozen=True)
class Selection:
    """The cards chosen from the hand, a meld chosen to take them, and the melds put ready."""

    cards: Cards = ()
    onto: int | None = None
    ready: Ready = ()


def lots_of(view: View, selection: Selection) -> list[Cards]:
    """Parts natural cards by rank, unless they are meant for one meld."""
    cards, ranks = selection.cards, Counter(card.rank for card in selection.cards)
    is_run = view.profile.melds.straights and len(ranks) == len(cards)
    if selection.onto is not None or is_run or any(card.is_wild for card in cards):
        return [cards]
    return [tuple(card for card in cards if card.rank == rank) for rank in ranks]


def places_for(view: View, cards: Cards) -> list[int]:
    """Lists the side's melds that the cards may be meant for, the unfinished first."""
    naturals = [card for card in cards if not card.is_wild]

    def suits(meld: Meld) -> bool:
        if meld.made_of == "straight":
            return not legality.fault_of_adding(meld, cards)
        return meld.takes != "closed" and all(card.rank == meld.rank_key for card in naturals)

    places = [place for place, meld in enumerate(view.melds) if suits(meld)]
    return sorted(places, key=lambda place: view.melds[place].is_book)


def put_ready(view: View, selection: Selection) -> Ready:
    """Returns the ready melds with the chosen cards among them, or raises IllegalMove."""
    ready = list(selection.ready)
    for cards in lots_of(view, selection):
        melds = [_unlaid(view, each) for each in ready]
        fitting = [p for p, meld in enumerate(melds) if not legality.fault_of_adding(meld, cards)]
        place = selection.onto
        if place is None and fitting and (len(fitting) == 1 or not cards[0].is_wild):
            place = fitting[0]
        if place is not None and place < len(ready):
            refuse(view, legality.fault_of_laying(melds[place].plus(*cards)))
            ready[place] += cards
        else:
            new = _unlaid(view, cards)
            refuse(view, legality.fault_of_laying(new) or legality.fault_of_starting(new, melds))
            ready.append(cards)
    return tuple(ready)


def points_ready(view: View, ready: Ready) -> int:
    return legality.points_to_open([_unlaid(view, cards) for cards in ready])


def _unlaid(view: View, cards: Cards) -> Meld:
    return Meld(view.profile, cards, going_out=view.in_foot(view.seat), opening=True)
