"""What can be done at the start of a turn."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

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
    lay_for,
    lays_for,
    lots_of,
    parted,
    put_ready,
)
from rules.play.computer.layout import Layout
from rules.play.computer.opening import lay_opening
from rules.play.laying import refuse, without
from rules.play.moves import IllegalMove, Lay, Move
from rules.play.view import View
from rules.playing_cards import Cards, PlayingCard

_DRAW_FIRST = "Start your turn by drawing."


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


def _takes(view: View, selection: Selection, more: Ready = ()) -> Iterator[Move]:
    """Lists ways to take the pile with the chosen cards, and to lay `more` melds as well."""
    cards, top = selection.cards, view.table.pile[-1:]
    others = (*map(Lay, selection.ready), *(lay_for(view, view.melds, lot) for lot in more))
    if view.melds and selection.onto is not None:
        places: list[int | None] = [selection.onto, None]
    elif all(card.is_wild for card in top + cards):
        # A wild card on top might go anywhere, so the player must say where.
        places = [None]
    else:
        places = [lay.onto for lay in lays_for(view, view.melds, top + cards)]
    yield from (Move("take", (Lay(cards, place), *others)) for place in places)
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
