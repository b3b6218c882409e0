"""Games as lists show them, from the cached totals."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rules.text.words import side_name
from scorekeeper.models import Game, Seat
from scorekeeper.store.cache import NEVER_PLAYED


@dataclass(frozen=True)
class SideSummary:
    name: str
    total: int
    won: bool
    # True if it dropped out, and so has no place.
    left: bool
    # False too if it had no part in the play-off.
    contends: bool


@dataclass(frozen=True)
class GameSummary:
    game: Game
    sides: list[SideSummary]

    @property
    def winners(self) -> list[SideSummary]:
        return [side for side in self.sides if side.won]

    @property
    def others(self) -> list[SideSummary]:
        """The sides that have not won, in the board's order, and then those that left."""
        others = (side for side in self.sides if not side.won)
        return sorted(others, key=lambda side: (side.left, not side.contends, -side.total))


def summarise(games: Iterable[Game]) -> list[GameSummary]:
    """Returns each game's sides and totals, in one query, for templates/games/_summary.html."""
    games = list(games)
    seats = Seat.objects.filter(~NEVER_PLAYED, game__in=games).order_by(
        "side__position", "position"
    )
    players: dict[int, dict[tuple[int, int, bool, bool, bool], list[str]]] = defaultdict(dict)
    figures = ("side__total", "side__won", "side__last_round", "side__contends")
    for game_id, side_id, name, total, won, last_round, contends in seats.values_list(
        "game_id", "side_id", "player__name", *figures
    ):
        left = last_round is not None and not contends
        players[game_id].setdefault((side_id, total, won, left, contends), []).append(name)
    return [
        GameSummary(
            game,
            [SideSummary(side_name(names), *side[1:]) for side, names in players[game.pk].items()],
        )
        for game in games
    ]
