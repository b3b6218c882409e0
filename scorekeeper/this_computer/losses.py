"""What restoring a backup would lose. It reads only what every release's database has."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rules.text.words import counted, listed
from scorekeeper.hosting.sqlite_files import APP, Damaged, live_file, opened

_OTHER_THINGS = {"player": "player", "houserules": "house rulebook", "night": "club night"}


@dataclass(frozen=True)
class StoredFamily:
    pk: int
    name: str
    invitation: str
    created_at: str
    is_deleted: bool
    # When each game last changed, by its uid.
    games: dict[str, str]
    # The ids of its players, house rules and nights, by table.
    others: dict[str, set[int]]

    def is_same_as(self, other: "StoredFamily") -> bool:
        """An id alone won't do, since the backup may be another site's."""
        agrees = self.invitation == other.invitation or self.created_at == other.created_at
        return self.pk == other.pk and agrees


def families_in(file: Path) -> list[StoredFamily]:
    with opened(file) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}

        def of_family(pk: int, table: str, columns: str, only: str = "1") -> sqlite3.Cursor:
            query = f"SELECT {columns} FROM {APP}_{table} WHERE family_id = ? AND {only}"
            return database.execute(query, [pk])

        def stored(pk: int, name: str, invitation: str, made: str, gone: str) -> StoredFamily:
            games = dict(of_family(pk, "game", "uid, updated_at", "deleted_at IS NULL"))
            others = {
                table: {each for (each,) in of_family(pk, table, "id")}
                for table in _OTHER_THINGS
                if f"{APP}_{table}" in tables
            }
            return StoredFamily(pk, name, invitation, made, bool(gone), games, others)

        columns = "id, name, invitation, created_at, deleted_at"
        rows = database.execute(f"SELECT {columns} FROM {APP}_family ORDER BY id").fetchall()
        return [stored(*row) for row in rows]


def losses(backup: list[StoredFamily]) -> list[str]:
    """Says, family by family, what the site has now that the backup lacks."""
    try:
        now = families_in(live_file())
    except (Damaged, sqlite3.Error):
        return ["Everything since the backup. The database is damaged, so that can't be listed."]
    return [
        line
        for family in now
        for line in _lost(family, next(filter(family.is_same_as, backup), None))
    ]


def _lost(now: StoredFamily, then: StoredFamily | None) -> Iterator[str]:
    if then is None or (then.is_deleted and not now.is_deleted):
        yield f"{now.name}: the whole family, with {counted(len(now.games), 'game')}."
        return
    lost = []
    if games := now.games.keys() - then.games.keys():
        lost.append(counted(len(games), "game"))
    if changed := sum(then.games.get(uid, at) != at for uid, at in now.games.items()):
        lost.append(f"the latest changes to {counted(changed, 'game')}")
    for table, noun in _OTHER_THINGS.items():
        if added := now.others[table] - then.others.get(table, set()):
            lost.append(counted(len(added), noun))
    if lost:
        yield f"{now.name}: {listed(lost)}."
    if now.invitation != then.invitation:
        yield f"{now.name}: the new link. The old one works again, and phones must join by it."
