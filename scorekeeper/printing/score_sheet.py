"""A blank score sheet, in full or in the short form."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import rules
from rules.text.words import format_number
from scorekeeper.pdf.paper import Paper
from scorekeeper.printing.grids import (
    SHORT_SIDES_ACROSS,
    Column,
    Grid,
    Layout,
    RowHeight,
    SideColumns,
    Spacing,
    in_batches,
    layout_for,
    room_between,
    round_ranges,
    short_rounds_down,
    short_spacing,
    split_evenly,
)
from scorekeeper.printing.measures import text_height
from scorekeeper.printing.rows import SHORT_ROWS, Footer, footer_of, rows_of

MIN_SIDES, MAX_SIDES = 2, 12
_MIN_ROUNDS = 4
# In millimetres: the height of the heading, and the width of the line under it.
_HEADING, _BYLINE_WIDTH = 10, 126


def blank_column(profile: rules.Profile, number: int) -> Column:
    """Builds an empty column for a round.

    Everyone starts at nothing, so even an opening by total is known for the first round.
    """
    opening = profile.opening
    known = opening.by_round or number == 1
    return Column(number, opening.worded(opening.need(number, 0)) if known else "")


def short_suits(profile: rules.Profile, sides: int) -> bool:
    """True if the short form suits: singles fill a table sooner than partners, and share a page."""
    return sides > (2 if profile.table.side_size == 1 else 4)


@dataclass(frozen=True)
class ScoreSheet:
    profile: rules.Profile
    # One for each side; blank to be written in.
    names: Sequence[str]
    short: bool = False
    # Left at None: the game's rounds or, in a game to a target, what fills a page.
    rounds: int | None = None
    paper: Paper = "letter"
    family: str = ""

    short_rows = SHORT_ROWS

    @property
    def byline(self) -> str:
        target = self.profile.end.target
        parts = [self.family, self.profile.name, target and f"game at {format_number(target)}"]
        return " · ".join(part for part in parts if part)

    @cached_property
    def footer(self) -> Footer:
        return footer_of(self.profile, short=self.short)

    @cached_property
    def layout(self) -> Layout:
        openings = self.profile.opening.worded_by_round
        return layout_for(rows_of(self.profile), self.names, openings, self.footer, self._title)

    @property
    def thumbnail(self) -> str:
        """The name of the little picture of this sheet, on a page that offers it."""
        return "short" if self.short else "neighbours" if self.layout.narrow else "stacked"

    @cached_property
    def spacing(self) -> Spacing:
        if self.short:
            return short_spacing(self.names, self.rounds_to_a_page)
        return self.layout.spacing(
            rows_of(self.profile), self.names, self.profile.opening.worded_by_round
        )

    @cached_property
    def rounds_to_a_page(self) -> int:
        if self.short:
            return short_rounds_down(self.names, self.footer, self._title)
        return self.layout.rounds_across

    @cached_property
    def sides(self) -> list[SideColumns]:
        rounds = self.rounds or self.profile.end.rounds or max(self.rounds_to_a_page, _MIN_ROUNDS)
        columns = [blank_column(self.profile, number) for number in range(1, rounds + 1)]
        return [SideColumns(name, columns) for name in self.names]

    @property
    def full_pages(self) -> list[tuple[Sequence[list[Grid]], RowHeight]]:
        """The blocks on each page of the full form, and the height of row that fills it."""
        blocks = self.layout.blocks(self.sides, rows_of(self.profile))
        return [
            (some, self.spacing.row_height(self._room(page) / len(some)))
            for page, some in enumerate(in_batches(blocks, self.layout.blocks_down))
        ]

    @property
    def short_pages(self) -> list[tuple[list[SideColumns], RowHeight]]:
        """The sides across each page of the short form, and the height of row that fills it."""
        pages = [
            stretch
            for together in split_evenly(self.sides, SHORT_SIDES_ACROSS)
            for stretch in round_ranges(together, self.rounds_to_a_page)
        ]
        return [
            (sides, short_spacing(self.names, len(sides[0].columns)).row_height(self._room(n)))
            for n, sides in enumerate(pages)
        ]

    @property
    def _title(self) -> float:
        return _HEADING + text_height(self.byline, _BYLINE_WIDTH, leading=1.25)

    def _room(self, page: int) -> float:
        """Returns the height left for tables. Only the first page has a title."""
        return room_between(0 if page else self._title, self.footer, self.paper)
