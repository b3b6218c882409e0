"""What a game tells the referee: the round, and what each side needs in it."""

from dataclasses import dataclass

from scorekeeper.games.sheet import load_sheet
from scorekeeper.models import Game


@dataclass(frozen=True)
class SideInPlay:
    id: int
    name: str
    player_ids: tuple[int, ...]
    need: int | str


@dataclass(frozen=True)
class Table:
    round_number: int
    sides: tuple[SideInPlay, ...]


def table_of(game: Game) -> Table:
    """The round in hand, or the last one of a game that is over."""
    sheet = load_sheet(game)
    standings = sheet.standings
    number = standings.current_round or len(standings.rounds) or 1
    if number <= len(standings.rounds):
        needs = standings.rounds[number - 1].openings
    else:
        needs = tuple(game.profile.opening.need(number, n) for n in standings.settled_totals)
    sides = [
        SideInPlay(
            side.pk,
            sheet.name(side),
            tuple(seat.player_id for seat in sheet.seats if seat.side_id == side.pk),
            need,
        )
        for side, need in zip(sheet.sides, needs, strict=True)
    ]
    both = zip(sides, sheet.played.sides, strict=True)
    return Table(number, tuple([side for side, played in both if played.plays(number)] or sides))
