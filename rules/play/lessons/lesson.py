"""A lesson, and a learner's way through it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.play.checks import is_legal
from rules.play.computer import Advice, suggest
from rules.play.deals import Deal
from rules.play.loading import load
from rules.play.moves import IllegalMove, Move
from rules.play.turns import Played
from rules.play.view import View

LEARNER = 0


@dataclass(frozen=True)
class Step:
    # What is going on, and what to do about it.
    text: str
    # A move that does it, for a hint.
    move: Move
    # Any legal move of that kind will do, as for a discard.
    is_free: bool = False

    def accepts(self, move: Move) -> bool:
        return move.verb == self.move.verb and (self.is_free or _ranks(move) == _ranks(self.move))

    def hint(self, view: View) -> Advice:
        """Gives the step's own move, unless an earlier free choice has spent its cards."""
        if not is_legal(view, self.move):
            return suggest(view)
        chosen = self.move.lays or self.move.card
        return Advice(self.move, f"{'These cards will do. ' * bool(chosen)}Press the gold button.")


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    position: dict[str, Any]
    steps: tuple[Step, ...]
    # What to remember, once the last step is done.
    summary: str

    def replay(self, moves: Sequence[Move | str]) -> tuple[Deal, list[Played]]:
        """Makes the learner's moves, one for each step done. A partner who is asked says yes.

        Raises IllegalMove for a move that the rules refuse, or that its step doesn't ask for.
        """
        if len(moves) > len(self.steps):
            raise IllegalMove("This lesson is over.")
        deal, played = load(self.position), []
        for step, move in zip(self.steps, moves, strict=False):
            played.append(deal.push(move))
            if not step.accepts(played[-1].move):
                raise IllegalMove(
                    "A game would allow that, but this lesson asks for something else. Try Hint."
                )
            if deal.table.stage == "answering":
                played.append(deal.push("yes"))
        return deal, played

    def after(self, moves: Sequence[Move | str]) -> Deal:
        return self.replay(moves)[0]


def _ranks(move: Move) -> list[tuple[int | None, list[str]]]:
    return [(lay.onto, sorted(card.rank for card in lay.cards)) for lay in move.lays]
