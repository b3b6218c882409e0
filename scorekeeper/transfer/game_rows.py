"""An import's games as database rows, made before the write lock is taken and sent in one go.

One transaction makes an import all or nothing, and other writers wait only so long for it.
`games.records.store_games` scores and builds models inside its transaction, which would keep them
waiting too long for a big file.
"""

import uuid
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from typing import Any

from django.db import connections, models
from django.utils import timezone

import rules
from rules.fingerprints import digest
from scorekeeper.models import Entry, Event, Family, Game, Import, Player, Seat, Side
from scorekeeper.names import name_key
from scorekeeper.transfer.plan import Plan, PlannedGame

Row = tuple[Any, ...]
_ROWS_AT_A_TIME = 5000


class _Table:
    """A model's rows in the database's own terms, less the keys that aren't known yet."""

    def __init__(self, model: type[models.Model], *keys: str) -> None:
        self.connection = connections["default"]
        fields = {f.name: f for f in model._meta.concrete_fields if not f.primary_key}
        columns = [fields.pop(key).column for key in keys] + [f.column for f in fields.values()]
        quote = self.connection.ops.quote_name
        self.fields = fields
        names, blanks = ", ".join(quote(str(c)) for c in columns), ", ".join("%s" for _ in columns)
        self.statement = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({blanks})"

    def row(self, **values: object) -> Row:
        return tuple(
            field.get_db_prep_save(
                values[name] if name in values else field.get_default(), self.connection
            )
            for name, field in self.fields.items()
        )

    def insert(self, rows: Iterator[Row]) -> None:
        with self.connection.cursor() as cursor:
            while some := list(islice(rows, _ROWS_AT_A_TIME)):
                cursor.executemany(self.statement, some)


@dataclass(slots=True)
class _Rows:
    uid: uuid.UUID
    game: Row
    sides: list[Row]
    # Each with its side's index, and a seat with its player's key too.
    seats: list[tuple[int, str, Row]]
    entries: list[tuple[int, Row]]
    events: list[Row]


class GameRows:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.now = timezone.now()
        # The rules that the rows refer to, by digest.
        self.profiles: dict[str, rules.Profile] = {}
        self._digests: dict[int, str] = {}
        self._key = cache(name_key)
        # No form ever sends these. In order, they go into their index much faster than at random.
        self._save_ids = (uuid.UUID(int=number) for number in count(uuid.uuid4().int >> 1))
        self._games = _Table(Game, "family", "imported_by")
        self._sides = _Table(Side, "game")
        self._seats = _Table(Seat, "game", "side", "player")
        self._entries = _Table(Entry, "game", "side")
        self._events = _Table(Event, "game")
        self._rows = []
        for number, game in enumerate(plan.new_games, start=1):
            self._rows.append(self._prepare(game))
            if number % 2000 == 0:
                plan.reading.progress(f"Prepared {number:,} games")

    def insert(self, family: Family, record: Import, players: Mapping[str, Player]) -> int:
        """How many games went in: not those that another import has added meanwhile."""
        taken = set(family.games.values_list("uid", flat=True))
        games = [rows for rows in self._rows if rows.uid not in taken]
        self._games.insert((family.pk, record.pk, *rows.game) for rows in games)
        ids = dict(record.games.values_list("uid", "pk"))
        stored = [(ids[rows.uid], rows) for rows in games]
        self._sides.insert((game, *row) for game, rows in stored for row in rows.sides)
        new_sides = Side.objects.filter(game__imported_by=record).order_by()
        sides = {(g, index): pk for g, index, pk in new_sides.values_list("game", "position", "pk")}
        self._seats.insert(
            (game, sides[game, side], players[key].pk, *row)
            for game, rows in stored
            for side, key, row in rows.seats
        )
        self._entries.insert(
            (game, sides[game, side], *row) for game, rows in stored for side, row in rows.entries
        )
        self._events.insert((game, *row) for game, rows in stored for row in rows.events)
        return len(games)

    def _prepare(self, game: PlannedGame) -> _Rows:
        found, stored, history = game.found, game.stored, game.found.history
        copy = self._digest(game.played.profile) if found.rules_known else None
        details, seating = stored.game_fields(), stored.seating()
        if history:
            kept = ("rounds_dealt", "first_seat", "created_at", "updated_at", "deleted_at")
            details |= {name: getattr(history, name) for name in kept}
            seating = [(seat.side, self.plan.player_for(seat.player)) for seat in history.seats]
        return _Rows(
            game.uid,
            self._games.row(
                uid=game.uid,
                rules=copy,
                place=found.place,
                note=found.note,
                totals_only=found.totals_only,
                **details,
            ),
            [self._sides.row(**fields) for fields in stored.side_fields()],
            [
                (side, self._key(name), self._seats.row(position=place))
                for place, (side, name) in enumerate(seating)
            ],
            list(self._versions(game) if history else self._first_versions(game, copy)),
            [
                self._events.row(text=event.text, created_at=event.at)
                for event in (history.events if history else ())
            ],
        )

    def _first_versions(self, game: PlannedGame, copy: str | None) -> Iterator[tuple[int, Row]]:
        for side, fields in game.stored.entry_fields():
            yield side, self._entry(rules=copy, created_at=self.now, **fields)

    def _versions(self, game: PlannedGame) -> Iterator[tuple[int, Row]]:
        history, file = game.found.history, self.plan.reading.family
        assert history and file
        for entry in history.entries:
            row = self._entry(
                round=entry.round,
                version=entry.version,
                counted=entry.counted and entry.counted.as_dict(),
                rules=None if entry.rules is None else self._digest(file.rules[entry.rules]),
                by_guest=entry.by_guest,
                created_at=entry.at,
            )
            yield entry.side, row

    def _entry(self, **values: object) -> Row:
        return self._entries.row(save_id=next(self._save_ids), **values)

    def _digest(self, profile: rules.Profile) -> str:
        if id(profile) not in self._digests:
            self._digests[id(profile)] = digest(profile.as_dict())
            self.profiles[self._digests[id(profile)]] = profile
        return self._digests[id(profile)]
