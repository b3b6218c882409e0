"""A sitting's tables as games: making them, and changing who sits where."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from scorekeeper.models import (
    Attendance,
    ErasedTable,
    Game,
    Night,
    Place,
    Player,
    Seat,
    Side,
    Sitting,
)
from scorekeeper.store.changes import Refused, commit_change, lock_game
from scorekeeper.store.nights import drop_draw, night_change, rules_of_game
from scorekeeper.store.rule_copies import copy_of

_KNOWN_BY = ("id", "uid", "version")


@dataclass(frozen=True)
class Chair:
    """A player, and where a page showed them, so that a second tap on Swap is refused."""

    player_id: int
    # None for whoever has no table.
    table: int | None
    position: int


def make_games(night: Night, sitting: Sitting) -> None:
    """Makes a game for each table of a locked night's sitting that has none."""
    made = set(sitting.games.values_list("table_number", flat=True))
    tables: dict[int, list[Place]] = defaultdict(list)
    for place in sitting.places.order_by("table", "position"):
        if place.table and place.table not in made:
            tables[place.table].append(place)
    erased = _erased_tables(night, sitting, tables)
    rules_id = copy_of(rules_of_game(night, sitting.number)).pk if night.climbs else night.rules_id
    games = Game.objects.bulk_create(
        Game(
            family_id=night.family_id,
            rules_id=rules_id,
            played_on=night.played_on,
            sitting=sitting,
            table_number=number,
            **{key: erased[number].game_columns[key] for key in _KNOWN_BY if number in erased},
        )
        for number in tables
    )
    seated = [
        (game, p) for game, places in zip(games, tables.values(), strict=True) for p in places
    ]
    sides = {(game, p.side): _side(game, p.side, erased.get(p.table or 0)) for game, p in seated}
    Side.objects.bulk_create(sides.values())
    Seat.objects.bulk_create(
        Seat(game=game, side=sides[game, p.side], player_id=p.player_id, position=p.position)
        for game, p in seated
    )
    ErasedTable.objects.filter(pk__in=[each.pk for each in erased.values()]).delete()


def _erased_tables(
    night: Night, sitting: Sitting, tables: dict[int, list[Place]]
) -> dict[int, ErasedTable]:
    """Finds the tables that get their ids back, so that scores from an offline phone arrive.

    After a new draw, those are the ones that have the same players on the same sides.
    """
    numbers = {_seating(sitting, places): number for number, places in tables.items()}
    found = {
        numbers[seating]: each
        for each in night.erased_tables.filter(sitting=None)
        if (seating := each.game_columns.get("seating")) in numbers
    }
    return found | {each.game_columns["table_number"]: each for each in sitting.erased_tables.all()}


def _seating(sitting: Sitting, places: Iterable[Place]) -> str:
    return f"{sitting.number} {sorted((place.side, place.player_id) for place in places)}"


def erase_games(sitting: Sitting) -> None:
    """Erases the games of a locked night's sitting, and notes how phones know them."""
    ErasedTable.objects.bulk_create(
        ErasedTable(
            game_id=game.pk,
            night_id=sitting.night_id,
            sitting=sitting,
            game_columns={
                "id": game.pk,
                "uid": game.uid,
                "table_number": game.table_number,
                "version": game.version + 1,
                "seating": _seating(sitting, sitting.places.filter(table=game.table_number)),
            },
            side_columns=[{"id": side.pk, "uid": side.uid} for side in game.sides.all()],
        )
        for game in sitting.games.prefetch_related("sides")
    )
    sitting.games.all().delete()


def _side(game: Game, position: int, erased: ErasedTable | None) -> Side:
    return Side(game=game, position=position, **(erased.side_columns[position] if erased else {}))


def swap_seats(*, night: Night, sitting: Sitting, one: Chair, other: Chair) -> None:
    """Exchanges two players' places in one sitting. Any scores stay with the seats."""
    with night_change(night) as night:
        ids = [one.player_id, other.player_id]
        came = {each.player_id: each for each in night.attendances.filter(player__in=ids)}
        places = {place.player_id: place for place in sitting.places.filter(player__in=ids)}
        if len(came) < 2 or any(
            _has_moved(each, places.get(each.player_id)) for each in (one, other)
        ):
            raise Refused("The seats have changed since that page was opened. Look again.")
        if one.table is None and other.table is None:
            raise Refused("Neither of them has a seat in this game. Choose one who has.")

        takes_over = {ids[0]: came[ids[1]], ids[1]: came[ids[0]]}
        seats = list(Seat.objects.filter(game__sitting=sitting, player__in=ids))
        # Deleted and made again, since an update would briefly give one player two seats.
        Place.objects.filter(pk__in=[place.pk for place in places.values()]).delete()
        Seat.objects.filter(pk__in=[seat.pk for seat in seats]).delete()
        for player_id, coming in takes_over.items():
            _take_place(sitting, places.get(player_id), coming, places.get(coming.player_id))
        for seat in seats:
            for visit in night.visits.filter(attendance__player=seat.player_id):
                visit.former_games.add(seat.game_id)
            seat.player_id = takes_over[seat.player_id].player_id
            seat.save(force_insert=True)
        night.sittings.filter(pk=sitting.pk).update(swapped=True)
        if night.format == Night.Format.MOVE_UP and sitting == night.latest_sitting:
            # Results stay with the seats, so other players move up.
            drop_draw(night)
        _log_swap(sitting, [each.player for each in came.values()], {one.table, other.table})


def _take_place(
    sitting: Sitting, taken: Place | None, coming: Attendance, given_up: Place | None
) -> None:
    """Puts a player in another's seat or, if the other had none, among those who sit out."""
    came_late = given_up is None or given_up.came_late
    place = Place(sitting=sitting, player_id=coming.player_id, came_late=came_late)
    place.change = Place.Change.SWAPPED
    if taken and taken.table:
        place.table, place.side, place.position = taken.table, taken.side, taken.position
    # Neither going home nor coming late is sitting out.
    if place.table or not (coming.left or came_late):
        place.save()


def _has_moved(chair: Chair, place: Place | None) -> bool:
    if place is None or place.table is None:
        return chair.table is not None
    return (place.table, place.position) != (chair.table, chair.position)


def _log_swap(sitting: Sitting, players: list[Player], tables: set[int | None]) -> None:
    for game in sitting.games.filter(table_number__in=tables - {None}):
        commit_change(lock_game(game), event=f"{players[0]} and {players[1]} changed places.")
