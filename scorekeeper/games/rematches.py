"""Who plays when a table plays again."""

from collections.abc import Sequence

from rules.text.words import listed
from scorekeeper.models import Player, Seat
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import LoadedGame

# Each player and their side's position, clockwise.
Chairs = list[tuple[Player, int]]


def next_table(loaded: LoadedGame) -> tuple[Chairs, Player | None]:
    """Returns the rematch's chairs, and who sits it out.

    Whoever sat out takes a retired player's chair, or else the first one, which then comes last
    in the order. So everyone sits out once before anyone does twice.
    """
    if loaded.game.sitting_id:
        raise Refused("That was a table of a club night, whose draw seats the next game.")
    chairs = [(seat.player, seat.side.position) for seat in _staying(loaded.seats)]
    waiting = loaded.game.sitting_out
    if not waiting or waiting.retired or any(seat.player == waiting for seat in loaded.seats):
        return _without_retired(chairs), None
    for place, (player, side) in enumerate(chairs):
        if player.retired:
            chairs[place] = (waiting, side)
            return _without_retired(chairs), None
    (leaving, side), *others = chairs
    return [*others, (waiting, side)], leaving


def _staying(seats: Sequence[Seat]) -> Sequence[Seat]:
    staying = [seat for seat in seats if seat.side.last_round is None]
    return staying if len({seat.side_id for seat in staying}) >= 2 else seats


def _without_retired(chairs: Chairs) -> Chairs:
    kept = [(player, side) for player, side in chairs if not player.retired]
    retired = [(player, side) for player, side in chairs if player.retired]
    sides = {side for _, side in kept}
    if len(sides) < 2 or any(side in sides for _, side in retired):
        names = listed(player.name for player, _ in retired)
        raise Refused(f"{names} {'is' if len(retired) == 1 else 'are'} retired. Who is playing?")
    return kept
