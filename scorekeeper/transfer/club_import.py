"""Storing an export's seasons and nights, once its players and games are in."""

import datetime
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from django.db.models import F, Q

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
from scorekeeper.store.changes import Refused
from scorekeeper.store.names import MAX_NAME_LENGTH, name_key
from scorekeeper.store.nights import LoadedSitting, drop_draw, load_sittings
from scorekeeper.store.roster import players_named
from scorekeeper.store.rule_copies import copy_of
from scorekeeper.transfer.batches import split
from scorekeeper.transfer.club_file import (
    NIGHT_COLUMNS,
    ExportedNight,
    ExportedSeason,
    ExportedSitting,
    ExportedTable,
    nights_there,
)
from scorekeeper.transfer.plan import Plan

# Clockwise, each seat's player and side.
Seating = list[tuple[int, int]]
# Players' ids, by the `name_key` that the file has for them.
Who = Mapping[str, int]
_APART = " (imported)"


@dataclass
class _FreeGame:
    """A stored game that is at no night's table."""

    pk: int
    uid: uuid.UUID
    seating: Seating = field(default_factory=list)


def night_steps(file_import: Import, plan: Plan) -> list[Callable[[], None]]:
    """Returns steps that add the nights that a family lacks, and the further games of the others.

    Each step needs the family locked. Only the first can refuse, as it has the nights that are
    there already. A new night gets no code, and a new season no link.
    """
    family, nights = file_import.family, plan.reading.nights
    if not nights:
        return []
    there = nights_there(family, nights)
    added = set(file_import.games.values_list("uid", flat=True))
    known_games = {game.uid for game in plan.games if not game.is_new}
    known_by_scores = known_games.difference(family.games.values_list("uid", flat=True))
    # Updating a game takes about as long as storing half a night, or seating five games.
    cost = 2 + max(len(night.tables) for night in nights) / 5
    first, *later = split([night for night in nights if night.uid not in there], cost) or [[]]
    store = partial(_store_nights, file_import, plan, known_by_scores)
    return [
        partial(store, [*(night for night in nights if night.uid in there), *first], added),
        *(partial(store, some, set()) for some in later),
    ]


def _store_nights(
    file_import: Import,
    plan: Plan,
    known_by_scores: set[uuid.UUID],
    nights: Sequence[ExportedNight],
    added: set[uuid.UUID],
) -> None:
    """Stores those of the nights that are new, or that have one of the `added` games."""
    family = file_import.family
    there = nights_there(family, nights)
    nights = [
        night
        for night in nights
        if night.uid not in there or any(table.game in added for table in night.tables)
    ]
    names = {name_key(name): plan.player_for(name) for night in nights for name in night.names}
    players = players_named(family, names.values(), imported_by=file_import)
    who = {key: players[name_key(name)].pk for key, name in names.items()}
    for exported in nights:
        if exported.uid in there:
            night = family.nights.get(uid=exported.uid)
            _catch_up(night, exported)
        else:
            night = _new_night(file_import, plan, exported)
        games = _free_games(night, exported, any_that_day=bool(known_by_scores))
        came = _as_seated_now(exported, who, games)
        _store_attendances(night, exported, came)
        _store_sittings(night, exported, came, games, known_by_scores)
        unseated = added.intersection(games, (table.game for table in exported.tables))
        if unseated and exported.uid in there and not night.deleted_at:
            raise Refused(
                f"Nothing was imported: {night.name}, {night.played_on}, went on differently here "
                "and in the file. To take the file's, delete the night that is here first."
            )
    seated = family.games.filter(sitting__night__uid__in=[night.uid for night in nights])
    seated.exclude(imported_by=file_import).redraw_boards()


def _new_night(file_import: Import, plan: Plan, exported: ExportedNight) -> Night:
    # A deleted copy makes way, and the file's then takes up its games.
    deleted = file_import.family.nights.filter(uid=exported.uid)
    Game.objects.filter(sitting__night__in=deleted).update(sitting=None, table_number=None)
    deleted.delete()
    season = next(each for each in plan.reading.seasons if each.uid == exported.season)
    return Night.objects.create(
        **exported.model_dump(include=NIGHT_COLUMNS),
        family=file_import.family,
        season=_season(file_import, season),
        played_on=exported.date,
        rules=copy_of(plan.reading.profiles[exported.rules]),
        format=exported.draw.value,
        code=None,
        imported_by=file_import,
    )


def _catch_up(night: Night, exported: ExportedNight) -> None:
    """Makes room in a stored night for the games that the file's copy has gone on to."""
    started = night.sittings.exclude(started_at=None).count()
    if any(each.started_at for each in exported.sittings[started:]):
        drop_draw(night)
        night.sittings.update(ends_at=None, paused_with=None)
    Night.objects.filter(pk=night.pk).update(
        game_count=max(night.game_count, exported.game_count),
        ended_at=night.ended_at or exported.ended_at,
        version=F("version") + 1,
    )


def _season(file_import: Import, exported: ExportedSeason) -> Season:
    """Returns the family's copy of a season, or a namesake that ranks alike, or else a new one."""
    seasons = file_import.family.seasons
    if same := seasons.filter(uid=exported.uid).first():
        return same
    fields = exported.model_dump()
    namesakes = [each for each in seasons.all() if name_key(each.name) == name_key(exported.name)]
    ranking = fields.keys() - {"uid", "name", "created_at"}
    for season in namesakes:
        if all(getattr(season, key) == fields[key] for key in ranking):
            return season
        fields["name"] = exported.name[: MAX_NAME_LENGTH - len(_APART)] + _APART
    return seasons.create(**fields, imported_by=file_import)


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
    Attendance.objects.bulk_create(
        attendances,
        update_conflicts=True,
        unique_fields=["night", "player"],
        update_fields=["left"],
    )


def _store_sittings(
    night: Night,
    exported: ExportedNight,
    who: Who,
    games: dict[uuid.UUID, _FreeGame],
    known_by_scores: set[uuid.UUID],
) -> None:
    places: list[Place] = []
    seated_games: list[Game] = []
    sittings = load_sittings(night.sittings.all()) if night.sittings.exists() else []
    stored = {each.sitting.number: each for each in sittings}
    for number, each in enumerate(exported.sittings, start=1):
        if number in stored:
            seated_games += _fill_tables(stored[number], each, games)
            continue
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
    # Several times quicker than `bulk_update`, and other writers are waiting.
    for name in ("table_number", "sitting_id"):
        for value in {getattr(game, name) for game in seated_games}:
            ids = [game.pk for game in seated_games if getattr(game, name) == value]
            Game.objects.filter(pk__in=ids).update(**{name: value})


def _fill_tables(
    stored: LoadedSitting, exported: ExportedSitting, games: dict[uuid.UUID, _FreeGame]
) -> Iterator[Game]:
    """Seats the file's games at those tables of a stored sitting that have none."""
    tables = {table.number: table for table in exported.tables}
    for table in (each for each in stored.tables if not each.game and each.number in tables):
        seating = [(p.pk, index) for index, side in enumerate(table.sides) for p in side.players]
        if game := _take_game(tables[table.number], seating, games, set()):
            yield Game(pk=game.pk, sitting=stored.sitting, table_number=table.number)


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
