"""A game's score sheet, filled in as far as it has been played: record.pdf."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.formats import date_format

import rules
from rules.text.words import format_number, listed
from scorekeeper.pdf.paper import Paper
from scorekeeper.pictures.charts import LineChart, line_chart
from scorekeeper.printing.grids import (
    Cell,
    Column,
    Grid,
    SideColumns,
    layout_for,
    room_between,
)
from scorekeeper.printing.measures import PAGE_WIDTH, text_height
from scorekeeper.printing.rows import (
    ADJUSTMENT,
    BASE,
    COUNT,
    RUNNING,
    SCORE,
    Footer,
    Row,
    footer_of,
    kind_rows,
    rows_of,
)
from scorekeeper.printing.score_sheet import blank_column
from scorekeeper.store.loading import LoadedGame

_SAT_OUT = Cell("–")
_SPARE_ROUNDS = 2
# In millimetres.
_HEADING = 10


@dataclass(frozen=True)
class Place:
    name: str
    total: int
    won: bool
    # Of a side that didn't play throughout, as in "left after round 2".
    part: str


class FilledSheet:
    def __init__(self, loaded: LoadedGame, paper: Paper = "letter") -> None:
        self.loaded = loaded
        self.paper = paper
        self.names = {
            index: loaded.names[index]
            for index, side in enumerate(loaded.sides)
            if not loaded.never_played(side)
        }
        self.profile = loaded.game.profile
        self.under_way = loaded.game.is_open
        self.rules_known = loaded.game.rules_id is not None
        rounds = loaded.scoreboard.rounds
        self.rounds_begun = rounds[: max((each.number for each in rounds if each.begun), default=0)]
        self.round = loaded.scoreboard.current_round if self.under_way else None
        self.has_blanks = self.under_way and self.rules_known
        self.footer = footer_of(self.profile) if self.has_blanks else Footer()
        self.title_height = _HEADING + text_height(self.byline, PAGE_WIDTH, leading=1.25)
        names, openings = list(self.names.values()), self.profile.opening.worded_by_round
        self.layout, self.spacing = layout_for(
            self.rows, names, openings, self.footer, self.title_height
        )

    @property
    def heading(self) -> str:
        if self.under_way:
            return "The game so far"
        winners = [self.loaded.engine_game.sides[side] for side in self.loaded.scoreboard.winners]
        if len(winners) > 1:
            return f"A tie: {listed(side.name for side in winners)} share the win"
        if winners:
            return f"{winners[0].name} {'wins' if len(winners[0].players) == 1 else 'win'}"
        return "Deleted game" if self.loaded.game.deleted_at else "Abandoned game"

    @property
    def byline(self) -> str:
        game = self.loaded.game
        parts = [
            game.family.name,
            date_format(game.played_on) if game.played_on else "No date",
            game.place,
            "Played online" if game.played_online else "",
            self.profile.name if self.rules_known else "Rules not known",
            self._round_in_hand,
        ]
        return " · ".join(filter(None, parts))

    @property
    def ranking(self) -> list[Place]:
        scoreboard = self.loaded.scoreboard
        places = [
            Place(name, scoreboard.totals[side], side in scoreboard.winners, self._part(side))
            for side, name in self.names.items()
        ]
        return sorted(places, key=lambda place: -place.total)

    @property
    def chart(self) -> LineChart | None:
        rounds = [round_ for round_ in self.loaded.scoreboard.rounds if round_.complete]
        if not rounds or self.loaded.game.totals_only:
            return None
        series = [
            (name, [0, *(round_.running_totals[side] for round_ in rounds)])
            for side, name in self.names.items()
        ]
        labels = ["Start", *(str(round_.number) for round_ in rounds)]
        chart = line_chart(series, labels, f"Totals after each round, up to round {labels[-1]}")
        lines = [
            replace(line, colour=self.loaded.sides[side].position)
            for line, side in zip(chart.lines, self.names, strict=True)
        ]
        return replace(chart, lines=lines)

    @property
    def remarks(self) -> Iterator[tuple[int, str, str]]:
        for round_ in self.rounds_begun:
            for name, tally in zip(self.loaded.names, round_.tallies, strict=True):
                if tally and tally.note:
                    yield round_.number, name, tally.note

    @cached_property
    def rows(self) -> list[Row]:
        """The sheet's rows. A finished game needs none for what nobody scored."""
        used = {
            key
            for round_ in self.rounds_begun
            for side in range(len(self.loaded.sides))
            for key in self._entered(round_, side)
        }
        *rows, score, running = rows_of(self.profile)
        rows = [row for row in rows if self.has_blanks or row.key in used]
        if ADJUSTMENT.key in used:
            rows.append(ADJUSTMENT)
        return [*rows, score, running]

    @property
    def row_classes(self) -> str:
        """Rows fill the page, above any notes, while there is still a game to write in them."""
        if not self.under_way:
            return "mm-6 tenths-0"
        notes = [f"Round {number}, {name}: {note}" for number, name, note in self.remarks]
        notes += self.loaded.game.note.splitlines()
        room = room_between(self.title_height, self.footer, self.paper)
        room -= sum(text_height(note, 0.9 * PAGE_WIDTH, leading=1.25) + 1 for note in notes)
        return self.spacing.row_classes(room / self.layout.blocks_down)

    @property
    def blocks(self) -> list[list[Grid]]:
        if self.loaded.game.totals_only or not self._rounds:
            return []
        sides = [
            SideColumns(name, [self._column(side, n) for n in range(1, self._rounds + 1)])
            for side, name in self.names.items()
        ]
        return self.layout.blocks(sides, self.rows)

    @property
    def _round_in_hand(self) -> str:
        if self.round is None:
            return ""
        end = self.profile.end
        if end.rounds and self.round <= end.rounds:
            return f"Round {self.round} of {end.rounds}"
        return f"Round {self.round}" + (f", to {format_number(end.target)}" if end.target else "")

    @property
    def _rounds(self) -> int:
        if not self.under_way:
            return len(self.rounds_begun)
        reached = max(len(self.rounds_begun), self.round or 0)
        if self.profile.end.rounds:
            return max(reached, self.profile.end.rounds)
        across = self.layout.rounds_across
        return across * math.ceil((reached + _SPARE_ROUNDS) / across)

    def _part(self, index: int) -> str:
        side, words = self.loaded.engine_game.sides[index], []
        if side.first_round > 1:
            words.append(f"joined in round {side.first_round}")
        if side.last_round is not None and side.last_round < side.first_round:
            words.append(f"left in round {side.first_round}")
        elif side.last_round is not None:
            words.append(f"left after round {side.last_round}")
        return ", ".join(words)

    def _column(self, side: int, number: int) -> Column:
        cells = {}
        if number <= len(self.rounds_begun):
            cells = self._entered(self.rounds_begun[number - 1], side)
        if not cells and not self.loaded.plays(number, self.loaded.sides[side]):
            return Column(number, None, dict.fromkeys((row.key for row in self.rows), _SAT_OUT))
        return Column(number, self._opening(side, number), cells)

    def _opening(self, side: int, number: int) -> int | str | None:
        if not self.rules_known:
            return None
        if number <= len(self.rounds_begun):
            return self.rounds_begun[number - 1].openings[side]
        if number == self.round and self.loaded.scoreboard.next_opening:
            return self.loaded.scoreboard.next_opening[side]
        return blank_column(self.profile, number).opening

    def _entered(self, round_: rules.Round, side: int) -> dict[str, Cell]:
        """Returns a side's cells for a round. Under way, an unfinished sum is left blank."""
        tally, score = round_.tallies[side], round_.scores[side]
        if tally is None or score is None:
            return {}
        counts = {f"books.{key}": count for key, count in tally.books.items()}
        counts |= {f"bonuses.{key}": count for key, count in tally.bonuses.items()}
        cells = {line.key: Cell(line.points, counts.get(line.key)) for line in score.lines}
        rows, shared = kind_rows(self.profile), Counter[str]()
        for line in score.lines:
            if line.key in rows and rows[line.key].key != line.key:
                shared[rows[line.key].key] += line.points
        cells |= {key: Cell(points) for key, points in shared.items()}
        if tally.went_out:
            cells.setdefault("went_out", Cell("yes"))
        if tally.partial and self.under_way:
            return cells
        sums = {BASE.key: score.base, COUNT.key: score.count, SCORE.key: score.total}
        if not self.under_way or not any(
            side in r.waiting for r in self.rounds_begun[: round_.number]
        ):
            sums[RUNNING.key] = round_.running_totals[side]
        return cells | {key: Cell(points) for key, points in sums.items() if points is not None}
