"""A table's rows, read: whose figures each one has, and for which game and round."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.game_file import MAX_ROUNDS_PLAYED
from rules.text.dates import find_date
from rules.text.words import quoted
from scorekeeper.store.names import name_key
from scorekeeper.transfer.cells import (
    figure_in,
    is_blank,
    is_hand_and_foot,
    read_figure,
    read_names,
)
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.columns import Column
from scorekeeper.transfer.spreadsheets.grid import Row, where
from scorekeeper.transfer.spreadsheets.headings import (
    ALSO_NAMES,
    FIGURES,
    PARTS,
    Heading,
    plain,
    read_heading,
    round_number,
)
from scorekeeper.transfer.spreadsheets.layouts import Layout, SideColumns

_DITTO = ('"', "''", "〃", "”", "same", "ditto", "same day")
_YES = re.compile(r"(?i)y|yes|x|true|1|1\.0|out|went out|[*✓✔✅]")
_VERSUS = re.compile(r"(?i) (vs\.?|versus|against) ")
_NOT_A_GAMES_DATE = re.compile(r"(?i)export|print|generat|updat|creat|saved|as of|since|source")
_NOT_SCORES = ("summary", "ignore", "winner", "loser", "opening", "note", "place", "books")
_FOOTERS = (Heading("total"), Heading("summary"))


class Mark(NamedTuple):
    """One figure. `use` is one of headings.FIGURES, or "went-out"."""

    use: str
    value: int
    round: int | None
    row: int
    column: int


class Written(NamedTuple):
    text: str
    row: int
    column: int | None = None


@dataclass(slots=True)
class Line:
    row: int
    sides: dict[tuple[str, ...], list[Mark]] = field(default_factory=dict)
    date: Written | None = None
    game: str = ""
    round: int | None = None
    # "total" for a row of totals, "running" for one between rounds, and otherwise blank.
    sums: str = ""
    # Whether an empty row comes before it, or words that announce a new game.
    after_gap: bool = False
    announced: bool = False
    # The name of a team whose partners have a row each.
    team: str = ""
    # What its other columns say, by their use.
    details: Sequence[tuple[str, str]] = ()

    @property
    def scored(self) -> bool:
        return any(self.sides.values())


def caption_date(texts: Sequence[str]) -> str:
    dated = (text for text in reversed(texts) if find_date(text))
    return next((text for text in dated if not _NOT_A_GAMES_DATE.search(text)), "")


class LineReader:
    def __init__(self, layout: Layout, reading: Reading) -> None:
        self.layout, self.reading = layout, reading
        self.by_use = layout.by_use
        # Where a row says what it is. A note that says "final" says no such thing.
        uses = ("round", "label", "date", "game", "opening", "name")
        self.labels = [column for use in uses for column in self.by_use[use]]
        self.labels += [c for c in layout.columns[:1] if c.use in ("ignore", "place", "winner")]
        self.figures = [column for side in layout.sides for column in side.figures]
        self.openings = _openings_as_rounds(self.by_use["round"])
        self.last_names: dict[int, tuple[str, ...]] = {}
        self.last_sums = ""
        self.titles = [c for c in self.by_use["game"] if any(map(is_hand_and_foot, c.values))]
        self.calendar = {c.key: c for c in layout.columns if c.key in ("year", "month")}

    def __iter__(self) -> Iterator[Line]:
        previous, last_date = self.layout.table.header.number, None
        waiting = Line(0)
        for row in self.layout.table.body:
            # Rows with no figures leave what they say waiting for the next that has some.
            line, waiting = waiting, Line(0)
            line.row, line.after_gap = row.number, line.after_gap or row.number > previous + 1
            previous = row.number
            label = self._label(row)
            if label and label.use == "books":
                label = self._books(row)
            if label and label.use == "went-out" and (ticks := self._who_went_out(row)).sides:
                yield ticks
            skipped = label and label.use in (*_NOT_SCORES, "went-out")
            if label and label.label and len(self.layout.sides) > 1:
                skipped = skipped or self._is_footer(row, line)
            if skipped or not self._read(row, label, line):
                waiting = line
                continue
            if line.date and line.date.text.lower() in _DITTO:
                line.date = last_date
            last_date = line.date or last_date
            yield line

    def _where(self, row: Row, column: Column | None = None) -> str:
        return where(self.layout.table.sheet, row.number, column.index if column else None)

    def _label(self, row: Row) -> Heading | None:
        """Returns what the row says that it holds, if that is not simply a round's scores."""
        for column in self.labels:
            text = row.at(column.index)
            if not text or text.isdigit() or (column.use == "date" and find_date(text)):
                continue
            heading = read_heading(text)
            if column.use in ("round", "label", "date", "game", "opening"):
                if heading.use in (*FIGURES, *_NOT_SCORES, "went-out"):
                    return heading
            elif heading in _FOOTERS and plain(text) not in ALSO_NAMES:
                return heading
        return None

    def _books(self, row: Row) -> Heading:
        """Reads a row of books.

        Points for books are added. A count of them is no use without its round's total.
        """
        figures = [figure_in(row.at(column.index)) or 0 for column in self.figures]
        if all(figure % 50 == 0 for figure in figures):
            return Heading("bonus")
        message = "This row counts books. Give their points, or keep only the rounds' totals."
        self.reading.refuse(self._where(row), message)
        return Heading("ignore")

    def _read(self, row: Row, label: Heading | None, line: Line) -> bool:
        """Reads a row into `line`, or returns False if it holds no line of a game."""
        has_figures = any(re.search(r"\d", row.at(column.index)) for column in self.figures)
        written = [cell for cell in row.cells if cell]
        text = " ".join(written) if len(written) <= 2 else ""
        if (read_heading(text).use == "game" or find_date(text)) and not self._has_scores(row):
            self._read_caption(row, text, line)
            return False
        line.sums = ""
        if self.titles and has_figures and not label and self._is_another_game(row):
            return False
        if not self._read_context(row, label, line, has_figures):
            return False
        if not has_figures and line.round is None and not self._names_a_side(row):
            if line.date and line.date.row == row.number:
                self.reading.remark(self._where(row), "Left out, as it has no scores.")
                line.date = None
            return False
        if label and label.use in ("total", "running"):
            line.sums = label.use
        elif self.by_use["round"] and not (label or line.round or line.after_gap or line.date):
            # "Total" may be written once for the rows of all the sides.
            line.sums = self.last_sums if self.by_use["name"] else ""
        self.last_sums = line.sums
        for index, side in enumerate(self.layout.sides):
            marks = list(self._marks(row, side, label))
            if names := self._names(row, index, side, line, marks):
                line.sides.setdefault(names, []).extend(marks)
        line.details = [
            (use, cell)
            for use in ("place", "note", "winner", "went-out")
            for column in self.by_use[use]
            if (cell := row.at(column.index)) and not column.label
        ]
        return bool(line.sides)

    def _is_another_game(self, row: Row) -> bool:
        """True for a row of some other game: a log of game nights may have dominoes in it too."""
        title = row.at(self.titles[0].index)
        if not title or is_hand_and_foot(title):
            return False
        self.reading.remark(self._where(row), f"Left out, as it is a game of {quoted(title)}.")
        return True

    def _whole_date(self, row: Row, text: str) -> str:
        """Puts a date together, where the year and the month have columns of their own."""
        parts = [
            row.at(self.calendar[key].index) for key in ("year", "month") if key in self.calendar
        ]
        whole = "-".join([*parts, text]) if text.isdigit() else " ".join([text, *parts[:1]])
        return whole if parts and not find_date(text) and find_date(whole) else text

    def _has_scores(self, row: Row) -> bool:
        first = next(filter(None, row.cells))
        if read_heading(first) == Heading("game"):
            return False
        return any(figure_in(row.at(column.index)) is not None for column in self.figures)

    def _names_a_side(self, row: Row) -> bool:
        """True for a side that has no scores, as against a remark under the table."""
        return any(row.at(c.index) in c.values for c in self.by_use["name"])

    def _read_caption(self, row: Row, text: str, line: Line) -> None:
        if date := caption_date([text]):
            line.date = Written(date, row.number)
        line.announced = line.announced or bool(date) or not find_date(text)

    def _read_context(self, row: Row, label: Heading | None, line: Line, figures: bool) -> bool:
        for column in self.by_use["date"][:1]:
            text = row.at(column.index)
            if text and not (label and read_heading(text) == label):
                if not figures and not find_date(text) and not text.isdigit():
                    return False
                if not re.search(r"\d", text) and self._is_footer(row, line):
                    return False
                line.date = Written(self._whole_date(row, text), row.number, column.index)
        games = [row.at(column.index).removesuffix(".0") for column in self.by_use["game"]]
        if games := [t for t in games if not is_blank(t) and read_heading(t) != label]:
            line.game = plain(" ".join(games))
        for column in self.by_use["round"][:1]:
            text = row.at(column.index)
            number = self.openings.get(figure_in(text)) or round_number(text)
            if number and number <= MAX_ROUNDS_PLAYED:
                line.round = number
            elif number == 0 and not any(figure_in(row.at(c.index)) for c in self.figures):
                return False
            elif read_heading(text).use == "game":
                line.announced = True
            elif not is_blank(text) and not label:
                if figures and not self._is_footer(row, line):
                    message = f"{quoted(text)} is not a round's number or a total."
                    self.reading.refuse(self._where(row, column), message)
                return False
        return True

    def _is_footer(self, row: Row, line: Line) -> bool:
        """True for words and one figure, set apart under the table."""
        if line.after_gap and sum(map(bool, row.cells)) <= 2:
            self.reading.remark(self._where(row), "Left out, as it is no part of a game.")
            return True
        return False

    def _marks(self, row: Row, side: SideColumns, label: Heading | None) -> Iterator[Mark]:
        for column in side.figures:
            text, use = row.at(column.index), column.use
            if use == "went-out":
                if _YES.fullmatch(text):
                    yield Mark(use, 1, column.round, row.number, column.index)
                continue
            if label and label.use in PARTS and use == "score":
                use = label.use
            try:
                value = read_figure(text)
            except ValueError as error:
                # A total is only a check, so one that was never worked out is no loss.
                summed = use in ("total", "running") or (label and label.use == "total")
                if not (summed and text.startswith("=")):
                    self.reading.refuse(self._where(row, column), str(error))
                continue
            if value is not None:
                value = -abs(value) if use == "penalty" else value
                yield Mark(use, value, column.round, row.number, column.index)

    def _names(
        self, row: Row, index: int, side: SideColumns, line: Line, marks: list[Mark]
    ) -> tuple[str, ...]:
        if side.names:
            return side.names
        cells = [(column, row.at(column.index)) for column in side.name_columns]
        if any(read_heading(text) == Heading("total") for _, text in cells):
            return ()
        teams = [text for column, text in cells if re.fullmatch(r"(?i)team|side", column.text)]
        if teams and len(cells) > 1:
            line.team = name_key(teams[0])
            players = [(column, text) for column, text in cells if text != teams[0]]
            cells = players if any(text for _, text in players) else cells
        for column, text in cells:
            if marks and _VERSUS.search(text):
                message = (
                    f"{quoted(text)} names two sides. Give each its own cell, and its score too."
                )
                self.reading.refuse(self._where(row, column), message)
        written = (text for _, text in cells if text.isalpha() or not is_blank(text))
        names = tuple(name for text in written for name in read_names(text))
        if not names and marks and self._continues(line):
            names = self.last_names.get(index, ())
        if not names and marks and not line.sums:
            self.reading.refuse(self._where(row, cells[0][0]), "Whose score is this? Add the name.")
        self.last_names[index] = names
        return names

    def _continues(self, line: Line) -> bool:
        """True if a line carries on a side whose name was written only beside its first round."""
        if line.sums:
            return bool(self.by_use["round"]) and not line.after_gap
        return line.round not in (None, 1)

    def _who_went_out(self, row: Row) -> Line:
        """Reads a row of ticks, or of bonuses, under a round."""
        line = Line(row.number)
        for side in self.layout.sides:
            for column in side.figures if side.names else ():
                text = row.at(column.index)
                use, value = ("went-out", 1) if _YES.fullmatch(text) else ("bonus", figure_in(text))
                if value:
                    mark = Mark(use, value, column.round, row.number, column.index)
                    line.sides.setdefault(side.names, []).append(mark)
        return line


def says_yes(text: str) -> bool:
    return bool(_YES.fullmatch(text))


def _openings_as_rounds(columns: Sequence[Column]) -> dict[int | None, int]:
    """Maps openings to rounds, since many sheets call the rounds 50, 90, 120 and 150."""
    figures = sorted({figure for column in columns[:1] for figure in column.figures})
    if figures and all(figure >= 15 and figure % 5 == 0 for figure in figures):
        return {figure: number for number, figure in enumerate(figures, start=1)}
    return {}
