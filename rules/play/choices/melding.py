"""What can be done after drawing."""

from collections.abc import Iterator
from dataclasses import replace

from rules.legality import Meld
from rules.play.checks import is_legal, leads_out
from rules.play.choices.actions import (
    Action,
    Choices,
    action_for,
    asking,
    legal_actions,
    refusal_of,
    take_back,
)
from rules.play.choices.selection import (
    Selection,
    lays_for,
    lots_of,
    placings,
    points_ready,
    put_ready,
)
from rules.play.ending import why_stuck
from rules.play.moves import IllegalMove, Lay, Move
from rules.play.view import View
from rules.quotas import books_missing


def to_meld(view: View, selection: Selection) -> Choices:
    if why_stuck(view):
        return _when_stuck(view)
    if not selection.cards:
        return _with_nothing_chosen(view, selection)
    discards = [Move("discard", card=card) for card in selection.cards if not selection.cards[1:]]
    if not view.melds:
        return _to_open(view, selection, discards)
    try:
        lays = _lays(view, selection)
    except IllegalMove as refusal:
        return Choices(note=str(refusal))
    laying, discarding = list(legal_actions(view, *lays)), list(legal_actions(view, *discards))
    if len(laying) > 1 and all(card.is_wild for card in selection.cards):
        new = [action for action in laying if action.move and action.move.lays[0].onto is None]
        return Choices(None, (*new, *discarding), "Tap the meld that it should join.")
    moves = [*lays, *discards]
    actions = [*laying[:2], *discarding, *_going_out(view, moves), *asking(view, moves)]
    if not laying:
        return _when_refused(view, selection, actions, lays, discards)
    if discarding and view.in_foot(view.seat) and len(view.hand) == 1:
        # Where the last card may be melded without going out, going out comes first.
        actions.sort(key=lambda action: not (action.move and leads_out(view, action.move)))
    return Choices(actions[0], tuple(actions[1:]))


def _when_refused(
    view: View, selection: Selection, actions: list[Action], lays: list[Move], discards: list[Move]
) -> Choices:
    """Says why the chosen cards can't be laid, and offers what else they can do."""
    why, is_wild = refusal_of(view, lays[0]), all(card.is_wild for card in selection.cards)
    if selection.onto is not None and not is_wild:
        # The meld may have been tapped only to look inside it.
        elsewhere = (Move("meld", (lay,)) for lay in lays_for(view, view.melds, selection.cards))
        if laying := next(legal_actions(view, *elsewhere), None):
            return Choices(laying, tuple(actions), why)
    if not actions:
        if selection.onto is None and discards:
            why = refusal_of(view, discards[0])
        elif selection.onto is None and len(selection.cards) >= view.profile.melds.least_cards:
            why = refusal_of(view, Move("meld", (Lay(selection.cards),))) if is_wild else why
        return Choices(note=why)
    if actions[0].move in discards and (is_wild or selection.onto is not None):
        # Never the gold button, since the player hardly meant to discard.
        return Choices(None, tuple(actions), why)
    return Choices(actions[0], tuple(actions[1:]), "" if lays[0].lays[0].onto is None else why)


def _when_stuck(view: View) -> Choices:
    last = [Move("discard", card=card) for card in view.hand]
    last += _lays(view, Selection(view.hand)) if view.hand else ()
    main, *others = *asking(view, last), action_for(view, Move("pass"))
    return Choices(main, tuple(others), why_stuck(view))


def _with_nothing_chosen(view: View, selection: Selection) -> Choices:
    if selection.ready:
        opening = Move("meld", tuple(map(Lay, selection.ready)))
        main = next(legal_actions(view, opening), None)
        others = (*take_back(selection), *asking(view, [opening]))
        return Choices(main, others, "" if main else refusal_of(view, opening))
    has_books = not books_missing(
        view.profile, view.table.books(view.side), view.table.round_number
    )
    ask = tuple(legal_actions(view, Move("ask"))) if has_books and view.melds else ()
    return Choices(None, ask, "Tap cards to meld, or one to discard.")


def _to_open(view: View, selection: Selection, discards: list[Move]) -> Choices:
    discarding = [] if selection.onto is not None else list(legal_actions(view, *discards))
    try:
        ready = put_ready(view, selection)
    except IllegalMove as refusal:
        if discarding and selection.cards[0].is_wild:
            note = str(refusal) if selection.ready else "A wild card can help to make a meld."
            return Choices(None, tuple(discarding), note)
        if discarding:
            return Choices(discarding[0])
        why = refusal_of(view, discards[0]) if discards and selection.onto is None else str(refusal)
        return Choices(note=why)
    need = view.table.need(view.side)
    progress = f": {points_ready(view, ready)} of {view.profile.opening.worded(need)}"
    readying = Action(f"Put ready{progress if isinstance(need, int) else ''}", ready=ready)
    move = Move("meld", tuple(map(Lay, ready)))
    if opening := next(legal_actions(view, move), None):
        return Choices(opening, (replace(readying, label="Put ready"), *discarding))
    # If only points are lacking, the button's figures say so.
    points = sum(Meld(view.profile, cards).points for cards in ready)
    is_too_few = isinstance(need, int) and points < need
    return Choices(readying, tuple(discarding), "" if is_too_few else refusal_of(view, move))


def _lays(view: View, selection: Selection) -> list[Move]:
    """Lists the ways to lay the chosen cards, the likeliest first, or raises IllegalMove."""
    if selection.onto is not None:
        return [Move("meld", (Lay(selection.cards, selection.onto),))]
    if (lots := lots_of(view, selection))[1:]:
        moves = [Move("meld", lays) for lays in placings(view, lots)]
        return [next((move for move in moves if is_legal(view, move)), moves[0])]
    return [Move("meld", (lay,)) for lay in lays_for(view, view.melds, selection.cards)]


def _going_out(view: View, moves: list[Move]) -> Iterator[Action]:
    """Offers to go out in place of picking up the foot."""
    if not view.in_foot(view.seat):
        yield from legal_actions(view, *(replace(move, out=True) for move in moves))
