"""Storing whole games at once: from paper or for the demo. A file's go by `bulk_insert`."""

import dataclasses
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import Any

import rules
from scorekeeper.models import Entry, Family, Game, Seat, Side
from scorekeeper.store.cache import game_state, side_cache
from scorekeeper.store.changes import family_change
from scorekeeper.store.names import name_key
from scorekeeper.store.roster import players_named
from scorekeeper.store.rule_copies import copy_of


@dataclass(frozen=True)
class WholeGame:
    """A game to be stored all at once. No player may be in it twice."""

    engine_game: rules.Game
    rules_known: bool = True
    totals_only: bool = False
    place: str = ""
    note: str = ""
    uid: uuid.UUID = field(default_factory=uuid.uuid4)


@dataclass(frozen=True, slots=True)
class PreparedGame:
    """What a whole game's rows hold, whether they are made as models or sent as plain rows."""

    engine_game: rules.Game
    state: str
    # Each side's score in each round that it was given with.
    points: list[list[int | None]]
    # `side_cache`, for each side.
    caches: list[dict[str, Any]]

    def game_fields(self) -> dict[str, Any]:
        rounds = self.engine_game.rounds
        return {
            "played_on": self.engine_game.date,
            "declared": self.engine_game.status or "",
            "rounds_dealt": len(rounds) if rounds and not any(rounds[-1]) else 0,
            "play_off_from": self.engine_game.play_off_from,
            "state": self.state,
        }

    def side_fields(self) -> Iterator[dict[str, Any]]:
        for index, (side, cache) in enumerate(
            zip(self.engine_game.sides, self.caches, strict=True)
        ):
            rounds = {"first_round": side.first_round, "last_round": side.last_round}
            ended_with = side.ended_with if self.engine_game.status else None
            if ended_with is None and self.engine_game.status == "ended":
                ended_with = self.engine_game.counted_rounds(index)
            yield {"position": index, **rounds, "ended_with": ended_with, **cache}

    def entry_fields(self) -> Iterator[tuple[int, dict[str, Any]]]:
        """Yields each entry's fields, with its side's index."""
        for number, tallies in enumerate(self.engine_game.rounds, start=1):
            for side, tally in enumerate(tallies):
                if tally:
                    yield side, {"round": number, "version": 1, "counted": tally.as_dict()}

    def seating(self) -> list[tuple[int, str]]:
        """Lists each name with its side's index. Partners sit apart: one from each side in turn."""
        turns = zip_longest(*(side.players for side in self.engine_game.sides))
        return [(side, name) for side, name in chain.from_iterable(map(enumerate, turns)) if name]


def prepare_game(engine_game: rules.Game) -> PreparedGame:
    """Scores a whole game, and works out what its rows will hold.

    The status "playing" is not stored: a game that plays on past its end gets one more round.
    """
    plays_on = engine_game.status == "playing"
    if plays_on:
        engine_game = dataclasses.replace(engine_game, status=None, play_off_from=None)
    scoreboard = rules.score_game(engine_game)
    points = [[s.total if s else None for s in each.scores] for each in scoreboard.rounds]
    if plays_on and scoreboard.finished:
        engine_game = dataclasses.replace(
            engine_game, rounds=[*engine_game.rounds, [None] * len(engine_game.sides)]
        )
        scoreboard = rules.score_game(engine_game)
    caches = [side_cache(engine_game, scoreboard, index) for index in range(len(engine_game.sides))]
    return PreparedGame(engine_game, game_state(engine_game, scoreboard).value, points, caches)


def store_games(*, family: Family, whole_games: Sequence[WholeGame]) -> list[Game]:
    """Stores whole games in order, and makes the players that the family lacks."""
    with family_change(family):
        return _store(family, whole_games)


def _store(family: Family, whole_games: Sequence[WholeGame]) -> list[Game]:
    known = (each.engine_game.profile for each in whole_games if each.rules_known)
    profiles = {id(profile): profile for profile in known}
    copies = {key: copy_of(profile) for key, profile in profiles.items()}
    names = (
        name for each in whole_games for side in each.engine_game.sides for name in side.players
    )
    players = players_named(family, names)
    games: list[Game] = []
    sides: list[Side] = []
    seats: list[Seat] = []
    entries: list[Entry] = []
    for whole_game in whole_games:
        prepared = prepare_game(whole_game.engine_game)
        engine_game = prepared.engine_game
        copy = copies[id(engine_game.profile)] if whole_game.rules_known else None
        game = Game(
            family=family,
            uid=whole_game.uid,
            rules=copy,
            place=whole_game.place,
            note=whole_game.note,
            totals_only=whole_game.totals_only,
            **prepared.game_fields(),
        )
        own_sides = [Side(game=game, **fields) for fields in prepared.side_fields()]
        games.append(game)
        sides += own_sides
        seats += (
            Seat(game=game, side=own_sides[side], player=players[name_key(name)], position=place)
            for place, (side, name) in enumerate(prepared.seating())
        )
        entries += (
            Entry(game=game, side=own_sides[side], rules=copy, **fields)
            for side, fields in prepared.entry_fields()
        )
    Game.objects.bulk_create(games)
    Side.objects.bulk_create(sides)
    Seat.objects.bulk_create(seats)
    Entry.objects.bulk_create(entries)
    return games
