"""What every phone at a table is shown alike, worked out once for all of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from rules import play
from rules.play.deck import by_rank
from rules.play.narration import sum_up
from scorekeeper.play.shown_cards import ShownMeld, shown_meld


class Told(NamedTuple):
    """A move as the whole table saw it. The deal has no seat."""

    seat: int | None
    text: str
    line: str


@dataclass
class FaceUp:
    table: play.Table
    names: Sequence[str]
    # The latest is last.
    moves: Sequence[Told]

    @cached_property
    def books(self) -> list[Counter[str]]:
        return [self.table.books(side) for side in range(len(self.table.sides))]

    @cached_property
    def melds(self) -> list[list[ShownMeld]]:
        """Each side's melds: its books first, and then by rank."""
        return [self._melds_of(side) for side in range(len(self.table.sides))]

    @cached_property
    def latest(self) -> list[tuple[int, str]]:
        """The last two turns in a few words, each with its seat."""
        return [(seat, sum_up(self.names[seat], moves)) for seat, moves in self._turns]

    @cached_property
    def _turns(self) -> list[tuple[int, list[tuple[play.Move, str]]]]:
        by_seat = groupby(self.moves, key=lambda told: told.seat)
        turns = [(seat, list(moves)) for seat, moves in by_seat if seat is not None]
        return [
            (seat, [(play.Move.read(told.text), told.line) for told in moves])
            for seat, moves in turns[-2:]
        ]

    def _melds_of(self, side: int) -> list[ShownMeld]:
        melds, changed = self.table.melds[side], self._changed(side)
        lowest = [by_rank(meld.cards)[0] for meld in melds]
        ranks = [card.rank for card in by_rank(lowest)]
        places = sorted(
            range(len(melds)), key=lambda p: (not melds[p].is_book, ranks.index(lowest[p].rank))
        )
        return [shown_meld(p, melds[p], is_changed=p in changed) for p in places]

    def _changed(self, side: int) -> set[int]:
        """Finds the melds that the latest turn laid or added to."""
        if not self._turns or self.table.side_of(self._turns[-1][0]) != side:
            return set()
        lays = [lay for move, _ in self._turns[-1][1] for lay in move.lays]
        count = len(self.table.melds[side])
        started = range(count - sum(lay.onto is None for lay in lays), count)
        return {*started, *(lay.onto for lay in lays if lay.onto is not None)}
