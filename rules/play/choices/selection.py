"""The cards that a player has chosen, and the melds that they may be meant for.

Before a side opens, melds are put ready one at a time, and then laid as one move.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product

from rules import legality
from rules.legality import Fault, Meld
from rules.play.laying import refuse
from rules.play.moves import IllegalMove, Lay
from rules.play.view import View
from rules.playing_cards import Cards
from rules.referee.wording import explain, rank_in_words
from rules.text.words import listed

Ready = tuple[Cards, ...]
# The most ways to place several lots that are tried.
_MOST_PLACINGS = 16


@dataclass(frozen=True)
class Selection:
    """The cards chosen from the hand, a meld chosen to take them, and the melds put ready."""

    cards: Cards = ()
    onto: int | None = None
    ready: Ready = ()


def parted(view: View, selection: Selection) -> tuple[tuple[Cards, ...], Cards]:
    """Parts the chosen cards by meld, and returns those lots and any cards that suit none.

    Raises IllegalMove if a wild card could be meant for several.
    """
    cards, melds = selection.cards, _melds(view, selection)
    naturals = tuple(card for card in cards if not card.is_wild)
    wild = tuple(card for card in cards if card.is_wild)

    def fits(lot: Cards) -> bool:
        return not _fault_of(view, melds, lay_for(view, melds, lot))

    if selection.onto is not None or len({card.rank for card in naturals}) < 2 or fits(cards):
        return (cards,), ()
    lots, rest = _part(view, naturals, fits)
    if wild and lots and rest and fits(rest + wild) and not fits(rest + wild[1:]):
        return (*lots, rest + wild), ()
    is_in_pairs = 1 not in Counter(card.rank for card in rest).values()
    if wild and is_in_pairs and (rest or lots[1:]):
        raise IllegalMove("With a wild card, choose one meld at a time.")
    return (lots, rest) if lots[1:] or (lots and rest) else ((cards,), ())


def lots_of(view: View, selection: Selection) -> tuple[Cards, ...]:
    """Parts the chosen cards by meld, or raises IllegalMove to say which of them suit none."""
    lots, rest = parted(view, selection)
    if not rest:
        return lots
    melds = _melds(view, selection)
    fault = _fault_of(view, melds, lay_for(view, melds, rest))
    why = "It has no meld to join."
    if fault and (rest[1:] or fault.code != "too_few_cards"):
        why = explain(view.profile, fault)
    ranks = Counter(card.rank for card in rest)
    names = (rank_in_words(c.rank) if ranks[c.rank] > 1 else c.name for c in rest)
    raise IllegalMove(f"Leave out the {listed(dict.fromkeys(names))}. {why}")


def lays_for(view: View, melds: Sequence[Meld], cards: Cards) -> list[Lay]:
    """Lists where cards may be meant to go, legally or not, the likeliest first."""
    ranks = {card.rank for card in cards if not card.is_wild}

    def suits(meld: Meld) -> bool:
        if meld.made_of == "straight":
            return not legality.fault_of_adding(meld, cards)
        return ranks == {meld.rank_key} or not (ranks or meld.takes == "closed")

    places = [place for place, meld in enumerate(melds) if suits(meld)]
    places.sort(key=lambda place: melds[place].takes == "closed")
    done = [place for place in places if melds[place].is_book or melds[place].takes == "closed"]
    is_enough = len(cards) >= view.profile.melds.least_cards
    then = (None, *done) if is_enough else (*done, None)
    return [Lay(cards, place) for place in (*(p for p in places if p not in done), *then)]


def placings(view: View, lots: Sequence[Cards]) -> Iterator[tuple[Lay, ...]]:
    """Lists ways to place several lots, the likeliest first. Two may want the same straight."""
    places = (_likely_lays(view, view.melds, lot) for lot in lots)
    return islice(product(*places), _MOST_PLACINGS)


def lay_for(view: View, melds: Sequence[Meld], cards: Cards) -> Lay:
    """Picks the likeliest place that takes the cards, or else the likeliest of all."""
    return _likely_lays(view, melds, cards)[0]


def put_ready(view: View, selection: Selection) -> Ready:
    """Returns the ready melds with the chosen cards among them, or raises IllegalMove."""
    ready = list(selection.ready)
    for cards in lots_of(view, selection):
        melds = [_unlaid(view, each) for each in ready]
        fitting = [meld for meld in melds if not legality.fault_of_adding(meld, cards)]
        place = lay_for(view, melds, cards).onto if selection.onto is None else selection.onto
        if selection.onto is None and fitting[1:] and all(card.is_wild for card in cards):
            if len(cards) < view.profile.melds.least_cards:
                raise IllegalMove("Tap the meld that it should join.")
            place = None
        if place is not None and place < len(ready):
            grown = melds[place].plus(*cards)
            refuse(view, legality.fault_of_laying(grown))
            ready[place] = grown.cards
        else:
            refuse(view, _fault_of(view, melds, Lay(cards)))
            ready.append(cards)
    return tuple(ready)


def points_ready(view: View, ready: Ready) -> int:
    return legality.points_to_open([_unlaid(view, cards) for cards in ready])


def _part(view: View, cards: Cards, fits: Callable[[Cards], bool]) -> tuple[Ready, Cards]:
    """Parts natural cards, in another way if two lots would need the same end of a straight."""
    lots, rest = legality.part(view.profile, cards, fits)
    if rest or _all_fit(view, lots):
        return lots, rest

    def part_without(barred: Cards) -> tuple[Ready, Cards]:
        return legality.part(view.profile, cards, lambda lot: lot != barred and fits(lot))

    others = (other for other, left in map(part_without, lots) if not left)
    return next((other for other in others if _all_fit(view, other)), lots), ()


def _all_fit(view: View, lots: Ready) -> bool:
    """True if the lots can be placed so that no straight gets a card twice."""
    straights = [place for place, meld in enumerate(view.melds) if meld.made_of == "straight"]

    def has_room(place: int, lays: tuple[Lay, ...]) -> bool:
        cards = [card for lay in lays if lay.onto == place for card in lay.cards]
        return len(cards) == len(set(cards))

    return not straights or any(
        all(has_room(place, lays) for place in straights) for lays in placings(view, lots)
    )


def _likely_lays(view: View, melds: Sequence[Meld], cards: Cards) -> list[Lay]:
    lays = lays_for(view, melds, cards)
    return [lay for lay in lays if not _fault_of(view, melds, lay)] or lays[:1]


def _melds(view: View, selection: Selection) -> Sequence[Meld]:
    return view.melds or [_unlaid(view, cards) for cards in selection.ready]


def _fault_of(view: View, melds: Sequence[Meld], lay: Lay) -> Fault | None:
    if lay.onto is not None:
        return legality.fault_of_adding(melds[lay.onto], lay.cards)
    new = _unlaid(view, lay.cards)
    return legality.fault_of_laying(new) or legality.fault_of_starting(new, melds)


def _unlaid(view: View, cards: Cards) -> Meld:
    return Meld(view.profile, cards, going_out=view.in_foot(view.seat), opening=not view.melds)
