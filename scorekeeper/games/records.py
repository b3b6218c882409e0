"""Storing whole games at once: from paper, from a file, or for the demo."""

import dataclasses
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest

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
        played = _as_stored(record.played)
        standings = rules.score_game(played)
        copy = copies[id(played.profile)] if record.rules_known else None
        ends_on_a_blank = bool(standings.rounds) and not standings.rounds[-1].begun
        game = Game(
            family=family,
            uid=record.uid,
            rules=copy,
            played_on=played.date,
            place=record.place,
            note=record.note,
            declared=played.status or "",
            rounds_dealt=len(played.rounds) if ends_on_a_blank else 0,
            totals_only=record.totals_only,
            state=game_state(played, standings),
            imported_by=imported_by,
        )
        own_sides = [
            Side(
                game=game,
                position=index,
                first_round=side.first_round,
                last_round=side.last_round,
                **side_cache(played, standings, index),
            )
            for index, side in enumerate(played.sides)
        ]
        games.append(game)
        sides += own_sides
        seats += (
            Seat(game=game, side=own_sides[side], player=players[name_key(name)], position=place)
            for place, (side, name) in enumerate(_seating(played.sides))
        )
        entries += (
            Entry(
                game=game, side=side, round=number, version=1, counted=tally.as_dict(), rules=copy
            )
            for number, tallies in enumerate(played.rounds, start=1)
            for side, tally in zip(own_sides, tallies, strict=True)
            if tally
        )
    Game.objects.bulk_create(games)
    Side.objects.bulk_create(sides)
    Seat.objects.bulk_create(seats)
    Entry.objects.bulk_create(entries)
    return games


def _as_stored(played: rules.Game) -> rules.Game:
    """Nobody declares "playing": a game that plays on past its end has one more round dealt."""
    if played.status != "playing":
        return played
    played = dataclasses.replace(played, status=None)
    if not rules.score_game(played).finished:
        return played
    return dataclasses.replace(played, rounds=[*played.rounds, [None] * len(played.sides)])


def _seating(sides: Sequence[rules.Side]) -> list[tuple[int, str]]:
    """Partners sit apart: one from each side in turn."""
    by_side = ([(index, name) for name in side.players] for index, side in enumerate(sides))
    return [seat for seat in chain.from_iterable(zip_longest(*by_side)) if seat]
