"""What a button says that a legal move will do."""

from rules import legality
from rules.play.ending import after_discarding, floats, stacks_earned
from rules.play.laying import after_laying
from rules.play.moves import Move
from rules.play.narration import meld_name
from rules.play.view import View
from rules.text.words import counted, format_number

_PLAIN = {
    "top": "Top card and one",
    "ask": "Ask to go out",
    "yes": "Yes, go out",
    "no": "Not yet",
    "pass": "Pass",
}


def label(view: View, move: Move) -> str:
    match move:
        case Move("choose", stack=stack) if stack:
            return f"The stack with the {view.bottoms[stack - 1].name}"
        case Move("draw"):
            return f"Draw {counted(view.table.draw, 'card')}"
        case Move("take"):
            cards = counted(len(view.table.comes_with_pile) + 1, "card")
            return f"Take the pile: {cards}" if view.melds else "Take the pile and open"
        case Move("discard", card=card) if card:
            then = _then(view, after_discarding(view, card), move)
            return f"Discard the {card.rank_name}{then}"
        case Move("meld"):
            after = after_laying(view, move)
            return _laying(view, after, move) + _then(view, after, move)
    return _PLAIN[move.verb]


def _laying(view: View, after: View, move: Move) -> str:
    if not view.melds:
        if view.profile.opening.whole_hand and not after.hand:
            return "Open with your whole hand"
        return f"Open with {format_number(legality.points_to_open(after.melds))}"
    if len(move.lays) > 1:
        return f"Lay {sum(len(lay.cards) for lay in move.lays)} cards"
    if (onto := move.lays[0].onto) is not None:
        whose = "our" if view.table.partners(view.seat) else "your"
        return f"Add to {whose} {meld_name(after.melds[onto])}"
    return f"Meld the {meld_name(after.melds[-1])}"


def _then(view: View, after: View, move: Move) -> str:
    if not move.out and stacks_earned(view, after):
        return f", then your {view.next_stack}"
    if after.hand:
        return ""
    return ", with no discard" if not move.card and floats(after) else " and go out"
