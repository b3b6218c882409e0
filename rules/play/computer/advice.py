"""A move with its reason."""

from dataclasses import dataclass

from rules.play.moves import Move


@dataclass(frozen=True)
class Advice:
    move: Move
    # A sentence for a learner.
    reason: str
