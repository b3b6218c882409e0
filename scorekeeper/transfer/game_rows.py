"""The games that an import adds, turned into the fields of their rows."""

from collections.abc import Iterator, Mapping
from functools import cache

from django.utils import timezone

import rules
from rules.fingerprints import digest
from scorekeeper.models import Family, Import, Player
from scorekeeper.store.bulk_insert import BulkInsert, Fields
from scorekeeper.store.names import name_key
from scorekeeper.transfer.family_file import GAME_COLUMNS
from scorekeeper.transfer.plan import Plan, PlannedGame


class GameRows:
    """A plan's new games, ready to insert. Making them is slow, and takes no lock."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.now = timezone.now()
        # The rules that the rows refer to, by digest.
        self.profiles: dict[str, rules.Profile] = {}
        self._digests: dict[int, str] = {}
        self._key = cache(name_key)
        self._bulk = BulkInsert()
        for number, game in enumerate(plan.new_games, start=1):
            self._add(game)
            if number % 2000 == 0:
                plan.reading.progress(f"Prepared {number:,} games")

    def insert(self, family: Family, file_import: Import, players: Mapping[str, Player]) -> int:
        """Stores the games, and returns how many went in."""
        return self._bulk.insert(family, file_import, players)

    def _add(self, game: PlannedGame) -> None:
        found, prepared, history = game.found, game.prepared, game.found.history
        copy = self._digest(game.engine_game.profile) if found.rules_known else None
        fields = prepared.game_fields() | {
            "uid": game.uid,
            "rules": copy,
            "place": found.place or (game.replaces.place if game.replaces else ""),
            "note": found.note or (game.replaces.note if game.replaces else ""),
            "totals_only": found.totals_only,
            "played_online": found.played_online,
            "with_computer": found.with_computer,
        }
        seating, sides = prepared.seating(), list(prepared.side_fields())
        if history:
            fields |= {name: getattr(history, name) for name in GAME_COLUMNS}
            seating = [(seat.side, self.plan.player_for(seat.player)) for seat in history.seats]
            for side, exported in zip(sides, history.sides, strict=True):
                if exported.uid:
                    side["uid"] = exported.uid
        self._bulk.add(
            fields,
            sides=sides,
            seats=((side, self._key(name)) for side, name in seating),
            entries=self._versions(game) if history else self._first_versions(game, copy),
            events=(
                {"text": event.text, "created_at": event.at}
                for event in (history.events if history else ())
            ),
        )

    def _first_versions(self, game: PlannedGame, copy: str | None) -> Iterator[tuple[int, Fields]]:
        for side, fields in game.prepared.entry_fields():
            yield side, {"rules": copy, "created_at": self.now, **fields}

    def _versions(self, game: PlannedGame) -> Iterator[tuple[int, Fields]]:
        history, profiles = game.found.history, self.plan.reading.profiles
        assert history
        for entry in history.entries:
            fields = {
                "round": entry.round,
                "version": entry.version,
                "counted": entry.counted and entry.counted.as_dict(),
                "rules": None if entry.rules is None else self._digest(profiles[entry.rules]),
                "by_guest": entry.by_guest,
                "created_at": entry.at,
            }
            yield entry.side, fields

    def _digest(self, profile: rules.Profile) -> str:
        if id(profile) not in self._digests:
            self._digests[id(profile)] = digest(profile.as_dict())
            self.profiles[self._digests[id(profile)]] = profile
        return self._digests[id(profile)]
