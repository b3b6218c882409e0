"""What a game's page shows in a browser that runs no scripts. The phone draws the real board."""

from dataclasses import dataclass
from functools import cached_property

import rules
from rules.checks import play_off_warnings, round_warnings
from scorekeeper.games.left_out import entered, is_late, late_rounds
from scorekeeper.models import Side
from scorekeeper.store.loading import LoadedGame


@dataclass(frozen=True)
class Total:
    side: Side
    name: str
    points: int
    opening: int | str | None


@dataclass(frozen=True)
class RoundScore:
    name: str
    url: str
    points: int | None
    counts: bool


class PlainBoard:
    def __init__(self, loaded: LoadedGame) -> None:
        self.loaded = loaded
        self.round = loaded.scoreboard.current_round if loaded.game.is_open else None
        self.is_dealt = self.round is not None and not loaded.awaits_cleared_score

    @property
    def winners(self) -> list[str]:
        return [self.loaded.names[index] for index in self.loaded.scoreboard.winners]

    @property
    def starter(self) -> str:
        return self.loaded.starter(self.round or 1)

    @property
    def totals(self) -> list[Total]:
        loaded, scoreboard = self.loaded, self.loaded.scoreboard
        openings = scoreboard.next_opening if self.is_dealt else None
        return [
            Total(
                side,
                loaded.names[index],
                scoreboard.totals[index],
                openings[index] if openings and loaded.plays(self.round or 0, side) else None,
            )
            for index, side in enumerate(loaded.sides)
            if not loaded.never_played(side)
        ]

    @cached_property
    def next_score(self) -> tuple[int, str] | None:
        """The first round that waits for a side, and the address of that side's form."""
        for number in range(1, (self.round or 0) + 1):
            for side in self.loaded.waiting(number):
                return number, self.loaded.game.entry_url(number, side)
        return None

    @property
    def warnings(self) -> list[str]:
        game, scoreboard = self.loaded.engine_game, self.loaded.scoreboard
        of_rounds = (each for round_ in scoreboard.rounds for each in round_warnings(game, round_))
        return [*of_rounds, *play_off_warnings(game, scoreboard)]

    @property
    def rounds(self) -> list[tuple[int, list[RoundScore]]]:
        """Each round's scores, the latest round first."""
        loaded = self.loaded
        begun = (round_.number for round_ in loaded.scoreboard.rounds if round_.begun)
        numbers = {*range(1, max([self.round or 0, *begun]) + 1), *late_rounds(loaded)}
        return [(number, self._scores(number)) for number in sorted(numbers, reverse=True)]

    def _scores(self, number: int) -> list[RoundScore]:
        loaded, scores = self.loaded, []
        for side in loaded.sides:
            tally = entered(loaded, number, side)
            if tally or loaded.plays(number, side):
                points = rules.score(loaded.game.profile, tally, number).total if tally else None
                url = loaded.game.entry_url(number, side)
                scores.append(
                    RoundScore(loaded.name(side), url, points, not is_late(loaded, number))
                )
        return scores
