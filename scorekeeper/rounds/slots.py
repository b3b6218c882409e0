"""A slot: the place on the sheet for one side's score in one round."""

from dataclasses import dataclass

from django.http import Http404

import rules
from rules.checks import side_warnings
from scorekeeper.games.board import entry_url
from scorekeeper.games.sheet import Sheet
from scorekeeper.models import Side
from scorekeeper.rounds.working import Working


@dataclass(frozen=True)
class Slot:
    sheet: Sheet
    round: int
    side: Side
    # The table is calling books now, and will count cards afterwards.
    books_first: bool = False

    @property
    def name(self) -> str:
        return self.sheet.name(self.side)

    @property
    def url(self) -> str:
        return entry_url(self.sheet.game, self.round, self.side) + "?books" * self.books_first

    @property
    def tally(self) -> rules.Tally | None:
        return self.sheet.tally(self.round, self.side)

    @property
    def version(self) -> int:
        return self.sheet.version(self.round, self.side)

    @property
    def following(self) -> "Slot | None":
        """Round the table from this side. Books are called once round, so that doesn't wrap."""
        sides, waiting = self.sheet.sides, self.sheet.waiting(self.round)
        place = sides.index(self.side)
        after = sides[place + 1 :] + ([] if self.books_first else sides[:place])
        side = next((side for side in after if side in waiting), None)
        return Slot(self.sheet, self.round, side, self.books_first) if side else None

    def work_out(self, tally: rules.Tally | None) -> Working | None:
        """What a tally would score here, and what would be odd about it."""
        if tally is None:
            return None
        sheet, profile = self.sheet, self.sheet.game.profile
        warnings = side_warnings(sheet.played, tally, self.round, sheet.sides.index(self.side))
        for other in sheet.sides:
            theirs = sheet.tally(self.round, other)
            if tally.went_out and other != self.side and theirs and theirs.went_out:
                warnings.append(f"{sheet.name(other)} went out too, and only one side can.")
        return Working(profile, tally, rules.score(profile, tally, self.round), warnings)


def slot_or_404(sheet: Sheet, round_number: int, side_id: int, books_first: bool = False) -> Slot:
    if side := sheet.side(side_id):
        return Slot(sheet, round_number, side, books_first)
    raise Http404
