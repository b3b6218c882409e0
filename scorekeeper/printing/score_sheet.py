"""A blank score sheet, in full or in the short form."""

from collections.abc import Sequence

import rules
from rules.text.words import format_number
from scorekeeper.pdf.paper import Paper
from scorekeeper.printing.grids import (
    SHORT_SIDES_ACROSS,
    Column,
    Grid,
    SideColumns,
    in_batches,
    layout_for,
    room_between,
    round_ranges,
    short_rounds_down,
    short_spacing,
    split_evenly,
)
from scorekeeper.printing.measures import text_height
from scorekeeper.printing.rows import SHORT_ROWS, footer_of, rows_of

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


class ScoreSheet:
    """A sheet for the sides in `names`. A blank name leaves a box to write in.

    `form` is "full", "short" or blank for whichever suits. With no `rounds`, it has the game's,
    or what fills a page in a game to a target.
    """

    short_rows = SHORT_ROWS

    def __init__(
        self,
        profile: rules.Profile,
        names: Sequence[str],
        form: str = "",
        rounds: int | None = None,
        paper: Paper = "letter",
        family: str = "",
    ) -> None:
        self.names, self.paper = names, paper
        most_in_full = 2 if profile.table.side_size == 1 else 4
        self.short = form == "short" if form else len(names) > most_in_full
        target = profile.end.target and f"game at {format_number(profile.end.target)}"
        self.byline = " · ".join(filter(None, (family, profile.name, target or "")))
        self.title_height = _HEADING + text_height(self.byline, _BYLINE_WIDTH, leading=1.25)
        self.footer = footer_of(profile, short=self.short)
        self.rows = rows_of(profile)
        if self.short:
            self.rounds_to_a_page = short_rounds_down(names, self.footer, self.title_height)
            self.spacing = short_spacing(names, self.rounds_to_a_page)
        else:
            self.layout, self.spacing = layout_for(
                self.rows, names, profile.opening.worded_by_round, self.footer, self.title_height
            )
            self.rounds_to_a_page = self.layout.rounds_across
        rounds = rounds or profile.end.rounds or max(self.rounds_to_a_page, _MIN_ROUNDS)
        columns = [blank_column(profile, number) for number in range(1, rounds + 1)]
        self.sides = [SideColumns(name, columns) for name in names]

    @property
    def thumbnail(self) -> str:
        """The name of this sheet's picture in static/sheets/."""
        return "short" if self.short else "neighbours" if self.layout.narrow else "stacked"

    @property
    def full_pages(self) -> list[tuple[Sequence[list[Grid]], str]]:
        """The blocks on each page of the full form, and the classes of its rows."""
        blocks = self.layout.blocks(self.sides, self.rows)
        return [
            (some, self.spacing.row_classes(self._room(page) / len(some)))
            for page, some in enumerate(in_batches(blocks, self.layout.blocks_down))
        ]

    @property
    def short_pages(self) -> list[tuple[list[SideColumns], str]]:
        """The sides across each page of the short form, and the classes of its rows."""
        pages = [
            stretch
            for together in split_evenly(self.sides, SHORT_SIDES_ACROSS)
            for stretch in round_ranges(together, self.rounds_to_a_page)
        ]
        return [
            (sides, short_spacing(self.names, len(sides[0].columns)).row_classes(self._room(n)))
            for n, sides in enumerate(pages)
        ]

    def _room(self, page: int) -> float:
        """Returns the height left for tables. Only the first page has a title."""
        return room_between(0 if page else self.title_height, self.footer, self.paper)
