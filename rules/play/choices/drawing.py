"""What can be done at the start of a turn."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rules import legality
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
    places_for,
    put_ready,
)
from rules.play.computer.layout import Layout
from rules.play.computer.opening import lay_opening
from rules.play.moves import IllegalMove, Lay, Move
from rules.play.view import View
from rules.playing_cards import Cards, PlayingCard


def to_draw(view: View, selection: Selection) -> Choices:
    draws = list(legal_actions(view, Move("draw"), Move("top")))
    if not selection.cards:
        pair = tuple(c for c in _free(view, selection) if (c.rank,) == _top_rank(view))[:2]
        takes = [
            move for cards in ((), pair) for move in _takes(view, replace(selection, cards=cards))
        ]
        others = (*list(legal_actions(view, *takes))[:1], *draws[1:], *take_back(selection))
        return Choices(draws[0], others)
    takes = list(_takes(view, selection))
    if taking := next(legal_actions(view, *takes), None):
        return Choices(taking, tuple(draws))
    readying: list[Action] = []
    if not view.melds and not legality.fault_of_pile(view.profile.pile, has_opened=False):
        with suppress(IllegalMove):
            readying.append(Action("Put ready", ready=put_ready(view, selection)))
    is_for_pile = any((card.rank,) == _top_rank(view) for card in selection.cards)
    note = refusal_of(view, takes[0]) if is_for_pile else "Start your turn by drawing."
    return Choices(draws[0], (*readying, *asking(view, takes)), note)


def _top_rank(view: View) -> tuple[str, ...]:
    return tuple(card.rank for card in view.table.pile[-1:])


def _free(view: View, selection: Selection) -> Iterator[PlayingCard]:
    return (Counter(view.hand) - Counter(c for cards in selection.ready for c in cards)).elements()


def _takes(view: View, selection: Selection) -> Iterator[Move]:
    cards, others = selection.cards, tuple(map(Lay, selection.ready))
    top = view.table.pile[-1:]
    places = places_for(view, top + cards) if selection.onto is None else [selection.onto]
    # A wild card on top might go anywhere, so the player must say where.
    if view.melds and (selection.onto is not None or not all(c.is_wild for c in top + cards)):
        yield from (Move("take", (Lay(cards, place),)) for place in places)
    yield Move("take", (Lay(cards), *others))
    if top and not view.melds and view.profile.pile.to_open == "any":
        yield from _opening_with_pile(view, top + cards, selection.ready)


def _opening_with_pile(view: View, first: Cards, ready: Ready) -> Iterator[Move]:
    """Makes up an opening with cards from the pile, which the player can't choose before taking."""
    chosen = (*first, *(card for cards in ready for card in cards))
    layout = Layout(replace(view, hand=chosen + view.table.comes_with_pile))
    if all(layout.start(cards) for cards in (first, *ready)):
        layout.keep_apart()
        if lay_opening(layout):
            yield Move("take", (Lay(first[1:]), *layout.move().lays[1:]))
