"""Many games as database rows, made before the write lock is taken and inserted in one go.

One transaction makes an import all or nothing, and other writers wait only so long for it.
`store_games` scores and builds models inside its transaction, which is too slow for a big file.
"""

import uuid
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

from django.db import connections, models

from scorekeeper.models import Entry, Event, Family, Game, Import, Player, Seat, Side

Row = tuple[Any, ...]
Fields = Mapping[str, Any]
_ROWS_AT_A_TIME = 5000


class _ModelRows:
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
class _GameRows:
    uid: uuid.UUID
    game: Row
    sides: list[Row]
    # Each with its side's index, and a seat with its player's key too.
    seats: list[tuple[int, str, Row]]
    entries: list[tuple[int, Row]]
    events: list[Row]


class BulkInsert:
    """Collects games with `add`, outside any transaction, for one call of `insert`."""

    def __init__(self) -> None:
        # Consecutive ids go into the index much faster than random ones.
        self._save_ids = (uuid.UUID(int=number) for number in count(uuid.uuid4().int >> 1))
        self._games = _ModelRows(Game, "family", "imported_by")
        self._sides = _ModelRows(Side, "game")
        self._seats = _ModelRows(Seat, "game", "side", "player")
        self._entries = _ModelRows(Entry, "game", "side")
        self._events = _ModelRows(Event, "game")
        self._rows: list[_GameRows] = []

    def add(
        self,
        game: Fields,
        *,
        sides: Iterable[Fields],
        seats: Iterable[tuple[int, str]],
        entries: Iterable[tuple[int, Fields]],
        events: Iterable[Fields],
    ) -> None:
        """Adds one game. A seat is a side's index and a player's key; an entry has its side's."""
        rows = _GameRows(
            game["uid"],
            self._games.row(**game),
            [self._sides.row(**fields) for fields in sides],
            [(side, key, self._seats.row(position=n)) for n, (side, key) in enumerate(seats)],
            [
                (side, self._entries.row(save_id=next(self._save_ids), **fields))
                for side, fields in entries
            ],
            [self._events.row(**fields) for fields in events],
        )
        self._rows.append(rows)

    def insert(self, family: Family, file_import: Import, players: Mapping[str, Player]) -> int:
        """Stores the games, but for those added meanwhile by another import, and counts them."""
        taken = set(family.games.values_list("uid", flat=True))
        games = [rows for rows in self._rows if rows.uid not in taken]
        self._games.insert((family.pk, file_import.pk, *rows.game) for rows in games)
        ids = dict(file_import.games.values_list("uid", "pk"))
        stored = [(ids[rows.uid], rows) for rows in games]
        self._sides.insert((game, *row) for game, rows in stored for row in rows.sides)
        new_sides = Side.objects.filter(game__imported_by=file_import).order_by()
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
