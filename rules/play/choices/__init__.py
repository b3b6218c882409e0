"""What a player can do with the cards that she has chosen, as buttons that say what they do."""

from rules.play.choices.actions import Action, Choices, action_for
from rules.play.choices.drawing import to_draw
from rules.play.choices.melding import to_meld
from rules.play.choices.selection import Ready, Selection, points_ready
from rules.play.moves import Move
from rules.play.view import View

__all__ = [
    "Action",
    "Choices",
    "Ready",
    "Selection",
    "advised",
    "choices",
    "points_ready",
]


def choices(view: View, selection: Selection) -> Choices:
    """Lists what the seat to move can do with a selection from its own hand."""
    match view.table.stage:
        case "choosing":
            stacks = (action_for(view, Move("choose", stack=stack)) for stack in (1, 2))
            return Choices(None, tuple(stacks), "Choose your hand by its bottom card.")
        case "answering":
            return Choices(action_for(view, Move("yes")), (action_for(view, Move("no")),))
        case "drawing":
            return to_draw(view, selection)
        case _:
            return to_meld(view, selection)


def advised(view: View, move: Move) -> Choices:
    """Makes a hint's move the gold button. What needs no cards chosen stays on offer."""
    hinted, usual = action_for(view, move), choices(view, Selection())
    others = (each for each in (usual.main, *usual.others) if each and each.label != hinted.label)
    return Choices(hinted, tuple(others))
