"""A club's seasons and nights in a family's export, described in docs/formats.md."""

import datetime
import uuid
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.draws import MAX_GAMES, MAX_PLAYERS
from rules.text.words import quoted
from rules.validation import FrozenModel, Problem, Whole, whole_number
from scorekeeper.models import Family, Night, Season
from scorekeeper.store.names import name_key
from scorekeeper.transfer.family_file import ExportedSeat, Index, Moment, PlayerName, Words

# What the smallest of the database's columns holds.
Small = Annotated[Whole, Field(ge=0, le=32_767)]
Positive = Annotated[Small, Field(ge=1)]
Title = PlayerName
Prizes = Annotated[Words, Field(max_length=200)]
Prize = Annotated[Words, Field(max_length=50)]
Names = Annotated[tuple[PlayerName, ...], Field(max_length=Night.MOST_ON_THE_LIST)]
_LARGEST_TABLE = 12
Placings = Annotated[tuple[Small, ...], Field(max_length=_LARGEST_TABLE)]


class ExportedSeason(FrozenModel):
    uid: uuid.UUID
    name: Title
    rank_by: Season.RankBy = Season.RankBy.POINTS
    by_pair: bool = False
    best_nights: Positive | None = None
    least_nights: Small = 0
    prizes: Prizes = ""
    best_game_prize: Prize = ""
    created_at: Moment


class ExportedAttendance(FrozenModel):
    player: PlayerName
    left: bool = False
    keeps_table: Annotated[Whole, Field(ge=1, le=9999)] | None = None
    partner: PlayerName | None = None
    apart_from: PlayerName | None = None
    card: Annotated[Whole, Field(ge=1, le=MAX_PLAYERS)] | None = None


class ExportedTable(FrozenModel):
    number: Annotated[Whole, Field(ge=1, le=20_000)]
    seats: Annotated[tuple[ExportedSeat, ...], Field(max_length=_LARGEST_TABLE)]
    game: uuid.UUID | None = None

    def contradictions(self) -> Iterator[Problem]:
        sides = {seat.side for seat in self.seats}
        if len(sides) < 2 or sides != set(range(len(sides))):
            yield Problem(("seats",), "A table needs two sides or more, numbered from 0.")


class ExportedSitting(FrozenModel):
    started_at: Moment | None = None
    ends_at: Moment | None = None
    seconds_left: Annotated[float, Field(ge=0, le=7 * 24 * 3600)] | None = None
    swapped: bool = False
    drawn_from: Annotated[tuple[Placings, ...], Field(max_length=MAX_PLAYERS)] | None = None
    tables: Annotated[tuple[ExportedTable, ...], Field(min_length=1, max_length=MAX_PLAYERS)]
    out: Names = ()
    came_late: Names = ()
    by_hand: Names = ()
    moved: Names = ()

    @property
    def names(self) -> list[str]:
        return [*(seat.player for table in self.tables for seat in table.seats), *self.out]

    def contradictions(self) -> Iterator[Problem]:
        if self.ends_at and self.seconds_left is not None:
            yield Problem(("seconds_left",), "A timer can't be both running and paused.")
        if len({table.number for table in self.tables}) < len(self.tables):
            yield Problem(("tables",), "Two tables have the same number.")
        if not self.started_at and any(table.game for table in self.tables):
            yield Problem(("started_at",), "This is needed, since a table has a game.")
        for name in _repeated(self.names):
            yield Problem((), f"{quoted(name)} has two places in this game.")


class ExportedNight(FrozenModel):
    uid: uuid.UUID
    season: uuid.UUID
    name: Title
    date: Annotated[
        datetime.date, Field(ge=datetime.date(1900, 1, 1), lt=datetime.date(9000, 1, 1))
    ]
    rules: Index
    climbs: bool = False
    game_count: Annotated[Whole, Field(ge=1, le=MAX_GAMES)]
    minutes: Positive | None = None
    warning_minutes: Small = 0
    draw: Night.Format
    table_size: Annotated[Literal[4, 6], BeforeValidator(whole_number)]
    side_size: Annotated[Literal[2, 3], BeforeValidator(whole_number)]
    sit_out: bool = False
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    card_players: Annotated[Whole, Field(ge=4, le=MAX_PLAYERS)] | None = None
    card_games: Annotated[Whole, Field(ge=1, le=MAX_GAMES)] | None = None
    prizes: Prizes = ""
    best_game_prize: Prize = ""
    created_at: Moment
    ended_at: Moment | None = None
    deleted_at: Moment | None = None
    came: Annotated[tuple[ExportedAttendance, ...], Field(max_length=Night.MOST_ON_THE_LIST)] = ()
    sittings: Annotated[tuple[ExportedSitting, ...], Field(max_length=MAX_GAMES)] = ()

    @property
    def names(self) -> list[str]:
        """Whoever came, and anyone whom they name who didn't."""
        named = ((each.player, each.partner, each.apart_from) for each in self.came)
        return [name for names in named for name in names if name]

    @property
    def tables(self) -> list[ExportedTable]:
        return [table for sitting in self.sittings for table in sitting.tables]

    def contradictions(self) -> Iterator[Problem]:
        if self.table_size % self.side_size:
            yield Problem(("side_size",), "Sides of three need tables of six.")
        if self.card_players and (self.card_games or 0) < self.game_count:
            yield Problem(("card_games",), "The cards need every game of the night.")
        if self.card_players and (self.draw, self.table_size, self.sit_out) != (
            "rotating",
            4,
            True,
        ):
            yield Problem(("card_players",), "Cards are for rotating partners at tables of four.")
        if len(cards := [each.card for each in self.came if each.card]) > len(set(cards)):
            yield Problem(("came",), "Two players have the same card.")
        if len(self.sittings) > self.game_count:
            yield Problem(("game_count",), "The night has more sittings than this.")
        started = [bool(sitting.started_at) for sitting in self.sittings]
        if started != sorted(started, reverse=True):
            yield Problem(("sittings",), "One has started before the one ahead of it.")
        for name in _repeated([each.player for each in self.came]):
            yield Problem(("came",), f"{quoted(name)} is there twice.")
        came = {name_key(each.player) for each in self.came}
        for index, sitting in enumerate(self.sittings):
            for name in (name for name in sitting.names if name_key(name) not in came):
                yield Problem(("sittings", index), f"{quoted(name)} is not among those who came.")


# The fields that are the same in the file and in the database.
NIGHT_COLUMNS = ExportedNight.model_fields.keys() - {
    *("season", "date", "rules", "draw", "came", "sittings")
}


def nights_there(family: Family, nights: Iterable[ExportedNight]) -> set[uuid.UUID]:
    """Returns the uids of the family's nights, but for deleted ones that a file brings back."""
    live = {night.uid for night in nights if not night.deleted_at}
    stored = family.nights.values_list("uid", "deleted_at")
    return {uid for uid, deleted_at in stored if not (deleted_at and uid in live)}


def _repeated(names: list[str]) -> Iterator[str]:
    seen = set()
    for name in names:
        if (key := name_key(name)) in seen:
            yield name
        seen.add(key)
