"""A lesson, and a learner's way through it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.play.deals import Deal, load
from rules.play.moves import IllegalMove, Move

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


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    position: dict[str, Any]
    steps: tuple[Step, ...]
    # What to remember, once the last step is done.
    summary: str

    def after(self, moves: Sequence[Move | str]) -> Deal:
        """Returns the deal after the learner's moves, one for each step done. Partners say yes.

        Raises IllegalMove for a move that the rules refuse, or that its step doesn't ask for.
        """
        if len(moves) > len(self.steps):
            raise IllegalMove("This lesson is over.")
        deal = load(self.position)
        for step, move in zip(self.steps, moves, strict=False):
            if not step.accepts(deal.push(move).move):
                raise IllegalMove(f"That is allowed in a game, but try this first. {step.text}")
            if deal.table.stage == "answering":
                deal.push("yes")
        return deal


def _ranks(move: Move) -> list[tuple[int | None, list[str]]]:
    return [(lay.onto, sorted(card.rank for card in lay.cards)) for lay in move.lays]
