"""A game's record: its score sheet, filled in as far as it has been played."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import rules
from scorekeeper.games.board import Board
from scorekeeper.games.sheet import Sheet
from scorekeeper.printing.grids import Cell, Column, Grid, Layout, SideColumns, layout_for
from scorekeeper.printing.rows import (
    ADJUSTMENT,
    BASE,
    COUNT,
    RUNNING,
    SCORE,
    Foot,
    Row,
    foot_of,
    rows_of,
)
from scorekeeper.printing.score_sheet import blank_column

_SAT_OUT = Cell("–")
_SPARE_ROUNDS = 2


@dataclass(frozen=True)
class Place:
    name: str
    total: int
    won: bool
    # Of a side that didn't play throughout, as in "left after round 2".
    part: str


class Record:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.board = Board(sheet)
        self.profile = sheet.game.profile
        self.under_way = sheet.game.is_open
        self.rules_known = sheet.game.rules_id is not None
        self.played = sheet.standings.rounds[: len(self.board.rounds)]

    @property
    def ranking(self) -> list[Place]:
        standings = self.sheet.standings
        places = [
            Place(name, standings.totals[side], side in standings.winners, self._part(side))
            for side, name in enumerate(self.sheet.names)
        ]
        return sorted(places, key=lambda place: -place.total)

    @cached_property
    def foot(self) -> Foot:
        return foot_of(self.profile) if self.under_way and self.rules_known else Foot()

    @property
    def remarks(self) -> Iterator[tuple[int, str, str]]:
        for played in self.played:
            for name, tally in zip(self.sheet.names, played.tallies, strict=True):
                if tally and tally.note:
                    yield played.number, name, tally.note

    @cached_property
    def rows(self) -> list[Row]:
        """A finished game needs no row for what nobody scored."""
        used = {
            key
            for played in self.played
            for side in range(len(self.sheet.sides))
            for key in self._entered(played, side)
        }
        *rows, score, running = rows_of(self.profile)
        blanks = self.under_way and self.rules_known
        rows = [row for row in rows if blanks or row.key in used]
        if ADJUSTMENT.key in used:
            rows.append(ADJUSTMENT)
        return [*rows, score, running]

    @cached_property
    def layout(self) -> Layout:
        return layout_for(self.rows, self.sheet.names, self.profile.opening.by_round, self.foot)

    @property
    def blocks(self) -> list[list[Grid]]:
        if self.sheet.game.totals_only or not self._rounds:
            return []
        sides = [
            SideColumns(name, [self._column(side, n) for n in range(1, self._rounds + 1)])
            for side, name in enumerate(self.sheet.names)
        ]
        return self.layout.blocks(sides, self.rows)

    @property
    def _rounds(self) -> int:
        if not self.under_way:
            return len(self.played)
        reached = max(len(self.played), self.board.round or 0)
        if self.profile.end.rounds:
            return max(reached, self.profile.end.rounds)
        across = self.layout.rounds_across
        return across * math.ceil((reached + _SPARE_ROUNDS) / across)

    def _part(self, index: int) -> str:
        side, words = self.sheet.played.sides[index], []
        if side.first_round > 1:
            words.append(f"joined in round {side.first_round}")
        if side.last_round is not None and side.last_round < len(self.played):
            words.append(f"left after round {side.last_round}")
        return ", ".join(words)

    def _column(self, side: int, number: int) -> Column:
        cells = {}
        if number <= len(self.played):
            cells = self._entered(self.played[number - 1], side)
        if not cells and not self.sheet.played.sides[side].plays(number):
            return Column(number, None, dict.fromkeys((row.key for row in self.rows), _SAT_OUT))
        return Column(number, self._opening(side, number), cells)

    def _opening(self, side: int, number: int) -> int | str | None:
        if not self.rules_known:
            return None
        if number <= len(self.played):
            return self.played[number - 1].openings[side]
        if number == self.board.round and self.sheet.standings.next_opening:
            return self.sheet.standings.next_opening[side]
        return blank_column(self.profile, number).opening

    def _entered(self, played: rules.Round, side: int) -> dict[str, Cell]:
        """While a game goes on, a sum that still lacks a part is left for the pen."""
        tally, score = played.tallies[side], played.scores[side]
        if tally is None or score is None:
            return {}
        counts = {f"books.{key}": count for key, count in tally.books.items()}
        counts |= {f"bonuses.{key}": count for key, count in tally.bonuses.items()}
        cells = {line.key: Cell(line.points, counts.get(line.key)) for line in score.lines}
        if tally.went_out:
            cells.setdefault("went_out", Cell("yes"))
        if tally.partial and self.under_way:
            return cells
        sums = {BASE.key: score.base, COUNT.key: score.count, SCORE.key: score.total}
        if not self.under_way or not any(side in r.waiting for r in self.played[: played.number]):
            sums[RUNNING.key] = played.running_totals[side]
        return cells | {key: Cell(points) for key, points in sums.items() if points is not None}
