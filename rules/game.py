"""A game as the engine sees it: rules, sides, and a tally for each side in each round."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.profile import Profile
from rules.tally import Tally
from rules.text.words import side_name

Status = Literal["playing", "ended", "abandoned"]


@dataclass(frozen=True)
class Side:
    players: tuple[str, ...]
    first_round: int = 1
    last_round: int | None = None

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
