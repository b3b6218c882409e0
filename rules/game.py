"""A game as the engine sees it: rules, sides, and a tally for each side in each round."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rules.profile import Profile
from rules.tally import Tally
from rules.text.words import side_name

Status = Literal["playing", "ended", "abandoned"]


@dataclass(frozen=True)
class Side:
    players: tuple[str, ...]
    first_round: int = 1
    # Set once it has dropped out: one less than `first_round`, if it left before it scored.
    last_round: int | None = None
    # The rounds that it had counted when the table ended the game. The result waits for each.
    ended_with: tuple[int, ...] | None = field(default=None, compare=False)

    @property
    def name(self) -> str:
        return side_name(self.players)

    def plays(self, round_number: int) -> bool:
        return self.first_round <= round_number and (
            self.last_round is None or round_number <= self.last_round
        )


@dataclass(frozen=True)
class Game:
    profile: Profile
    sides: Sequence[Side]
    # One place for each side in each round; None where nothing is entered.
    rounds: Sequence[Sequence[Tally | None]] = ()
    # What the table declared. Left at None, it follows from the rounds.
    status: Status | None = None
    date: datetime.date | None = None
    # The first of the rounds that were dealt to settle a tie.
    play_off_from: int | None = None

    def counted_rounds(self, side: int) -> tuple[int, ...]:
        """Lists the rounds that a side played and has a whole score for."""
        return tuple(
            number
            for number, tallies in enumerate(self.rounds, start=1)
            if self.sides[side].plays(number) and is_whole(tallies[side])
        )


def is_whole(tally: Tally | None) -> bool:
    return tally is not None and not tally.partial
