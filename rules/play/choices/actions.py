"""Buttons for legal moves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.play.checks import check, is_legal, leads_out
from rules.play.choices.labels import label
from rules.play.choices.selection import Ready, Selection
from rules.play.moves import IllegalMove, Move
from rules.play.view import View


@dataclass(frozen=True)
class Action:
    """A button. It makes a move, or with none it changes the melds that are put ready."""

    label: str
    move: Move | None = None
    ready: Ready = ()


@dataclass(frozen=True)
class Choices:
    # The gold button.
    main: Action | None = None
    others: tuple[Action, ...] = ()
    # What to do next, or why the chosen cards can't be played.
    note: str = ""


def action_for(view: View, move: Move) -> Action:
    return Action(label(view, move), move)


def legal_actions(view: View, *moves: Move) -> Iterator[Action]:
    return (action_for(view, move) for move in moves if is_legal(view, move))


def refusal_of(view: View, move: Move) -> str:
    try:
        check(view, move)
    except IllegalMove as refusal:
        return str(refusal)
    return ""


def take_back(selection: Selection) -> list[Action]:
    return [Action("Take back")] if selection.ready else []


def asking(view: View, moves: list[Move]) -> list[Action]:
    """Offers to ask, if a partner's yes is all that one of the moves lacks."""
    if not is_legal(view, Move("ask")):
        return []
    agreed = replace(view, table=replace(view.table, agreed=True))
    helps = any(leads_out(agreed, move) and not leads_out(view, move) for move in moves)
    return [action_for(view, Move("ask"))] if helps else []
