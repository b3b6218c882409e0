"""Storing whole games at once: from paper, from a file, or for the demo."""

import dataclasses
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import Any

from django.db import transaction

import rules
from scorekeeper.games.cache import game_state, side_cache
from scorekeeper.models import Entry, Family, Game, Import, RulesCopy, Seat, Side
from scorekeeper.names import name_key
from scorekeeper.players.roster import players_named

_GAMES_AT_A_TIME = 200


@dataclass(frozen=True)
class GameRecord:
    """No player may be in `played` twice."""

    played: rules.Game
    rules_known: bool = True
    totals_only: bool = False
    place: str = ""
    note: str = ""
    uid: uuid.UUID = field(default_factory=uuid.uuid4)


@dataclass(frozen=True, slots=True)
class StoredGame:
    """What a whole game's rows hold, whether they are made as models or sent as plain rows."""

    played: rules.Game
    state: str
    # Each side's score in each round that it was given with.
    points: list[list[int | None]]
    # `side_cache`, for each side.
    caches: list[dict[str, Any]]

    def game_fields(self) -> dict[str, Any]:
        rounds = self.played.rounds
        return {
            "played_on": self.played.date,
            "declared": self.played.status or "",
            "rounds_dealt": len(rounds) if rounds and not any(rounds[-1]) else 0,
            "state": self.state,
        }

    def side_fields(self) -> Iterator[dict[str, Any]]:
        for index, (side, cache) in enumerate(zip(self.played.sides, self.caches, strict=True)):
            rounds = {"first_round": side.first_round, "last_round": side.last_round}
            yield {"position": index, **rounds, **cache}

    def entry_fields(self) -> Iterator[tuple[int, dict[str, Any]]]:
        """Each with its side's index."""
        for number, tallies in enumerate(self.played.rounds, start=1):
            for side, tally in enumerate(tallies):
                if tally:
                    yield side, {"round": number, "version": 1, "counted": tally.as_dict()}

    def seating(self) -> list[tuple[int, str]]:
        """Each name with its side's index. Partners sit apart: one from each side in turn."""
        turns = zip_longest(*(side.players for side in self.played.sides))
        return [(side, name) for side, name in chain.from_iterable(map(enumerate, turns)) if name]


def as_stored(played: rules.Game) -> StoredGame:
    """Nobody declares "playing": a game that plays on past its end has one more round dealt."""
    plays_on = played.status == "playing"
    if plays_on:
        played = dataclasses.replace(played, status=None)
    standings = rules.score_game(played)
    points = [[s.total if s else None for s in each.scores] for each in standings.rounds]
    if plays_on and standings.finished:
        played = dataclasses.replace(played, rounds=[*played.rounds, [None] * len(played.sides)])
        standings = rules.score_game(played)
    caches = [side_cache(played, standings, index) for index in range(len(played.sides))]
    return StoredGame(played, game_state(played, standings).value, points, caches)


@transaction.atomic
def store_games(
    *, family: Family, records: Sequence[GameRecord], imported_by: Import | None = None
) -> list[Game]:
    """Stores them in order, and makes the players that the family lacks."""
    profiles = {id(r.played.profile): r.played.profile for r in records if r.rules_known}
    copies = {key: RulesCopy.objects.keep(profile) for key, profile in profiles.items()}
    games: list[Game] = []
    for start in range(0, len(records), _GAMES_AT_A_TIME):
        games += _store(family, records[start : start + _GAMES_AT_A_TIME], copies, imported_by)
    family.expire_stats()
    return games


def _store(
    family: Family,
    records: Sequence[GameRecord],
    copies: dict[int, RulesCopy],
    imported_by: Import | None,
) -> list[Game]:
    names = [name for record in records for side in record.played.sides for name in side.players]
    players = players_named(family, names, imported_by=imported_by)
    games: list[Game] = []
    sides: list[Side] = []
    seats: list[Seat] = []
    entries: list[Entry] = []
    for record in records:
        stored = as_stored(record.played)
        played = stored.played
        copy = copies[id(played.profile)] if record.rules_known else None
        game = Game(
            family=family,
            uid=record.uid,
            rules=copy,
            place=record.place,
            note=record.note,
            totals_only=record.totals_only,
            imported_by=imported_by,
            **stored.game_fields(),
        )
        own_sides = [Side(game=game, **fields) for fields in stored.side_fields()]
        games.append(game)
        sides += own_sides
        seats += (
            Seat(game=game, side=own_sides[side], player=players[name_key(name)], position=place)
            for place, (side, name) in enumerate(stored.seating())
        )
        entries += (
            Entry(game=game, side=own_sides[side], rules=copy, **fields)
            for side, fields in stored.entry_fields()
        )
    Game.objects.bulk_create(games)
    Side.objects.bulk_create(sides)
    Seat.objects.bulk_create(seats)
    Entry.objects.bulk_create(entries)
    return games
