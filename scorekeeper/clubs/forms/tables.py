"""One sitting's tables: the totals from paper, and swapping seats."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict

import rules
from rules.text.words import format_number
from scorekeeper.clubs.paper import PaperTotals
from scorekeeper.clubs.tables import Chair
from scorekeeper.models import Game
from scorekeeper.store.nights import LoadedSitting, Table
from scorekeeper.web.forms import SumField

# A total of more than this for each round is asked about.
HUGE_ROUND = 10_000
# For a game that runs to a target.
HUGE_TOTAL = 40_000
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
    # A tick for each total that looks like a slip.
    ticks: list[forms.BoundField] = field(default_factory=list)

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
            # The form comes back with the new time, so that saving again goes through.
            self.data[row.seen.name] = now  # type: ignore[index]
            standing = ", ".join(
                f"{side.name} {format_number(side.total)}" for side in row.table.sides
            )
            message = f"Table {number} has just changed: {standing}. Save again to use yours."
            self.add_error(row.boxes[0].name, message)
        else:
            highest = _highest_usual_total(row.game.profile)
            for index, total in enumerate(totals):
                if total != row.stored[index] and abs(total) > highest:
                    self._ask_about(row, index, total)
            self.changes.append(PaperTotals(number, now, totals or None))

    def _ask_about(self, row: GridRow, index: int, total: int) -> None:
        """Holds the form back until that very total is ticked as right."""
        name, points = f"sure-{row.table.number}-{index}", format_number(total)
        is_sure = self.data.get(name) == str(total)
        tick = forms.CheckboxInput({"value": total}, check_test=lambda _: is_sure)
        self.fields[name] = forms.BooleanField(
            label=f"Yes, {points} is right", required=False, widget=tick
        )
        row.ticks.append(self[name])
        if not is_sure:
            side = row.table.sides[index]
            self.add_error(row.boxes[index].name, f"Did {side.name} really score {points}?")


def _highest_usual_total(profile: rules.Profile) -> int:
    """Returns the highest total that is taken with no question."""
    end = profile.end
    return HUGE_ROUND * end.rounds if end.rounds else max(HUGE_TOTAL, 2 * (end.target or 0))


def read_chairs(values: list[str]) -> list[Chair]:
    """Reads the ticks of the page of seats: a player's id, then any table and position."""
    found = filter(None, map(_CHAIR.fullmatch, values))
    return [Chair(int(m[1]), int(m[2]) if m[2] else None, int(m[3] or 0)) for m in found]
