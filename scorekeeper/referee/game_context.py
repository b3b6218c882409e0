"""What a game tells the referee: the round, and what each side needs in it."""

from dataclasses import dataclass

from scorekeeper.models import Game
from scorekeeper.store.loading import load_game


@dataclass(frozen=True)
class SideInPlay:
    id: int
    name: str
    player_ids: tuple[int, ...]
    need: int | str


@dataclass(frozen=True)
class GameContext:
    round_number: int
    sides: tuple[SideInPlay, ...]


def context_of(game: Game) -> GameContext:
    """Describes the round in hand, or the last one of a game that is over."""
    loaded = load_game(game)
    scoreboard = loaded.scoreboard
    number = scoreboard.current_round or len(scoreboard.rounds) or 1
    opening = game.profile.opening
    if number <= len(scoreboard.rounds):
        worded = scoreboard.rounds[number - 1].openings
    else:
        worded = scoreboard.next_opening or (opening.worded(opening.need(1, 0)),) * len(
            loaded.sides
        )
    figures = {opening.worded(need): need for need in opening.needs}
    needs = [figures[need] for need in worded]
    sides = [
        SideInPlay(
            side.pk,
            loaded.name(side),
            tuple(seat.player_id for seat in loaded.seats if seat.side_id == side.pk),
            need,
        )
        for side, need in zip(loaded.sides, needs, strict=True)
    ]
    both = zip(sides, loaded.sides, strict=True)
    return GameContext(
        number, tuple([side for side, row in both if loaded.plays(number, row)] or sides)
    )
