"""Writing a whole family as JSON. The same family always gives the same bytes."""

import datetime
import json
import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db.models import QuerySet

import rules
from scorekeeper.models import Entry, Event, Family, Game, HouseRules, Player, RulesCopy, Seat, Side
from scorekeeper.transfer.batches import in_batches
from scorekeeper.transfer.club_export import given, nights_of, seasons_of
from scorekeeper.transfer.family_file import FORMAT, GAME_COLUMNS, KIND


def family_json(family: Family) -> Iterator[str]:
    """Yields the export in pieces, with a line for each player, set of rules, night and game."""
    houses = list(family.house_rules.all())
    defaults: dict[str, int | str] = {key: key for key in rules.preset_keys()}
    defaults |= {house.choice: index for index, house in enumerate(houses)}
    yield f'{{"kind":"{KIND}","format":{FORMAT}'
    for key, value in {
        "name": family.name,
        "time_zone": family.time_zone,
        "created_at": family.created_at,
        "default_rules": defaults.get(family.default_rules),
    }.items():
        yield f',\n"{key}":{_json(value)}'
    # Each comes before what it refers to, so that one begun meanwhile refers to nothing missing.
    copies: dict[str, int] = {}
    if family.nights.exists():
        nights = nights_of(family, lambda digest: copies.setdefault(digest, len(copies)))
        yield from _list("nights", nights)
        yield from _list("seasons", seasons_of(family))
    games = (
        game for some in in_batches(family.games.order_by("pk")) for game in _games(some, copies)
    )
    yield from _list("games", games)
    yield from _list("rules", (RulesCopy.objects.get(pk=digest).data for digest in copies))
    yield from _list("house_rules", map(_house_rules, houses))
    players = sorted(family.players.all(), key=lambda player: player.key)
    yield from _list(
        "players",
        (
            {"uid": p.uid, "name": p.name, "retired": p.retired, "guest": p.is_occasional}
            | given(computer=p.is_computer)
            for p in players
        ),
    )
    yield "}\n"


def _games(games: Sequence[Game], copies: dict[str, int]) -> Iterator[dict[str, Any]]:
    def rules_index(digest: str | None) -> int | None:
        return copies.setdefault(digest, len(copies)) if digest else None

    ids = [game.pk for game in games]
    entries = _by_game(
        Entry.objects.filter(game__in=ids).order_by("pk"),
        *("round", "side_id", "version", "counted", "rules_id", "by_guest", "created_at"),
    )
    seats = _by_game(Seat.objects.filter(game__in=ids), "player__name", "side_id")
    sides = _by_game(
        Side.objects.filter(game__in=ids), "pk", "uid", "first_round", "last_round", "ended_with"
    )
    events = _by_game(Event.objects.filter(game__in=ids).order_by("pk"), "text", "created_at")
    rematches = Game.objects.filter(pk__in=[game.rematch_id for game in games if game.rematch_id])
    uids = dict(rematches.values_list("pk", "uid"))
    sitting_out = dict(
        Player.objects.filter(games_sat_out__in=ids).values_list("games_sat_out", "name")
    )
    for game in games:
        # A side that joins or leaves while this runs is either wholly there or not at all.
        seated = {side for _, side in seats[game.pk]}
        own_sides = [side for side in sides[game.pk] if side[0] in seated]
        index = {pk: place for place, (pk, *_) in enumerate(own_sides)}
        yield {"uid": game.uid, "rules": rules_index(game.rules_id)} | given(
            **{name: getattr(game, name) for name in (*GAME_COLUMNS, "declared", "play_off_from")},
            date=game.played_on,
            sitting_out=sitting_out.get(game.pk),
            rematch=uids.get(game.rematch_id or 0),
            sides=[{"uid": uid} | _side(*rounds) for _, uid, *rounds in own_sides],
            seats=[
                {"player": name, "side": index[side]}
                for name, side in seats[game.pk]
                if side in index
            ],
            entries=[
                {"round": number, "side": index[side], "version": version, "counted": counted}
                | {"rules": rules_index(digest)}
                | given(by_guest=by_guest, at=at)
                for number, side, version, counted, digest, by_guest, at in entries[game.pk]
                if side in index
            ],
            events=[{"text": text, "at": at} for text, at in events[game.pk]],
        )


def _side(first_round: int, last_round: int | None, ended_with: list[int] | None) -> dict[str, Any]:
    side = {"first_round": first_round, "last_round": last_round, "ended_with": ended_with}
    return {key: value for key, value in side.items() if value is not None}


def _house_rules(house: HouseRules) -> dict[str, Any]:
    return {"rules": house.profile.as_dict(), "updated_at": house.updated_at}


def _by_game(rows: QuerySet[Any], *fields: str) -> dict[int, list[list[Any]]]:
    grouped = defaultdict(list)
    for game_id, *values in rows.values_list("game_id", *fields):
        grouped[game_id].append(values)
    return grouped


def _list(key: str, items: Iterable[object]) -> Iterator[str]:
    yield f',\n"{key}":['
    for index, item in enumerate(items):
        yield f"{',' if index else ''}\n{_json(item)}"
    yield "]"


def _json(value: object) -> str:
    # Sorted, since PostgreSQL keeps no order of keys.
    return json.dumps(
        value, ensure_ascii=False, sort_keys=True, separators=(",", ":"), default=_as_text
    )


def _as_text(value: datetime.date | uuid.UUID) -> str:
    return str(value) if isinstance(value, uuid.UUID) else value.isoformat().replace("+00:00", "Z")
