"""Computer players. Each sees only its seat's view, and says why it moves as it does.

A player lists the moves that it would like to make, best first, and makes the first that is legal.
"""

from collections.abc import Iterator

from rules.legality import Meld
from rules.losses import loses_points
from rules.play.checks import is_legal
from rules.play.computer.advice import Advice
from rules.play.computer.discarding import discards
from rules.play.computer.drawing import draws, hands_to_choose
from rules.play.computer.going_out import answers
from rules.play.computer.levels import LEVELS, STYLES
from rules.play.computer.melding import melds
from rules.play.computer.outlook import Outlook
from rules.play.computer.stakes import why_play_on
from rules.play.ending import ways_to_lay_last
from rules.play.moves import Move
from rules.play.view import View
from rules.text.words import listed, quoted

__all__ = ["LEVELS", "Advice", "suggest"]


def suggest(view: View, level: str = "expert", seed: int = 0) -> Advice:
    """Returns a legal move and its reason. The same view, level and seed give the same advice."""
    if level not in STYLES:
        raise ValueError(f"There is no level {quoted(level)}. Try {listed(LEVELS, 'or')}.")
    if view.table.turn != view.seat:
        raise ValueError("It isn’t this seat’s turn.")
    outlook = Outlook(view, STYLES[level], seed)
    put_off: list[tuple[Advice, str]] = []
    for advice in _candidates(outlook):
        if not is_legal(view, advice.move):
            continue
        if why := why_play_on(outlook, advice.move):
            put_off.append((advice, why))
        else:
            return Advice(advice.move, f"{put_off[0][1]} {advice.reason}") if put_off else advice
    return put_off[0][0]


def _candidates(outlook: Outlook) -> Iterator[Advice]:
    match outlook.view.table.stage:
        case "choosing":
            yield from hands_to_choose(outlook)
        case "answering":
            yield from answers(outlook)
        case "drawing":
            yield from draws(outlook)
        case _:
            yield from melds(outlook)
            yield from discards(outlook)
            view = outlook.view
            for move in sorted(ways_to_lay_last(view), key=lambda move: _loses(view, move)):
                yield Advice(move, "Meld your last card, since you may not discard it.")
            yield Advice(Move("pass"), "You have no card that you may play, so pass.")


def _loses(view: View, move: Move) -> bool:
    (lay,) = move.lays
    meld = Meld(view.profile, ()) if lay.onto is None else view.melds[lay.onto]
    return loses_points(meld, lay.cards)
