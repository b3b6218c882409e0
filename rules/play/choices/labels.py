"""What a button says that a legal move will do, and what it asks first."""

from rules import legality
from rules.legality import Meld
from rules.play.deck import by_rank
from rules.play.ending import after_discarding, floats, stacks_earned
from rules.play.laying import after_laying
from rules.play.moves import Move
from rules.play.narration import cards_in_words, meld_name
from rules.play.view import View
from rules.rules_of_scoring import Book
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
        case Move("take", (first, *others)) if view.melds and others and not first.cards:
            laid = counted(sum(len(lay.cards) for lay in others), "card")
            return f"Take the pile and lay {laid}"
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


def caution(view: View, move: Move) -> str:
    """Returns a question, if a move mixes 2s with jokers that would be worth more kept apart."""
    for number, lay in enumerate(move.lays):
        if lay.onto is None or (meld := view.melds[lay.onto]).naturals or not meld.is_one_kind:
            continue
        from_pile = view.table.pile[-1:] if move.verb == "take" and not number else ()
        pure, mixed = _book_to_come(meld), _book_to_come(meld.plus(*lay.cards, *from_pile))
        if pure and (worth := mixed.points if mixed else 0) < pure.points:
            loss = f"{format_number(worth)}, not {format_number(pure.points)}"
            return f"Mix the {cards_in_words(meld.cards)}? Their book would be worth {loss}."
    return ""


def _book_to_come(meld: Meld) -> Book | None:
    """Returns the kind of book that a meld would be, if finished with more of its first card."""
    return meld.plus(*meld.cards[:1] * (meld.profile.melds.book_size - len(meld.cards))).book


def _laying(view: View, after: View, move: Move) -> str:
    if not view.melds:
        if view.profile.opening.whole_hand and not after.hand:
            return "Open with your whole hand"
        return f"Open with {format_number(legality.points_to_open(after.melds))}"
    if len(move.lays) > 1:
        return f"Lay {sum(len(lay.cards) for lay in move.lays)} cards"
    if (onto := move.lays[0].onto) is not None:
        whose = "our" if view.table.partners(view.seat) else "your"
        meld, name = after.melds[onto], meld_name(after.melds[onto])
        if view.melds[onto].is_book or not meld.is_book:
            return f"Add to {whose} {name}"
        return f"Finish {whose} {f'book of {name}' if meld.rank_key else name}"
    meld = after.melds[-1]
    if not meld.naturals:
        return f"Meld {cards_in_words(by_rank(meld.cards))}"
    return f"Meld the {meld_name(meld)}"


def _then(view: View, after: View, move: Move) -> str:
    if not move.out and stacks_earned(view, after):
        return f", then your {view.next_stack}"
    if after.hand:
        return ""
    return ", with no discard" if not move.card and floats(after) else " and go out"
