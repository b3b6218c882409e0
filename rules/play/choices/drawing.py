"""What can be done at the start of a turn."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, islice, product

from rules import legality
from rules.legality import Meld
from rules.play.choices.actions import (
    Action,
    Choices,
    asking,
    legal_actions,
    refusal_of,
    take_back,
)
from rules.play.choices.selection import (
    Ready,
    Selection,
    lays_for,
    lots_of,
    parted,
    placings,
    put_ready,
)
from rules.play.computer.layout import Layout
from rules.play.computer.opening import lay_opening
from rules.play.laying import refuse, without
from rules.play.moves import IllegalMove, Lay, Move
from rules.play.view import View
from rules.playing_cards import Cards, PlayingCard

_DRAW_FIRST = "Start your turn by drawing."
# The most choices of cards to go with the top card that are tried.
_MOST_TRIED = 40


def to_draw(view: View, selection: Selection) -> Choices:
    draws = list(legal_actions(view, Move("draw"), Move("top")))
    if not selection.cards:
        top_ranks = [card.rank for card in view.table.pile[-1:]]
        pair = tuple(card for card in _free(view, selection) if card.rank in top_ranks)[:2]
        takes = [
            move for cards in ((), pair) for move in _takes(view, replace(selection, cards=cards))
        ]
        others = (*list(legal_actions(view, *takes))[:1], *draws[1:], *take_back(selection))
        return Choices(draws[0], others)
    takes, note = [], _DRAW_FIRST
    try:
        if _is_for_pile(view, selection):
            refuse(view, legality.fault_of_pile(view.profile.pile, has_opened=bool(view.melds)))
            takes = list(_takes(view, *_with_top(view, selection)))
            note = refusal_of(view, takes[0])
    except IllegalMove as refusal:
        note = str(refusal)
    if taking := next(legal_actions(view, *takes), None):
        return Choices(taking, tuple(draws))
    if taking := _taking_another_way(view, selection):
        if taking.move and taking.move.lays[0].cards:
            return Choices(taking, tuple(draws))
        # None of the cards goes with the top card, so they may have been chosen for later.
        return Choices(draws[0], (taking, *draws[1:]))
    readying: list[Action] = []
    if not view.melds and not legality.fault_of_pile(view.profile.pile, has_opened=False):
        with suppress(IllegalMove):
            readying.append(Action("Put ready", ready=put_ready(view, selection)))
    return Choices(draws[0], (*readying, *asking(view, takes)), note)


def _free(view: View, selection: Selection) -> Iterator[PlayingCard]:
    return (Counter(view.hand) - Counter(c for cards in selection.ready for c in cards)).elements()


def _is_for_pile(view: View, selection: Selection) -> bool:
    """True if any of the chosen cards may be meant to go with the pile's top card."""
    return any(
        selection.onto is not None
        or card.is_wild
        or top.is_wild
        or card.rank == top.rank
        or _are_neighbours(view, top, card)
        for top in view.table.pile[-1:]
        for card in selection.cards
    )


def _are_neighbours(view: View, top: PlayingCard, card: PlayingCard) -> bool:
    """True if two cards could lie side by side in a straight."""
    fault = legality.fault_of_meld(Meld(view.profile, (top, card)))
    return not fault or fault.code == "too_few_cards"


def _with_top(view: View, selection: Selection) -> tuple[Selection, Ready]:
    """Parts the chosen cards into those for the top card and other melds, or raises IllegalMove."""
    top = view.table.pile[-1]
    together = replace(selection, cards=(top, *selection.cards))
    lots, rest = parted(view, together)
    others = [*lots, rest] if top in rest else list(lots_of(view, together))
    first = others.pop(next((n for n, lot in enumerate(others) if top in lot), 0))
    if not first[1:]:
        raise IllegalMove(_DRAW_FIRST)
    return replace(selection, cards=without(first, [top])), tuple(others)


def _taking_another_way(view: View, selection: Selection) -> Action | None:
    """Tries the top card with each part of the chosen cards, and lays the rest beside it."""
    cards, top = selection.cards, view.table.pile[-1:]
    # Where a wild card goes is for the player to say.
    if not top or selection.onto is not None or any(card.is_wild for card in top + cards):
        return None
    if legality.fault_of_pile(view.profile.pile, has_opened=bool(view.melds)):
        return None
    for first in islice(_companions(view, top[0], cards), _MOST_TRIED):
        with suppress(IllegalMove):
            rest = without(cards, first)
            more = lots_of(view, replace(selection, cards=rest)) if rest else ()
            takes = _takes(view, replace(selection, cards=first), more)
            if taking := next(legal_actions(view, *takes), None):
                return taking
    return None


def _companions(view: View, top: PlayingCard, cards: Cards) -> Iterator[Cards]:
    """Lists the cards that might be melded with the top card: its rank, a run, or none."""
    same = tuple(card for card in cards if card.rank == top.rank)
    if not view.profile.melds.straights:
        yield same
        return
    # A run beside the set may need one card of each suit.
    suits = list(dict.fromkeys(same))
    spared = chain.from_iterable(combinations(suits, n) for n in range(len(suits) + 1))
    sets = [without(same, each) for each in spared]
    yield from filter(None, (*sets, *legality.runs_with(top, cards)))
    yield ()


def _takes(view: View, selection: Selection, more: Ready = ()) -> Iterator[Move]:
    """Lists ways to take the pile with the chosen cards, and to lay `more` melds as well."""
    cards, top = selection.cards, view.table.pile[-1:]
    if view.melds and selection.onto is not None:
        places: list[int | None] = [selection.onto, None]
    elif all(card.is_wild for card in top + cards):
        # A wild card on top might go anywhere, so the player must say where.
        places = [None]
    else:
        places = [lay.onto for lay in lays_for(view, view.melds, top + cards)]
    for place, others in product(places, placings(view, more)):
        yield Move("take", (Lay(cards, place), *map(Lay, selection.ready), *others))
    if top and not view.melds and view.profile.pile.to_open == "any":
        yield from _opening_with_pile(view, top + cards, (*selection.ready, *more))


def _opening_with_pile(view: View, first: Cards, ready: Ready) -> Iterator[Move]:
    """Makes up an opening with cards from the pile, which the player can't choose before taking."""
    chosen = (*first, *(card for cards in ready for card in cards))
    layout = Layout(replace(view, hand=chosen + view.table.comes_with_pile))
    if all(layout.start(cards) for cards in (first, *ready)):
        layout.keep_apart()
        if lay_opening(layout):
            yield Move("take", (Lay(first[1:]), *layout.move().lays[1:]))
