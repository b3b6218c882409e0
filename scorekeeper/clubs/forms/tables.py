"""One sitting's tables: the totals from paper, and swapping seats."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from rules.text.words import format_number
from scorekeeper.clubs.paper import PaperTotals
from scorekeeper.clubs.tables import Chair
from scorekeeper.models import Game
from scorekeeper.store.nights import LoadedSitting, Table
from scorekeeper.web.forms import SumField

_CHAIR = re.compile(r"([0-9]{1,18})(?:-([0-9]{1,4})-([0-9]{1,2}))?")


@dataclass(frozen=True)
class GridRow:
    table: Table
    game: Game
    boxes: list[forms.BoundField]
    # What the page showed in the boxes, and when the game had last changed.
    shown: forms.BoundField
    seen: forms.BoundField
    by_phone: bool

    @property
    def stored(self) -> list[int | None]:
        return [side.total if self.game.totals_only else None for side in self.table.sides]


class PaperForm(forms.Form):
    """A box for each side of each table. Only the tables whose boxes were changed are saved.

    `scored` has the ids of the open games that have a score from a phone.
    """

    def __init__(self, data: QueryDict | None, loaded: LoadedSitting, scored: Collection[int]):
        super().__init__(data and data.copy())
        self.rows: list[GridRow] = []
        self.changes: list[PaperTotals] = []
        for table in loaded.tables:
            if table.game and not table.game.deleted_at:
                self._add_row(table, table.game, table.game.pk in scored or table.has_result)

    def _add_row(self, table: Table, game: Game, has_scores: bool) -> None:
        names = [f"table-{table.number}-{index}" for index in range(len(table.sides))]
        for name, side in zip(names, table.sides, strict=True):
            widget = forms.TextInput({"autocomplete": "off", "data-points": True})
            if has_scores and not game.totals_only:
                widget.attrs["placeholder"] = format_number(side.total)
            self.fields[name] = SumField(label=side.name, required=False, widget=widget)
        shown, seen = f"shown-{table.number}", f"seen-{table.number}"
        for name in (shown, seen):
            self.fields[name] = forms.CharField(required=False, widget=forms.HiddenInput)
        boxes = [self[name] for name in names]
        row = GridRow(
            table, game, boxes, self[shown], self[seen], has_scores and not game.totals_only
        )
        self.initial.update(zip(names, row.stored, strict=True))
        self.initial.update({shown: str(row.stored), seen: game.updated_at.isoformat()})
        self.rows.append(row)

    @property
    def on_paper(self) -> list[GridRow]:
        return [row for row in self.rows if not row.by_phone]

    @property
    def by_phone(self) -> list[GridRow]:
        return [row for row in self.rows if row.by_phone]

    @property
    def shows_phone_tables(self) -> bool:
        return not self.on_paper or any(box.value() for row in self.by_phone for box in row.boxes)

    def clean(self) -> dict[str, Any]:
        for row in self.rows:
            if row.seen.name in self.data and not any(box.name in self.errors for box in row.boxes):
                self._check(row, [self.cleaned_data[box.name] for box in row.boxes])
        return self.cleaned_data

    def _check(self, row: GridRow, typed: list[int | None]) -> None:
        if str(typed) == row.shown.data or typed == row.stored:
            return
        number, now = row.table.number, self.initial[row.seen.name]
        totals = [total for total in typed if total is not None]
        if totals and len(totals) < len(typed):
            blank = row.boxes[typed.index(None)]
            self.add_error(blank.name, f"Table {number} needs a total for every side. 0 is one.")
        elif row.seen.data != now:
            # Asked once: the page that comes back has seen it.
            self.data[row.seen.name] = now  # type: ignore[index]
            standing = ", ".join(
                f"{side.name} {format_number(side.total)}" for side in row.table.sides
            )
            message = f"Table {number} has just changed: {standing}. Save again to use yours."
            self.add_error(row.boxes[0].name, message)
        else:
            self.changes.append(PaperTotals(number, now, totals or None))


def read_chairs(values: list[str]) -> list[Chair]:
    """Reads the ticks of the page of seats: a player's id, then any table and position."""
    found = filter(None, map(_CHAIR.fullmatch, values))
    return [Chair(int(m[1]), int(m[2]) if m[2] else None, int(m[3] or 0)) for m in found]
