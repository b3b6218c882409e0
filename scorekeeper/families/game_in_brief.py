"""The game under way as Home shows it: short enough to leave New game on the first screen."""

from dataclasses import dataclass

from scorekeeper.models import Game
from scorekeeper.store.loading import load_game

MOST_SIDES = 4


@dataclass(frozen=True)
class SideInBrief:
    name: str
    total: int
    colour: int


@dataclass(frozen=True)
class GameInBrief:
    game: Game
    round_number: int | None
    # None where the rules play to a target, or the table has played on.
    of_rounds: int | None
    sides: list[SideInBrief]
    more_sides: int


def game_in_brief(game: Game) -> GameInBrief:
    """Lists every side in seat order, or only the leaders if there are many.

    A side that left says so, and comes last.
    """
    loaded = load_game(game)
    totals, contenders = loaded.scoreboard.totals, loaded.scoreboard.contenders
    playing: list[SideInBrief] = []
    left: list[SideInBrief] = []
    for index, side in enumerate(loaded.sides):
        if side.last_round is None or index in contenders:
            playing.append(SideInBrief(loaded.name(side), totals[index], side.position))
        elif not loaded.never_played(side):
            left.append(SideInBrief(f"{loaded.name(side)} (left)", totals[index], side.position))
    sides = playing + left
    leaders = sorted(playing, key=lambda side: -side.total)[: MOST_SIDES - 1]
    shown = sides if len(sides) <= MOST_SIDES else leaders
    number, rounds = loaded.scoreboard.current_round, game.profile.end.rounds
    of_rounds = rounds if number and rounds and number <= rounds else None
    return GameInBrief(game, number, of_rounds, shown, len(sides) - len(shown))
