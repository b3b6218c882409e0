"""A club's seasons and nights as plain data, with no code and no link. See club_file.py."""

from collections.abc import Callable, Iterator
from typing import Any

from scorekeeper.models import Family, Night, Place
from scorekeeper.store.nights import LoadedSitting, Table, load_sittings
from scorekeeper.transfer.club_file import NIGHT_COLUMNS, ExportedSeason


def seasons_of(family: Family) -> Iterator[dict[str, Any]]:
    for season in family.seasons.order_by("pk").values(*ExportedSeason.model_fields):
        yield given(**season)


def nights_of(family: Family, rules_index: Callable[[str], int]) -> Iterator[dict[str, Any]]:
    for night in family.nights.select_related("season").order_by("pk"):
        # Read before the list of who came, so that a late arrival can't be seated and not on it.
        sittings = load_sittings(night.sittings.all())
        yield {"rules": rules_index(night.rules_id)} | given(
            **{name: getattr(night, name) for name in NIGHT_COLUMNS},
            season=night.season.uid,
            date=night.played_on,
            draw=night.format,
            came=_came(night),
            sittings=[_sitting(loaded) for loaded in sittings if loaded.tables],
        )


def given(**values: object) -> dict[str, Any]:
    """Leaves out what is empty, false or zero."""
    return {key: value for key, value in values.items() if value}


def _came(night: Night) -> list[dict[str, Any]]:
    rows = night.attendances.values_list(
        "player__key",
        "player__name",
        "left",
        "keeps_table",
        "partner__name",
        "apart_from__name",
        "card",
    )
    return [
        given(
            player=name, left=left, keeps_table=table, partner=partner, apart_from=apart, card=card
        )
        for _, name, left, table, partner, apart, card in sorted(rows)
    ]


def _sitting(loaded: LoadedSitting) -> dict[str, Any]:
    sitting = loaded.sitting
    marked = sitting.places.exclude(came_late=False, change="")
    marks = sorted(marked.values_list("player__name", "came_late", "change"))
    exported = given(
        started_at=sitting.started_at,
        ends_at=sitting.ends_at,
        swapped=sitting.swapped,
        drawn_from=sitting.drawn_from,
        tables=[_table(table) for table in loaded.tables],
        out=[player.name for player in loaded.out],
        came_late=[name for name, came_late, _ in marks if came_late],
        by_hand=[name for name, _, change in marks if change == Place.Change.SWAPPED],
        moved=[name for name, _, change in marks if change == Place.Change.MOVED],
    )
    if sitting.paused_with is not None:
        exported["seconds_left"] = sitting.paused_with.total_seconds()
    return exported


def _table(table: Table) -> dict[str, Any]:
    sides = {player: index for index, side in enumerate(table.sides) for player in side.players}
    return given(
        number=table.number,
        seats=[{"player": player.name, "side": sides[player]} for player in table.players],
        game=table.game and table.game.uid,
    )
