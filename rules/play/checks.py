"""Whether a move is legal. Only the mover's view is read, so a refusal can give nothing away."""

from collections.abc import Mapping

from rules.play.ending import (
    after_discarding,
    check_discard,
    check_ending,
    floats,
    stacks_earned,
    ways_to_lay_last,
    why_stuck,
)
from rules.play.laying import after_laying
from rules.play.moves import IllegalMove, Move, Verb
from rules.play.table import Stage
from rules.play.view import View

# What may be done at each stage of a turn, and what is said to anything else.
_STAGES: Mapping[Stage, tuple[set[Verb], str]] = {
    "choosing": ({"choose"}, "First choose which stack is your hand."),
    "drawing": ({"draw", "top", "take", "ask"}, "Start your turn by drawing."),
    "melding": ({"meld", "discard", "ask", "pass"}, "You have drawn. Now meld or discard."),
    "answering": ({"yes", "no"}, "Your partner asks to go out. Answer yes or no."),
    "over": (set(), "The round is over."),
}


def check(view: View, move: Move) -> None:
    """Raises IllegalMove, with the reason, unless the view's seat may make this move now."""
    table = view.table
    if table.turn not in (None, view.seat):
        raise IllegalMove("It isn’t your turn.")
    verbs, otherwise = _STAGES[table.stage]
    if move.verb not in verbs:
        raise IllegalMove(otherwise)
    match move:
        case Move("meld" | "take", lays=(_, *_)):
            check_ending(view, after_laying(view, move), out=move.out)
        case Move("discard", card=card) if card:
            check_discard(view, card, out=move.out)
        case Move("top"):
            _check_top(view)
        case Move("ask"):
            _check_asking(view)
        case Move("pass") if not why_stuck(view):
            raise IllegalMove("You may pass only when you have no other way to end your turn.")
        case Move("choose", stack=1 | 2) | Move("draw" | "yes" | "no" | "pass"):
            pass
        case _:
            raise IllegalMove("Say which cards.")


def is_legal(view: View, move: Move) -> bool:
    try:
        check(view, move)
    except IllegalMove:
        return False
    return True


def leads_out(view: View, move: Move) -> bool:
    """True if a lay or a discard is legal, and goes out or leaves one card that will."""
    if not is_legal(view, move):
        return False
    after = after_discarding(view, move.card) if move.card else after_laying(view, move)
    if move.out or stacks_earned(view, after):
        return move.out
    if move.card:
        return not after.hand
    if len(after.hand) != 1:
        return not after.hand and not floats(after)
    last = Move("discard", card=after.hand[0]), *ways_to_lay_last(after)
    return any(leads_out(after, each) for each in last)


def _check_top(view: View) -> None:
    if not view.profile.pile.first_turn_takes_top:
        raise IllegalMove("These rules never let you take just the top card.")
    if not view.table.first_turn or not view.table.pile:
        raise IllegalMove("Only the round’s first turn may take just the top card.")


def _check_asking(view: View) -> None:
    if not view.table.partners(view.seat):
        raise IllegalMove("You have no partner to ask.")
    if not view.profile.going_out.ask_partner:
        raise IllegalMove("Under these rules you needn’t ask before going out.")
    if view.table.agreed is not None:
        raise IllegalMove("You have asked already this turn.")
