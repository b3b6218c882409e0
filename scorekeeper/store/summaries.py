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


@dataclass(frozen=True)
class GameSummary:
    game: Game
    sides: list[SideSummary]

    @property
    def winners(self) -> list[SideSummary]:
        return [side for side in self.sides if side.won]

    @property
    def others(self) -> list[SideSummary]:
        """The sides that have not won, the highest first."""
        return sorted((side for side in self.sides if not side.won), key=lambda side: -side.total)


def summarise(games: Iterable[Game]) -> list[GameSummary]:
    """Returns each game's sides and totals, in one query, for templates/games/_summary.html."""
    games = list(games)
    seats = Seat.objects.filter(~NEVER_PLAYED, game__in=games).order_by(
        "side__position", "position"
    )
    players: dict[int, dict[tuple[int, int, bool], list[str]]] = defaultdict(dict)
    for game_id, side_id, total, won, name in seats.values_list(
        "game_id", "side_id", "side__total", "side__won", "player__name"
    ):
        players[game_id].setdefault((side_id, total, won), []).append(name)
    return [
        GameSummary(
            game,
            [
                SideSummary(side_name(names), total, won)
                for (_, total, won), names in players[game.pk].items()
            ],
        )
        for game in games
    ]
