"""From a reading to what an import would do. This is the slow part, and it takes no lock."""

import dataclasses
import re
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import rules
from rules.game_file import MOST_PARTNERS, MOST_SIDES
from rules.words import counted, quoted
from scorekeeper.games.records import StoredGame, as_stored
from scorekeeper.models import Family
from scorekeeper.names import LONGEST_NAME, name_key, tidy_name
from scorekeeper.transfer.bounds import MOST_NAMES, Unreadable, check_count
from scorekeeper.transfer.family_file import LONGEST_NOTE, LONGEST_PLACE
from scorekeeper.transfer.identity import already_there, outline, uids_from
from scorekeeper.transfer.reading import FoundGame, Reading


@dataclass(slots=True)
class PlannedGame:
    found: FoundGame
    # With the family's names for its players.
    stored: StoredGame
    uid: uuid.UUID = dataclasses.field(init=False)
    is_new: bool = True

    @property
    def played(self) -> rules.Game:
        return self.stored.played

    @property
    def points(self) -> list[list[int | None]]:
        return self.stored.points

    @property
    def totals(self) -> list[int]:
        return [cache["total"] for cache in self.stored.caches]

    @property
    def sides(self) -> list[dict[str, Any]]:
        sides = zip(self.played.sides, self.stored.caches, strict=True)
        return [
            {"name": side.name, "rounds": [scores[index] for scores in self.points], **cache}
            for index, (side, cache) in enumerate(sides)
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "date": self.played.date and self.played.date.isoformat(),
            "sides": [{"players": list(side.players)} for side in self.played.sides],
            "rounds": self.points,
            "totals": self.totals,
        }


@dataclass
class Plan:
    reading: Reading
    games: list[PlannedGame] = dataclasses.field(default_factory=list)
    # Each name as the file first spells it, by its key.
    names: dict[str, str] = dataclasses.field(default_factory=dict)

    @cached_property
    def new_games(self) -> list[PlannedGame]:
        return [game for game in self.games if game.is_new]

    @property
    def known_games(self) -> int:
        return len(self.games) - len(self.new_games)

    @property
    def adds_something(self) -> bool:
        """A family's export may bring players and house rules, even with no new game."""
        return bool(self.new_games or self.reading.family)

    def player_for(self, name: str) -> str:
        key = name_key(name)
        return self.reading.choices.players.get(key) or self.names.setdefault(key, tidy_name(name))


def plan_import(reading: Reading, family: Family | None) -> Plan:
    """Adds to the reading's problems any game that no table could have played."""
    plan = Plan(reading)
    listed = [player.name for player in reading.family.players] if reading.family else []
    seated = (name for game in reading.games for side in game.played.sides for name in side.players)
    spellings = dict.fromkeys([*listed, *seated])
    try:
        check_count(len(spellings), MOST_NAMES, "names")
        for name in spellings:
            plan.names.setdefault(name_key(name), tidy_name(name))
        players = {name: plan.player_for(name) for name in spellings}
        for number, found in enumerate(reading.games, start=1):
            plan.games.append(_planned(found, players))
            for fault in _faults(plan.games[-1].played):
                reading.refuse(found.where, fault)
            if number % 2000 == 0:
                reading.progress(f"Scored {number:,} games")
    except Unreadable as error:
        reading.problems.append(str(error))
    _identify(plan, family)
    return plan


def _planned(found: FoundGame, players: dict[str, str]) -> PlannedGame:
    sides = [
        dataclasses.replace(side, players=tuple(players[name] for name in side.players))
        for side in found.played.sides
    ]
    if not found.history and (found.place or found.note):
        place, note = _storable(found.place, LONGEST_PLACE), _storable(found.note, LONGEST_NOTE)
        found = dataclasses.replace(found, place=place, note=note)
    return PlannedGame(found, as_stored(dataclasses.replace(found.played, sides=sides)))


def _storable(text: str, longest: int) -> str:
    text = re.sub(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]", "", text)
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _faults(played: rules.Game) -> Iterator[str]:
    if len(played.sides) > MOST_SIDES:
        yield f"This game has {len(played.sides)} sides, and the most is {MOST_SIDES}."
        return
    seen = set()
    for side in played.sides:
        if len(side.players) > MOST_PARTNERS:
            yield f"A side has at most {counted(MOST_PARTNERS, 'player')}."
        for name in side.players:
            if not 0 < len(name) <= LONGEST_NAME:
                yield f"A name has 1 to {LONGEST_NAME} letters, and {quoted(name)} has {len(name)}."
            elif name_key(name) in seen:
                yield f"{quoted(name)} is in this game twice. Add an initial to a namesake."
            seen.add(name_key(name))


def _identify(plan: Plan, family: Family | None) -> None:
    def outlines(*, as_written: bool) -> list[Any]:
        return [
            outline(
                (game.found if as_written else game).played, game.points, game.found.totals_only
            )
            for game in plan.games
        ]

    # From the names as written, so that the same file is known whoever they were taken to be.
    written = outlines(as_written=True)
    for game, derived in zip(plan.games, uids_from(written), strict=True):
        game.uid = game.found.uid or derived
    if family:
        seated = outlines(as_written=False) if plan.reading.choices.players else written
        there = already_there(family, list(zip((g.uid for g in plan.games), seated, strict=True)))
        for game in plan.games:
            game.is_new = game.uid not in there
