"""The format of a whole family's export, described in docs/formats.md.

An uploaded one is a stranger's: whatever passes here must be safe to store and to draw.
"""

import datetime
import uuid
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BeforeValidator,
    FailFast,
    Field,
    StringConstraints,
)

from rules import Game, Profile, RulesError, Side, Tally, default_preset_key, preset, preset_keys
from rules.game import is_whole
from rules.game_file import (
    MAX_PARTNERS,
    MAX_ROUNDS_PLAYED,
    MAX_SIDES,
    PlayOffRound,
    RoundNumber,
    SideRounds,
)
from rules.text.words import quoted
from rules.validation import FrozenModel, Name, Problem, Whole, whole_number
from scorekeeper.store.names import name_key, tidy_name
from scorekeeper.transfer.limits import MAX_NAMES
from scorekeeper.web.forms import time_zones

KIND = "handfoot family"
FORMAT = 1
MAX_PLACE_LENGTH = 100
MAX_NOTE_LENGTH = 2000
# The fields of a game that are the same in the file and in the database.
GAME_COLUMNS = (
    *("place", "note", "rounds_dealt", "totals_only", "on_paper", "played_online"),
    *("with_computer", "first_seat", "created_at", "updated_at", "deleted_at"),
)
_ENDED_IN_1_0 = "The table ended the game."


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError("This holds a NUL character, which can't be stored.")
    return text


def _in_living_memory(moment: datetime.datetime) -> datetime.datetime:
    if not 1900 <= moment.year <= 9000:
        raise ValueError(f"The year {moment.year} can't be right.")
    return moment


def _tidied(name: object) -> object:
    return tidy_name(name) if isinstance(name, str) else name


Words = Annotated[
    str,
    StringConstraints(strip_whitespace=False),
    AfterValidator(_without_nul),
    BeforeValidator(lambda text: "" if text is None else text),
]
Moment = Annotated[AwareDatetime, AfterValidator(_in_living_memory)]
PlayerName = Annotated[Name, BeforeValidator(_tidied)]
Index = Annotated[Whole, Field(ge=0)]


class ExportedPlayer(FrozenModel):
    uid: uuid.UUID | None = None
    name: PlayerName
    retired: bool = False
    guest: bool = False
    computer: bool = False


class ExportedHouseRules(FrozenModel):
    rules: Profile
    updated_at: Moment


class ExportedSide(SideRounds):
    uid: uuid.UUID | None = None


class ExportedSeat(FrozenModel):
    player: PlayerName
    side: Index


class ExportedEntry(FrozenModel):
    round: RoundNumber
    side: Index
    version: Annotated[Whole, Field(ge=1, le=999_999)]
    counted: Tally | None
    rules: Index | None
    by_guest: bool = False
    at: Moment


class ExportedEvent(FrozenModel):
    text: Annotated[Words, Field(max_length=20_000)]
    at: Moment


def _repeated_uids(key: str, items: Sequence[ExportedPlayer | ExportedSide]) -> Iterator[Problem]:
    seen = set()
    for index, item in enumerate(items):
        if item.uid and item.uid in seen:
            yield Problem((key, index, "uid"), f"Another of the {key} has this too.")
        seen.add(item.uid)


class ExportedGame(FrozenModel):
    uid: uuid.UUID
    rules: Index | None
    date: datetime.date | None = None
    place: Annotated[Words, Field(max_length=MAX_PLACE_LENGTH)] = ""
    note: Annotated[Words, Field(max_length=2 * MAX_NOTE_LENGTH)] = ""
    declared: Literal["ended", "abandoned"] | None = None
    rounds_dealt: Annotated[Whole, Field(ge=0, le=MAX_ROUNDS_PLAYED + 1)] = 0
    play_off_from: PlayOffRound | None = None
    totals_only: bool = False
    on_paper: bool = False
    played_online: bool = False
    with_computer: bool = False
    first_seat: Annotated[Index, Field(le=MAX_SIDES * MAX_PARTNERS)] = 0
    sitting_out: PlayerName | None = None
    rematch: uuid.UUID | None = None
    created_at: Moment
    updated_at: Moment
    deleted_at: Moment | None = None
    sides: Annotated[tuple[ExportedSide, ...], Field(min_length=2, max_length=MAX_SIDES)]
    seats: Annotated[tuple[ExportedSeat, ...], Field(max_length=MAX_SIDES * MAX_PARTNERS)]
    # A log may be long, so only its first wrong line is reported.
    entries: Annotated[tuple[ExportedEntry, ...], FailFast()] = ()
    events: Annotated[tuple[ExportedEvent, ...], FailFast()] = ()

    def contradictions(self) -> Iterator[Problem]:
        if {seat.side for seat in self.seats} != set(range(len(self.sides))):
            yield Problem(("seats",), "Each side needs a seat, and each seat one of the sides.")
        yield from _repeated_uids("sides", self.sides)
        if self.rematch == self.uid:
            yield Problem(("rematch",), "A game can't be its own rematch.")
        seen = set()
        for index, entry in enumerate(self.entries):
            if entry.side >= len(self.sides):
                yield Problem(("entries", index, "side"), "The game has no such side.")
            if (version := (entry.round, entry.side, entry.version)) in seen:
                yield Problem(("entries", index), "This version is there twice.")
            seen.add(version)

    def holding(self) -> dict[tuple[int, int], Tally]:
        """The tallies that hold, by round and side: the highest version, unless that cleared it."""
        in_order = sorted(self.entries, key=lambda entry: entry.version)
        latest = {(entry.round, entry.side): entry.counted for entry in in_order}
        return {place: tally for place, tally in latest.items() if tally}

    def ended_with(self, side: int) -> tuple[int, ...] | None:
        """The rounds that a side had counted at the end. Release 1.0.0 left that to the log."""
        given = self.sides[side].ended_with
        if given is not None or self.declared != "ended":
            return given
        ended_at = max((e.at for e in self.events if e.text == _ENDED_IN_1_0), default=None)
        then = {
            entry.round: entry.counted
            for entry in sorted(self.entries, key=lambda entry: entry.version)
            if entry.side == side and (entry.at <= ended_at if ended_at else entry.version == 1)
        }
        return tuple(sorted(number for number, tally in then.items() if is_whole(tally)))


class FamilyFile(FrozenModel):
    """A family's export, but for its games, seasons and nights, which are checked one at a time."""

    kind: Literal["handfoot family"]
    format: Annotated[Literal[1], BeforeValidator(whole_number)]
    name: Name
    time_zone: str = ""
    created_at: Moment
    # A preset's key, or an index into `house_rules`.
    default_rules: int | str | None = None
    players: Annotated[tuple[ExportedPlayer, ...], Field(max_length=MAX_NAMES)] = ()
    house_rules: Annotated[tuple[ExportedHouseRules, ...], Field(max_length=1000)] = ()
    rules: Annotated[tuple[Profile, ...], Field(max_length=5000)] = ()

    def contradictions(self) -> Iterator[Problem]:
        if self.time_zone and self.time_zone not in time_zones():
            yield Problem(("time_zone",), f"There is no time zone {quoted(self.time_zone)}.")
        if self.default_rules not in (None, *preset_keys(), *range(len(self.house_rules))):
            yield Problem(("default_rules",), "These are neither bundled nor house rules.")
        yield from _repeated_uids("players", self.players)
        seen = set()
        for index, player in enumerate(self.players):
            if name_key(player.name) in seen:
                yield Problem(("players", index), f"{quoted(player.name)} is there twice.")
            seen.add(name_key(player.name))


def as_engine_game(exported: ExportedGame, profiles: Sequence[Profile]) -> Game:
    """Converts an exported game for the engine.

    Raises RulesError unless every version fits its own rules, and the last fits the game's.
    """

    def profile_at(index: int | None, *path: str | int) -> Profile:
        if index is None:
            return preset(default_preset_key())
        if index >= len(profiles):
            raise RulesError(Problem((*path, "rules"), "The file has no such rules."))
        return profiles[index]

    profile, holding = profile_at(exported.rules), exported.holding()
    for index, entry in enumerate(exported.entries):
        counted_under = [profile_at(entry.rules, "entries", index)]
        if (
            entry.rules != exported.rules
            and holding.get((entry.round, entry.side)) is entry.counted
        ):
            counted_under.append(profile)
        for each in counted_under:
            for misfit in entry.counted.unscorable(each) if entry.counted else ():
                path = ("entries", index, "counted", *misfit.path)
                raise RulesError(Problem(path, misfit.message))
    sides = [
        Side(
            tuple(seat.player for seat in exported.seats if seat.side == index),
            side.first_round,
            side.last_round,
            exported.ended_with(index),
        )
        for index, side in enumerate(exported.sides)
    ]
    ended_with = (number for side in sides for number in side.ended_with or ())
    last_round = max([exported.rounds_dealt, *(number for number, _ in holding), *ended_with])
    rounds = [
        [holding.get((number, side)) for side in range(len(sides))]
        for number in range(1, last_round + 1)
    ]
    return Game(profile, sides, rounds, exported.declared, exported.date, exported.play_off_from)
