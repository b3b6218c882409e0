"""Changing who plays during a game. Scores belong to sides, so none of this loses one."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from rules.words import listed, side_name
from scorekeeper.games.changes import Refused, lock, publish
from scorekeeper.games.seating import MOST_PLAYERS
from scorekeeper.games.sheet import Sheet, load_sheet
from scorekeeper.models import Game, Seat, Side
from scorekeeper.names import name_key
from scorekeeper.players.roster import players_named


@transaction.atomic
def reseat(*, game: Game, players: Mapping[int, Sequence[str]], starter: str = "") -> None:
    """`players` names everyone on each side, by side id. `starter` had round 1's first turn."""
    game = lock(game)
    sheet = load_sheet(game)
    wanted = {side.pk: players.get(side.pk, sheet.players(side)) for side in sheet.sides}
    _check_table([name for names in wanted.values() for name in names], sheet)
    known = players_named(game.family, (name for names in wanted.values() for name in names))

    # A newcomer to a side takes the chair of whoever left it; any more sit at the end.
    chairs, spare = [], len(sheet.seats) + max(seat.position for seat in sheet.seats)
    for side_id, names in wanted.items():
        held = {seat.player.key: seat.position for seat in sheet.seats if seat.side_id == side_id}
        keys = [name_key(name) for name in names]
        free = [position for key, position in held.items() if key not in keys]
        for key in keys:
            spare += 1
            chairs.append(
                (held[key] if key in held else free.pop(0) if free else spare, side_id, key)
            )
    chairs.sort()
    game.seats.all().delete()
    Seat.objects.bulk_create(
        Seat(game=game, side_id=side_id, player=known[key], position=place)
        for place, (_, side_id, key) in enumerate(chairs)
    )
    order = [key for _, _, key in chairs]
    if name_key(starter) in order:
        game.first_seat = order.index(name_key(starter))
    after = load_sheet(game)
    event = f"The sides changed from {'; '.join(sheet.names)} to {'; '.join(after.names)}."
    publish(game, "first_seat", event=event if after.names != sheet.names else "", sheet=after)


@transaction.atomic
def add_side(*, game: Game, names: Sequence[str]) -> None:
    """It starts at 0, in the round now being played."""
    game = lock(game)
    sheet = load_sheet(game)
    first_round = sheet.standings.current_round
    if first_round is None:
        raise Refused("The game has no round left for another side to play.")
    _check_table([*(seat.player.name for seat in sheet.seats), *names], sheet)
    players = players_named(game.family, names)
    position = sheet.sides[-1].position + 1
    side = Side.objects.create(game=game, position=position, first_round=first_round)
    Seat.objects.bulk_create(
        Seat(game=game, side=side, player=players[name_key(name)], position=place)
        for place, name in enumerate(names, start=sheet.seats[-1].position + 1)
    )
    publish(game, event=f"{side_name(names)} joined for round {first_round}.")


@transaction.atomic
def drop_side(*, game: Game, side: Side) -> None:
    """Its scores stay, but it can't win. A side that never scored just leaves the table."""
    game = lock(game)
    sheet = load_sheet(game)
    current = sheet.standings.current_round
    if side not in sheet.sides or side.last_round is not None:
        return
    if current is None:
        raise Refused("The game has no round left to drop out of.")
    if sum(other.last_round is None for other in sheet.sides) <= 2:
        raise Refused("A game needs two sides. End it early or abandon it instead.")
    event = f"{sheet.name(side)} dropped out."
    entered = [number for number, side_id in sheet.entries if side_id == side.pk]
    if not entered:
        side.delete()
    else:
        scored = [number for number in entered if sheet.tally(number, side)]
        side.last_round = max(current - 1, *scored, side.first_round)
        side.save(update_fields=["last_round"])
    publish(game, event=event)


@transaction.atomic
def take_back_side(*, game: Game, side: Side) -> None:
    """Rounds that it missed are asked for, and can be entered as 0."""
    game = lock(game)
    if Side.objects.filter(pk=side.pk).exclude(last_round=None).update(last_round=None):
        publish(game, event=f"{load_sheet(game).name(side)} came back.")


def _check_table(names: Sequence[str], sheet: Sheet) -> None:
    keys = [name_key(name) for name in names]
    if twice := [name for place, name in enumerate(names) if keys[place] in keys[:place]]:
        raise Refused(
            f"{listed(twice)} can't sit twice. If two people share a name, add an initial."
        )
    if len(names) > max(MOST_PLAYERS, len(sheet.seats)):
        raise Refused(f"That makes {len(names)} players, and a table seats {MOST_PLAYERS}.")
