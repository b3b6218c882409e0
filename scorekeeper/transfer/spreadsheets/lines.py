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
    error_message,
    figure_in,
    is_blank,
    is_error,
    is_hand_and_foot,
    read_figure,
    read_names,
)
from scorekeeper.transfer.labels import FIGURES, PARTS, Label
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.column_roles import are_openings
from scorekeeper.transfer.spreadsheets.columns import Column, SideColumns
from scorekeeper.transfer.spreadsheets.grid import Row
from scorekeeper.transfer.spreadsheets.headings import (
    ALSO_NAMES,
    Heading,
    plain,
    read_heading,
    round_number,
)
from scorekeeper.transfer.spreadsheets.layouts import Layout
from scorekeeper.transfer.spreadsheets.tables import is_round_title

_YES = re.compile(r"(?i)y|yes|x|true|1|1\.0|out|went out|[*✓✔✅]")
_TEAM = re.compile(r"(?i)(team|side|couple|pair)( ?\w)?( name)?")
_VERSUS = re.compile(r"(?i) (vs\.?|versus|against) ")
_NOT_A_GAMES_DATE = re.compile(r"(?i)export|print|generat|updat|creat|saved|as of|since|source")
_NOT_SCORES = ("summary", "ignore", "winner", "loser", "opening", "note", "place", "books")
_DETAILS = ("place", "note", "winner", "went-out")
_CONTEXT = ("round", "game", "date", "name", *_DETAILS)
_BESIDE_FOOTERS = ("ignore", "other-names", "place", "winner")
_MAX_ROW_LABELS = 40
_FOOTERS = (Heading("total"), Heading("summary"))


class Mark(NamedTuple):
    """One figure. `use` is one of labels.FIGURES, or "went-out"."""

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
    # What the row calls itself, such as Base or Grand total.
    label: Label | None = None
    # Whether an empty row comes before it, or words that announce a new game.
    after_gap: bool = False
    announced: bool = False
    # The name of a team whose partners have a row each.
    team: str = ""
    # What its other columns say, by their use.
    details: Sequence[tuple[str, str]] = ()

    @property
    def marks(self) -> list[Mark]:
        return [mark for own in self.sides.values() for mark in own]


def caption_date(texts: Sequence[str]) -> str:
    dated = (text for text in reversed(texts) if find_date(text))
    return next((text for text in dated if not _NOT_A_GAMES_DATE.search(text)), "")


class LineReader:
    def __init__(self, layout: Layout, reading: Reading) -> None:
        self.layout, self.reading = layout, reading
        self.by_use = layout.by_use
        # The columns in which a row may be labelled Total or Base. Notes are not among them.
        uses = ("round", "label", "date", "game", "opening", "name")
        self.labels = [column for use in uses for column in self.by_use[use]]
        self.labels += [c for c in layout.columns[:1] if c.use in _BESIDE_FOOTERS]
        self.figures = [column for side in layout.sides for column in side.figures]
        self.openings = _openings_as_rounds(self.by_use["round"])
        self.last_names: dict[int, tuple[str, ...]] = {}
        self.last_sums = ""
        self.row_labels = layout.table.row_labels
        self.titles = [c for c in self.by_use["game"] if any(map(is_hand_and_foot, c.values))]
        self.calendar = {c.key: c for c in layout.columns if c.key in ("year", "month")}
        self.part_names = [c for c in self.labels if _names_parts(c, layout)]
        self.context = [c for c in layout.columns if c.use in _CONTEXT]
        self.context += self.calendar.values() if self.by_use["date"] else ()

    def __iter__(self) -> Iterator[Line]:
        table, waiting = self.layout.table, Line(0)
        previous, context = table.header.number, sum({1 << c.index for c in self.context})
        for row in table.body:
            # A date or title on a row with no figures carries over to the next row.
            line, waiting = waiting, Line(0)
            line.row, line.after_gap = row.number, line.after_gap or row.number > previous + 1
            previous = row.number
            line.label = label = self._label(row)
            skipped = label and label.use in _NOT_SCORES
            if label and read_heading(label.heading).label and len(self.layout.sides) > 1:
                skipped = skipped or _is_footer(row, line)
            if skipped or self._has_an_error(row) or not self._read(row, label, line):
                waiting = line
                continue
            table.used[row.number] |= context
            yield line

    def _where(self, row: Row, column: Column | None = None) -> str:
        return self.layout.where(row.number, column.index if column else None)

    def _has_an_error(self, row: Row) -> bool:
        columns = (*self.context, *self.figures) if re.search("#|Err:", "".join(row.cells)) else ()
        broken = [column for column in columns if is_error(row.at(column.index))]
        for column in broken:
            self.reading.refuse(self._where(row, column), error_message(row.at(column.index)))
        return bool(broken)

    def _label(self, row: Row) -> Label | None:
        """Returns what the row says that it holds, if that is not simply a round's scores."""
        for column in self.labels:
            text = row.at(column.index)
            if not text or text.isdigit() or (column.use == "date" and find_date(text)):
                continue
            key = f"row {name_key(text)}"
            may_choose = column.use in ("round", "label") and not round_number(text)
            chosen = self.reading.chosen_use(key, *[key[4:]] * (column in self.part_names))
            if may_choose and chosen:
                use = chosen if chosen in (*FIGURES, "went-out") else "ignore"
            else:
                use = self._use(row, column, text)
            shown = use if use in (*FIGURES, "went-out") else "ignore"
            is_new = key not in self.reading.labels
            if (
                may_choose
                and is_new
                and len(self.row_labels) < _MAX_ROW_LABELS
                and self._figures(row)
            ):
                label = Label(key, text, shown, bool(chosen), is_of_a_row=True)
                self.reading.labels[key] = self.row_labels[row.number, column.index] = label
            if use:
                return Label(key, text, use)
        return None

    def _use(self, row: Row, column: Column, text: str) -> str:
        """Guesses what a row holds, from its name."""
        heading = read_heading(text)
        if column.use not in ("round", "label", "date", "game", "opening"):
            return heading.use if heading in _FOOTERS and plain(text) not in ALSO_NAMES else ""
        figures = self._figures(row) if column in self.part_names else []
        if figures and heading.use == "opening":
            rows = (each for each in self.layout.table.body[:100] if each.at(column.index) == text)
            return (
                "opening" if are_openings([f for r in rows for f in self._figures(r)]) else "count"
            )
        if figures and heading.use == "books":
            if any(figure % 50 for figure in figures):
                message = "This row counts books. Give their points, or only the rounds' totals."
                self.reading.refuse(self._where(row), message)
            return "bonus"
        if figures and plain(text) in ("points", "pts"):
            return "count" if self.reading.adds(self._where(row, column), text) else "ignore"
        if figures and not heading.use and not round_number(text):
            return "bonus" if self.reading.adds(self._where(row, column), text) else "ignore"
        return heading.use if heading.use in (*FIGURES, *_NOT_SCORES, "went-out") else ""

    def _figures(self, row: Row) -> list[int]:
        return [f for c in self.figures if (f := figure_in(row.at(c.index))) is not None]

    def _read(self, row: Row, label: Label | None, line: Line) -> bool:
        """Reads a row into `line`, or returns False if it holds no line of a game."""
        has_figures = any(re.search(r"\d", row.at(column.index)) for column in self.figures)
        written = [cell for cell in row.cells if cell]
        text = " ".join(written) if len(written) <= 2 else ""
        captions = read_heading(text).use == "game" or find_date(text)
        if captions and (read_heading(written[0]) == Heading("game") or not self._figures(row)):
            if date := caption_date([text]):
                line.date = Written(date, row.number)
            line.announced = line.announced or bool(date) or not find_date(text)
            return False
        line.sums = ""
        title = row.at(self.titles[0].index) if self.titles and has_figures and not label else ""
        if title and not is_hand_and_foot(title):
            # A log of game nights may have dominoes in it too.
            self.reading.remark(self._where(row), f"Left out, as it is a game of {quoted(title)}.")
            return False
        if not self._read_context(row, label, line, has_figures):
            return False
        # A side may have no scores, but other words under the table are no part of it.
        of_a_side = has_figures or any(row.at(c.index) in c.values for c in self.by_use["name"])
        if not (of_a_side or line.round or (label and label.use == "went-out")):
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
        details = (c for c in self.context if c.use in _DETAILS and not c.label)
        line.details = [(c.use, cell) for c in details if (cell := row.at(c.index))]
        return bool(line.sides)

    def _whole_date(self, row: Row, text: str) -> str:
        """Puts a date together, where the year and the month have columns of their own."""
        parts = [
            row.at(self.calendar[key].index) for key in ("year", "month") if key in self.calendar
        ]
        whole = "-".join([*parts, text]) if text.isdigit() else " ".join([text, *parts[:1]])
        return whole if parts and not find_date(text) and find_date(whole) else text

    def _read_context(self, row: Row, label: Label | None, line: Line, figures: bool) -> bool:
        for column in self.by_use["date"][:1]:
            text = row.at(column.index)
            if text and not (label and text == label.heading):
                if not figures and not find_date(text) and not text.isdigit():
                    return False
                if not re.search(r"\d", text) and _is_footer(row, line):
                    return False
                line.date = Written(self._whole_date(row, text), row.number, column.index)
        games = [row.at(column.index).removesuffix(".0") for column in self.by_use["game"]]
        if games := [t for t in games if not is_blank(t) and not (label and t == label.heading)]:
            line.game = plain(" ".join(games))
        for column in self.by_use["round"][:1]:
            text = row.at(column.index)
            number = self.openings.get(figure_in(text)) or round_number(text)
            if number and number <= MAX_ROUNDS_PLAYED:
                line.round = number
            elif number == 0 and not any(self._figures(row)):
                return False
            elif read_heading(text).use == "game":
                line.announced = True
            elif not is_blank(text) and not label:
                if figures and not _is_footer(row, line):
                    message = f"{quoted(text)} is not a round's number or a total."
                    self.reading.refuse(self._where(row, column), message)
                return False
        return True

    def _marks(self, row: Row, side: SideColumns, label: Label | None) -> Iterator[Mark]:
        for column in side.figures:
            text, use = row.at(column.index), column.use
            if label and label.use in (*PARTS, "went-out") and use == "score":
                # A row for going out has ticks, or else the bonus.
                paid = label.use == "went-out" and figure_in(text) and not says_yes(text)
                use = "bonus" if paid else label.use
            if use == "went-out":
                if says_yes(text):
                    yield Mark(use, 1, column.round, row.number, column.index)
                continue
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
        if not side.name_columns:
            return side.names
        cells = [(column, row.at(column.index)) for column in side.name_columns]
        if any(read_heading(text) == Heading("total") for _, text in cells):
            return ()
        teams = [text for column, text in cells if _TEAM.fullmatch(column.text)]
        if len(teams) == 1 < len(cells):
            line.team = name_key(teams[0])
            players = [(column, text) for column, text in cells if text != teams[0]]
            cells = players if any(text for _, text in players) else cells
        for column, text in cells:
            if marks and _VERSUS.search(text):
                message = f"{quoted(text)} names two sides. Give each a cell, and its score too."
                self.reading.refuse(self._where(row, column), message)
        written = (text for _, text in cells if text.isalpha() or not is_blank(text))
        names = side.names + tuple(name for text in written for name in read_names(text))
        # A name may be written only beside a side's first round.
        under_its_rounds = self.by_use["round"] and not line.after_gap
        if not names and marks and (under_its_rounds if line.sums else (line.round or 1) > 1):
            names = self.last_names.get(index, ())
        if not names and marks and not line.sums:
            self.reading.refuse(self._where(row, cells[0][0]), "Whose score is this? Add the name.")
        self.last_names[index] = names
        return names


def _names_parts(column: Column, layout: Layout) -> bool:
    """True for the first column of a paper sheet, which has a row for each part of a round."""
    uses = {value: read_heading(value).use for value in column.values}
    # The same rows again and again, each time with a total, and then a grand one.
    repeats = [*uses.values()].count("total") > 1 and column.values[0] in column.values[1:]
    titled = any(is_round_title(row) and row.at(column.index) for row in layout.table.body[:1])
    known = not {*PARTS, "books"}.isdisjoint(uses.values())
    return column.use in ("round", "label") and (
        known or titled or (repeats and not column.figures)
    )


def _is_footer(row: Row, line: Line) -> bool:
    """True for words and one figure, set apart under the table."""
    return line.after_gap and sum(map(bool, row.cells)) <= 2


def says_yes(text: str) -> bool:
    return bool(_YES.fullmatch(text))


def _openings_as_rounds(columns: Sequence[Column]) -> dict[int | None, int]:
    """Maps openings to rounds, since many sheets call the rounds 50, 90, 120 and 150."""
    figures = sorted({figure for column in columns[:1] for figure in column.figures})
    if figures and all(figure >= 15 and figure % 5 == 0 for figure in figures):
        return {figure: number for number, figure in enumerate(figures, start=1)}
    return {}
