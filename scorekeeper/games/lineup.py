"""Changing who plays during a game. Scores belong to sides, so none of this loses one."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from rules.game_file import MAX_SIDES
from rules.text.words import listed, side_name
from scorekeeper.games.left_out import leave_out, put_back, rounds_with_entries
from scorekeeper.models import Game, Seat, Side
from scorekeeper.store.changes import Refused, commit_change, lock_game
from scorekeeper.store.loading import LoadedGame, load_game
from scorekeeper.store.names import ADD_AN_INITIAL, name_key
from scorekeeper.store.online_tables import check_not_being_dealt
from scorekeeper.store.roster import players_named
from scorekeeper.store.seating import MAX_PLAYERS


@transaction.atomic
def reseat(*, game: Game, players: Mapping[int, Sequence[str]], starter: str = "") -> None:
    """Changes who is on each side, and who started.

    `players` names everyone on each side, by side id. `starter` had round 1's first turn.
    """
    game = lock_game(game)
    check_not_being_dealt(game)
    loaded = load_game(game)
    playing = [side for side in loaded.sides if not loaded.never_played(side)]
    loaded = _free_players(loaded, [name for side in playing for name in players.get(side.pk, ())])
    wanted = {side.pk: players.get(side.pk, loaded.players(side)) for side in loaded.sides}
    if any(
        set(map(name_key, wanted[s.pk])) != set(map(name_key, loaded.players(s))) for s in playing
    ):
        _check_not_at_a_club(game)
    _check_table([name for names in wanted.values() for name in names], loaded)
    known = players_named(game.family, (name for names in wanted.values() for name in names))

    # A newcomer to a side takes the chair of whoever left it; any more sit at the end.
    chairs, spare = [], len(loaded.seats) + max(seat.position for seat in loaded.seats)
    for side_id, names in wanted.items():
        held = {seat.player.key: seat.position for seat in loaded.seats if seat.side_id == side_id}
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
    after = load_game(game)
    event = f"The sides changed from {'; '.join(loaded.names)} to {'; '.join(after.names)}."
    commit_change(
        game, "first_seat", event=event if after.names != loaded.names else "", loaded=after
    )


@transaction.atomic
def add_side(*, game: Game, names: Sequence[str]) -> None:
    """Adds a side, which starts at 0 in the round now being played."""
    game = lock_game(game)
    check_not_being_dealt(game)
    _check_not_at_a_club(game)
    loaded = _free_players(load_game(game), names)
    first_round = loaded.scoreboard.current_round
    if first_round is None or loaded.awaits_cleared_score or loaded.play_off(first_round):
        raise Refused("The game has no round left for another side to play.")
    _check_table([*(seat.player.name for seat in loaded.seats), *names], loaded)
    players = players_named(game.family, names)
    position = loaded.sides[-1].position + 1
    side = Side.objects.create(game=game, position=position, first_round=first_round)
    Seat.objects.bulk_create(
        Seat(game=game, side=side, player=players[name_key(name)], position=place)
        for place, name in enumerate(names, start=loaded.seats[-1].position + 1)
    )
    commit_change(game, event=f"{side_name(names)} joined for round {first_round}.")


@transaction.atomic
def add_sides(*, game: Game, sides: Sequence[Sequence[str]]) -> None:
    """Adds all of these sides, or none."""
    for names in sides:
        add_side(game=game, names=names)


def why_no_side_may_drop(loaded: LoadedGame) -> str:
    """Says why no side can leave the game now. It is blank if one can."""
    if loaded.scoreboard.current_round is None or loaded.awaits_cleared_score:
        return "The game has no round left to drop out of."
    if sum(side.last_round is None for side in loaded.sides) <= 2:
        return "A game needs two sides. End it early or abandon it instead."
    return ""


@transaction.atomic
def drop_side(*, game: Game, side: Side) -> None:
    """Takes a side out of the game. Its scores stay, but it can't win.

    The round in hand no longer waits for it. What it had begun to count there is left out.
    """
    game = lock_game(game)
    check_not_being_dealt(game)
    loaded = load_game(game)
    if not any(each == side and each.last_round is None for each in loaded.sides):
        return
    if reason := why_no_side_may_drop(loaded):
        raise Refused(reason)
    current = loaded.scoreboard.current_round
    assert current is not None
    counted = loaded.engine_game.counted_rounds(loaded.sides.index(side))
    side.last_round = max(side.first_round - 1, current - 1, *counted)
    side.save(update_fields=["last_round"])
    leave_out(loaded, range(side.last_round + 1, loaded.last_round + 1), [side])
    commit_change(game, event=f"{loaded.name(side)} dropped out.")


@transaction.atomic
def take_back_side(*, game: Game, side: Side) -> None:
    """Brings back a side that dropped out. Rounds that it missed can be entered as 0."""
    game = lock_game(game)
    loaded = load_game(game)
    returning = loaded.side(side.pk)
    if returning is None or (left_after := returning.last_round) is None:
        return
    returning.last_round = None
    returning.save(update_fields=["last_round"])
    # In a game that was ended, they come back when the table carries on.
    if returning.ended_with is None:
        put_back(loaded, [n for n in rounds_with_entries(loaded) if n > left_after], [returning])
    commit_change(game, event=f"{loaded.name(side)} came back.")


def _free_players(loaded: LoadedGame, names: Sequence[str]) -> LoadedGame:
    """Deletes sides that left with nothing scored, if their players are now to sit elsewhere."""
    keys = {name_key(name) for name in names}
    ids = [s.side_id for s in loaded.seats if s.player.key in keys and loaded.never_played(s.side)]
    if not ids:
        return loaded
    Side.objects.filter(pk__in=ids).delete()
    return load_game(loaded.game)


def _check_not_at_a_club(game: Game) -> None:
    if game.sitting_id:
        raise Refused("At a club night, use Swap seats, so that nobody ends up at two tables.")


def _check_table(names: Sequence[str], loaded: LoadedGame) -> None:
    keys = [name_key(name) for name in names]
    if twice := [name for place, name in enumerate(names) if keys[place] in keys[:place]]:
        raise Refused(f"{listed(twice)} can't sit twice. {ADD_AN_INITIAL}")
    gone = sum(loaded.never_played(seat.side) for seat in loaded.seats)
    if len(names) > max(min(MAX_PLAYERS + gone, MAX_SIDES), len(loaded.seats)):
        raise Refused(f"That makes {len(names) - gone} players, and a table seats {MAX_PLAYERS}.")
