"""Storing an export's seasons and nights, once its players and games are in."""

import datetime
import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from scorekeeper.models import (
    Attendance,
    Game,
    Import,
    Night,
    Place,
    Season,
    Seat,
    Sitting,
)
from scorekeeper.store.names import name_key
from scorekeeper.store.roster import players_named
from scorekeeper.store.rule_copies import copy_of
from scorekeeper.transfer.club_file import ExportedNight, ExportedTable, nights_there
from scorekeeper.transfer.plan import Plan

# Clockwise, each seat's player and side.
Seating = list[tuple[int, int]]
# Players' ids, by the `name_key` that the file has for them.
Who = Mapping[str, int]


@dataclass
class _FreeGame:
    """A stored game that is at no night's table."""

    pk: int
    uid: uuid.UUID
    seating: Seating = field(default_factory=list)


def store_nights(file_import: Import, plan: Plan) -> None:
    """Adds the nights that a locked family lacks. They get no code, and their seasons no link."""
    family, reading = file_import.family, plan.reading
    there = nights_there(family, reading.nights)
    nights = [night for night in reading.nights if night.uid not in there]
    if not nights:
        return
    names = {name_key(name): plan.player_for(name) for night in nights for name in night.names}
    players = players_named(family, names.values(), imported_by=file_import)
    who = {key: players[name_key(name)].pk for key, name in names.items()}
    seasons = _seasons(file_import, plan, {night.season for night in nights})
    known_games = {game.uid for game in plan.games if not game.is_new}
    known_by_scores = known_games.difference(family.games.values_list("uid", flat=True))
    for exported in nights:
        _erase_deleted(family.nights.filter(uid=exported.uid))
        night = Night.objects.create(
            **exported.model_dump(exclude={"season", "date", "rules", "draw", "came", "sittings"}),
            family=family,
            season=seasons[exported.season],
            played_on=exported.date,
            rules=copy_of(reading.profiles[exported.rules]),
            format=exported.draw.value,
            code=None,
            imported_by=file_import,
        )
        games = _free_games(night, exported, any_that_day=bool(known_by_scores))
        came = _as_seated_now(exported, who, games)
        _store_attendances(night, exported, came)
        _store_sittings(night, exported, came, games, known_by_scores)
    seated = Game.objects.filter(sitting__night__imported_by=file_import)
    seated.exclude(imported_by=file_import).redraw_boards()


def _erase_deleted(nights: QuerySet[Night]) -> None:
    """Makes way for a file's copy of a deleted night, which then takes up its games."""
    Game.objects.filter(sitting__night__in=nights).update(sitting=None, table_number=None)
    nights.delete()


def _seasons(file_import: Import, plan: Plan, needed: set[uuid.UUID]) -> dict[uuid.UUID, Season]:
    """Returns the family's season for each uid: the same one, its namesake, or else a new one."""
    own = list(file_import.family.seasons.all())
    by_name = {name_key(season.name): season for season in own}
    seasons = {season.uid: season for season in own}
    for exported in plan.reading.seasons:
        if exported.uid in needed and exported.uid not in seasons:
            seasons[exported.uid] = by_name.get(name_key(exported.name)) or Season.objects.create(
                **exported.model_dump(), family=file_import.family, imported_by=file_import
            )
    return seasons


def _free_games(
    night: Night, exported: ExportedNight, *, any_that_day: bool
) -> dict[uuid.UUID, _FreeGame]:
    wanted = Q(uid__in=[table.game for table in exported.tables if table.game])
    if any_that_day:
        wanted |= Q(played_on=night.played_on, deleted_at=None)
    games = Game.objects.filter(wanted, family=night.family_id, sitting=None)
    seats = Seat.objects.filter(game__in=games).order_by("game_id", "position")
    found: dict[uuid.UUID, _FreeGame] = {}
    for pk, uid, player, side in seats.values_list("game", "game__uid", "player", "side__position"):
        found.setdefault(uid, _FreeGame(pk, uid)).seating.append((player, side))
    return found


def _as_seated_now(exported: ExportedNight, who: Who, games: Mapping[uuid.UUID, _FreeGame]) -> Who:
    """Follows players who were renamed after the export, by their seats in the night's games."""
    by_name = {key: who[key] for key in map(name_key, exported.names)}
    by_seat = dict(by_name)
    for table in exported.tables:
        game = games.get(table.game) if table.game else None
        if game and [side for _, side in game.seating] == [seat.side for seat in table.seats]:
            for seat, (player, _) in zip(table.seats, game.seating, strict=True):
                by_seat[name_key(seat.player)] = player
    came = {by_seat[name_key(each.player)] for each in exported.came}
    return by_seat if len(came) == len(exported.came) else by_name


def _store_attendances(night: Night, exported: ExportedNight, who: Who) -> None:
    attendances = []
    for each in exported.came:
        player = who[name_key(each.player)]
        partner = who[name_key(each.partner)] if each.partner else None
        apart_from = who[name_key(each.apart_from)] if each.apart_from else None
        attendances.append(
            Attendance(
                night=night,
                player_id=player,
                left=each.left,
                keeps_table=each.keeps_table,
                partner_id=None if partner == player else partner,
                apart_from_id=None if apart_from == player else apart_from,
                card=each.card,
            )
        )
    Attendance.objects.bulk_create(attendances)


def _store_sittings(
    night: Night,
    exported: ExportedNight,
    who: Who,
    games: dict[uuid.UUID, _FreeGame],
    known_by_scores: set[uuid.UUID],
) -> None:
    places: list[Place] = []
    seated_games = []
    for number, each in enumerate(exported.sittings, start=1):
        left = None if each.seconds_left is None else datetime.timedelta(seconds=each.seconds_left)
        sitting = Sitting.objects.create(
            night=night,
            number=number,
            started_at=each.started_at,
            ends_at=each.ends_at,
            paused_with=left,
            swapped=each.swapped,
            drawn_from=each.drawn_from,
        )
        changes = {who.get(name_key(name)): Place.Change.MOVED for name in each.moved}
        changes |= {who.get(name_key(name)): Place.Change.SWAPPED for name in each.by_hand}
        places += (
            Place(sitting=sitting, player_id=player, change=changes.get(player, ""))
            for player in (who[name_key(name)] for name in each.out)
        )
        late = {who.get(name_key(name)) for name in each.came_late}
        for table in each.tables:
            seating = [(who[name_key(seat.player)], seat.side) for seat in table.seats]
            if game := _take_game(table, seating, games, known_by_scores):
                # Places must say what the game's seats say.
                seating = game.seating
                seated_games.append(Game(pk=game.pk, sitting=sitting, table_number=table.number))
            places += (
                Place(
                    sitting=sitting,
                    player_id=player,
                    table=table.number,
                    side=side,
                    position=at,
                    came_late=player in late,
                    change=changes.get(player, ""),
                )
                for at, (player, side) in enumerate(seating)
            )
    Place.objects.bulk_create(places)
    Game.objects.bulk_update(seated_games, ["sitting", "table_number"], batch_size=200)


def _take_game(
    table: ExportedTable,
    seating: Seating,
    games: dict[uuid.UUID, _FreeGame],
    known_by_scores: set[uuid.UUID],
) -> _FreeGame | None:
    """Takes a table's game out of `games`. One that came from a spreadsheet has another uid."""
    if table.game in known_by_scores:
        candidates = list(games.values())
    else:
        candidates = [games[table.game]] if table.game in games else []
    game = next((each for each in candidates if _sides(each.seating) == _sides(seating)), None)
    return games.pop(game.uid) if game else None


def _sides(seating: Iterable[tuple[int, int]]) -> set[frozenset[int]]:
    sides = defaultdict(set)
    for player, side in seating:
        sides[side].add(player)
    return set(map(frozenset, sides.values()))
