"""A blank score sheet, in full or in the short form."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import rules
from scorekeeper.printing.grids import (
    Column,
    Grid,
    Layout,
    SideColumns,
    in_batches,
    layout_for,
    round_ranges,
    short_rounds_down,
    split_evenly,
)
from scorekeeper.printing.rows import SHORT_ROWS, Footer, footer_of, rows_of

MIN_SIDES, MAX_SIDES = 2, 12
_SHORT_SIDES_ACROSS = 6
_MIN_ROUNDS = 4


def blank_column(profile: rules.Profile, number: int) -> Column:
    """Builds an empty column for a round.

    Everyone starts at nothing, so even an opening by total is known for the first round.
    """
    known = profile.opening.by_round or number == 1
    return Column(number, profile.opening.need(number, 0) if known else "")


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

    short_rows = SHORT_ROWS

    @cached_property
    def footer(self) -> Footer:
        return footer_of(self.profile, short=self.short)

    @cached_property
    def layout(self) -> Layout:
        openings = self.profile.opening.by_round
        return layout_for(rows_of(self.profile), self.names, openings, self.footer)

    @cached_property
    def rounds_to_a_page(self) -> int:
        return (
            short_rounds_down(self.names, self.footer) if self.short else self.layout.rounds_across
        )

    @cached_property
    def sides(self) -> list[SideColumns]:
        rounds = self.rounds or self.profile.end.rounds or max(self.rounds_to_a_page, _MIN_ROUNDS)
        columns = [blank_column(self.profile, number) for number in range(1, rounds + 1)]
        return [SideColumns(name, columns) for name in self.names]

    @property
    def full_pages(self) -> list[Sequence[list[Grid]]]:
        """The blocks on each page of the full form."""
        blocks = self.layout.blocks(self.sides, rows_of(self.profile))
        return in_batches(blocks, self.layout.blocks_down)

    @property
    def short_pages(self) -> list[list[SideColumns]]:
        """The sides across the top of each page of the short form."""
        return [
            stretch
            for together in split_evenly(self.sides, _SHORT_SIDES_ACROSS)
            for stretch in round_ranges(together, self.rounds_to_a_page)
        ]
