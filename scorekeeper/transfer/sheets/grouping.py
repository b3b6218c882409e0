"""Where one game ends and the next begins."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise
from statistics import median

from rules.dates import written_date
from rules.game_file import MOST_ROUNDS_PLAYED
from rules.words import side_name
from scorekeeper.names import name_key
from scorekeeper.transfer.bounds import MOST_GAMES, check_count
from scorekeeper.transfer.cells import read_names
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.sheets.grid import where
from scorekeeper.transfer.sheets.headings import PARTS
from scorekeeper.transfer.sheets.layouts import Layout
from scorekeeper.transfer.sheets.lines import (
    Line,
    LineReader,
    Mark,
    Written,
    caption_date,
    says_yes,
)

Players = frozenset[str]
# Hardly any game has more rounds than this, so a longer list is one of games.
_LONG_GAME = 15
_LOW_FOR_A_GAME = 2500


@lru_cache(maxsize=4096)
def players_of(names: tuple[str, ...]) -> Players:
    return frozenset(map(name_key, names))


@dataclass(slots=True)
class DraftSide:
    names: tuple[str, ...]
    rounds: dict[int, list[Mark]] = field(default_factory=dict)
    # Rows of totals, each with the round that it follows.
    totals: list[tuple[int, Mark]] = field(default_factory=list)


@dataclass(slots=True)
class Draft:
    """One game's figures, not yet checked."""

    layout: Layout
    row: int
    date: Written | None
    game: str = ""
    totals_only: bool = False
    sides: dict[Players, DraftSide] = field(default_factory=dict)
    # The round of each line, in order.
    rounds: list[int] = field(default_factory=list)
    details: list[tuple[str, str]] = field(default_factory=list)

    @property
    def where(self) -> str:
        return where(self.layout.table.sheet, self.row)

    def add(self, line: Line, number: int) -> None:
        self.details += line.details
        if not line.sums:
            self.rounds.append(number)
        for names, marks in line.sides.items():
            side = self.sides.setdefault(players_of(names), DraftSide(names))
            for mark in [*marks, *_went_out(line, names)]:
                if line.sums or (self.layout.has_round_columns and not mark.round):
                    side.totals.append((number if line.sums else MOST_ROUNDS_PLAYED, mark))
                else:
                    side.rounds.setdefault(mark.round or number, []).append(mark)

    def has(self, line: Line, number: int) -> bool:
        """Whether one of the line's figures is there already."""
        return any(
            (kept.column, kept.use) == (mark.column, mark.use)
            and mark.use not in ("bonus", "penalty")
            for names, marks in line.sides.items()
            if (side := self.sides.get(players_of(names)))
            for kept in side.rounds.get(number, ())
            for mark in marks
        )


def draft_games(layout: Layout, reading: Reading) -> list[Draft]:
    lines = list(LineReader(layout, reading))
    if len(layout.sides) == 1:
        lines = _in_order_of_games(_with_partners(lines, layout, reading))
    if any(line.round for line in lines) and not layout.has_round_columns:
        drafts = _by_round_numbers(lines, layout, reading)
    else:
        if len(layout.sides) == 1:
            lines = list(_sittings(lines, layout, reading))
        drafts = _without_round_numbers([ln for ln in lines if ln.scored], layout, reading)
    kept: list[Draft] = []
    for draft in drafts:
        kept.append(draft)
        check_count(len(kept), MOST_GAMES, "games")
    _fill_in_dates(kept, layout)
    return kept


def _went_out(line: Line, names: tuple[str, ...]) -> Iterator[Mark]:
    for use, text in line.details:
        ticked = len(line.sides) == 1 and says_yes(text)
        if use == "went-out" and (ticked or players_of(read_names(text)) & players_of(names)):
            yield Mark("went-out", 1, None, line.row, -1)


def _fill_in_dates(drafts: Sequence[Draft], layout: Layout) -> None:
    """From a title, or from game 1 of the same night. Any other blank is a game with no date."""
    titled = caption_date([layout.table.sheet, *layout.captions])
    dated_column = any(column.values for column in layout.by_use["date"])
    if titled and drafts and (not dated_column or not any(draft.date for draft in drafts)):
        drafts[0].date = drafts[0].date or Written(titled, layout.table.header.number)
    nightly = all(draft.game.split()[-1:] == ["1"] for draft in drafts if draft.date)
    for before, draft in pairwise(drafts):
        if not draft.date and before.date and (before.date.column is None or nightly):
            draft.date = before.date


def _day(line: Line | Draft) -> object:
    return line.date and _read_day(line.date.text)


@lru_cache(maxsize=1024)
def _read_day(text: str) -> object:
    return written_date(text) or text.lower()


def _runs(lines: Iterable[Line], *, totals_end: bool = False) -> list[list[Line]]:
    """Cuts wherever the date or the game's number changes, or a new game is announced."""
    runs: list[list[Line]] = []
    day, game, restated = None, "", False
    for line in lines:
        # Where the date is written once for each game, writing it again begins another.
        again = restated and (line.date or line.game) and not line.sums
        changed = _day(line) not in (None, day) or line.game not in ("", game)
        ended = totals_end and runs and runs[-1][-1].sums == "total" and not line.sums
        if not runs or line.announced or changed or again or ended:
            runs.append([])
        runs[-1].append(line)
        restated = not line.date and not line.game
        day, game = _day(line) or day, line.game or game
    return runs


def _in_order_of_games(lines: list[Line]) -> list[Line]:
    """A list that is sorted by player has each game's rows far apart."""
    runs = _runs(lines)
    lone = sum(len({names for line in run for names in line.sides}) == 1 for run in runs)
    if lone * 2 <= len(runs) or not all(line.date or line.game for line in lines):
        return lines
    games = defaultdict(list)
    for line in lines:
        games[_day(line), line.game].append(line)
    return [line for game in games.values() for line in game]


def _with_partners(lines: list[Line], layout: Layout, reading: Reading) -> list[Line]:
    """Partners with a row each, under one team's name, repeat the team's score."""
    kept: list[Line] = []
    for run in _runs(lines) if any(line.team for line in lines) else ():
        teams: dict[object, Line] = {}
        for line in run:
            ((names, marks),) = line.sides.items()
            first = teams.get((line.team, line.round, line.sums)) if line.team else None
            partners, theirs = next(iter(first.sides.items())) if first else (names, [])
            if not first or len(names) > 1 or players_of(names) & players_of(partners):
                teams[line.team, line.round, line.sums] = line
                kept.append(line)
                continue
            if marks and theirs and [m[:3] for m in marks] != [m[:3] for m in theirs]:
                message = f"{side_name(partners + names)} are partners, but their scores differ."
                reading.refuse(where(layout.table.sheet, line.row), message)
            first.sides = {partners + names: theirs or marks}
    return kept or lines


def _by_round_numbers(lines: list[Line], layout: Layout, reading: Reading) -> Iterator[Draft]:
    draft: Draft | None = None
    number = 1
    overnight: object = None
    for line in lines:
        parts = any(m.use in (*PARTS, "went-out") for ms in line.sides.values() for m in ms)
        if line.round is None and len(layout.sides) > 1 and not line.sums and not parts:
            # Figures with no round beside them can only be a total, and are checked as one.
            line.sums = "running"
        number = line.round or number
        new_day = bool(draft and draft.date and _day(line) not in (None, _day(draft)))
        if draft is None or (not line.sums and _starts_anew(draft, line, number, new_day)):
            if draft:
                yield draft
            draft, overnight = Draft(layout, line.row, line.date, line.game), None
        elif not line.sums and draft.has(line, number):
            reading.refuse(where(layout.table.sheet, line.row), f"Round {number} is there twice.")
            continue
        elif new_day and line.date and not line.sums:
            if overnight and overnight != _day(line):
                message = "The date keeps changing while the rounds count on. Are these games?"
                reading.refuse(where(layout.table.sheet, line.row), message)
            overnight = _day(line)
        draft.date, draft.game = draft.date or line.date, draft.game or line.game
        draft.add(line, number)
    if draft:
        yield draft


def _starts_anew(draft: Draft, line: Line, number: int, new_day: bool) -> bool:
    if line.announced or len({line.game, draft.game} - {""}) > 1 or not draft.rounds:
        return True
    if number not in (1, draft.rounds[0]) or line.round is None:
        return new_day and draft.has(line, number)
    sides = [players_of(names) for names, marks in line.sides.items() if marks]
    regrouped = any(a != b and a & b for a in sides for b, s in draft.sides.items() if s.rounds)
    # Unless a side's rounds all come before the next side's, going back to round 1 is a new game.
    round_by_round = len(line.sides) > 1 or draft.rounds[:1] == draft.rounds[1:2]
    went_back = round_by_round and draft.rounds[-1] != number and number in draft.rounds
    dated = bool(line.date and not draft.date)
    return new_day or dated or regrouped or went_back or draft.has(line, number)


def _sittings(lines: list[Line], layout: Layout, reading: Reading) -> Iterator[Line]:
    """Joins rows that have one side each into lines that have all who sat down together."""
    runs = _runs(lines)
    # An empty row parts games where that is the sheet's habit; otherwise it is a stray.
    habit = all(run[0].after_gap for run in runs[1:])
    for run in runs:
        chunks = _at_gaps(run)
        teams = all(len(names) > 1 for line in run for names in line.sides)
        parted = habit and (len(runs) > 1 or teams or len(_until_a_repeat(run)) > 1)
        for chunk in chunks if parted and min(map(len, chunks)) > 1 else [run]:
            tables = _until_a_repeat(chunk)
            backwards = [len(table) for table in reversed(_until_a_repeat(chunk[::-1]))]
            if backwards != [len(table) for table in tables] and not _regular(tables):
                message = "It isn't clear where one game ends. Put an empty row after each game."
                reading.refuse(where(layout.table.sheet, chunk[0].row), message)
            for first, *others in tables:
                for other in others:
                    first.details = [*first.details, *other.details]
                    first.sides |= other.sides
                yield first


def _at_gaps(lines: list[Line]) -> list[list[Line]]:
    chunks: list[list[Line]] = []
    for line in lines:
        if not chunks or (line.after_gap and not line.sums):
            chunks.append([])
        chunks[-1].append(line)
    return chunks


def _until_a_repeat(lines: list[Line]) -> list[list[Line]]:
    tables: list[list[Line]] = []
    seated: set[str] = set()
    for line in lines:
        players = players_of(next(iter(line.sides)))
        if not tables or seated & players or line.sums != tables[-1][0].sums:
            tables.append([])
            seated = set()
        tables[-1].append(line)
        seated |= players
    return tables


def _regular(tables: list[list[Line]]) -> bool:
    """Whether every game is the same size, or begins with the same side."""
    firsts = {next(iter(table[0].sides)) for table in tables}
    return (len(firsts) == 1 and len(tables) > 2) or len(set(map(len, tables))) == 1


def _without_round_numbers(lines: list[Line], layout: Layout, reading: Reading) -> Iterator[Draft]:
    _spot_unlabelled_totals(lines)
    runs = _runs(lines, totals_end=True)
    if not any(line.date or line.game or line.sums for line in lines):
        runs = [chunk for run in runs for chunk in _at_gaps(run)]
    if layout.has_round_columns or _rows_are(runs, layout, reading) == "games":
        _check_grand_totals(lines, layout, reading)
        for line in lines:
            if not line.sums:
                draft = Draft(layout, line.row, line.date, line.game, not layout.has_round_columns)
                draft.add(line, 1)
                yield draft
        return
    for run in runs:
        draft, number = Draft(layout, run[0].row, run[0].date, run[0].game), 1
        for line in run:
            number += not line.sums and draft.has(line, number)
            draft.add(line, number)
        yield draft


def _spot_unlabelled_totals(lines: list[Line]) -> None:
    sums: dict[int, int] = defaultdict(int)
    count = 0
    for line, following in pairwise([*lines, None]):
        assert line
        figures = {m.column: m.value for ms in line.sides.values() for m in ms if m.use == "score"}
        unlabelled = not (line.sums or line.announced or line.date or line.game)
        if unlabelled and count > 1 and len(figures) > 1 and figures == sums:
            line.sums = "running" if following and not following.after_gap else "total"
        if (
            line.sums == "total"
            or line.date
            or line.announced
            or (line.after_gap and not line.sums)
        ):
            sums, count = defaultdict(int), 0
        if not line.sums:
            count += 1
            for column, value in figures.items():
                sums[column] += value


def _rows_are(runs: list[list[Line]], layout: Layout, reading: Reading) -> str:
    if answer := reading.answer("rows"):
        return answer
    played = [[line for line in run if not line.sums] for run in runs]
    sizes = [len(lines) for lines in played if lines]
    lines = [line for each in played for line in each]
    if max(sizes, default=0) <= 1:
        return "games"
    uses = {mark.use for line in lines for marks in line.sides.values() for mark in marks}
    totalled = sum(any(line.sums for line in run) for run in runs)
    numbered = any(line.game or (line.announced and not line.date) for line in lines)
    winners = sum(any(use == "winner" for use, _ in line.details) for line in lines)
    short = sum(size <= 2 for size in sizes)
    if winners * 2 > len(lines) or max(sizes) > _LONG_GAME * (3 if uses & {*PARTS} else 1):
        return "games"
    if totalled * 2 > len(sizes) or uses & {*PARTS, "running", "went-out"} or layout.said_to_run:
        return "rounds"
    if any("final" in words for words in layout.words):
        return "games"
    if (numbered and len(sizes) > 1) or any(
        words.startswith("game ") for words in layout.words[2:]
    ):
        return "rounds"
    if (lines[0].date and short * 4 >= len(sizes)) or any(map(_table_changes, played)):
        return "games"
    usual = median(m.value for line in lines for marks in line.sides.values() for m in marks)
    if len(sizes) > 1 and len(set(sizes)) == 1 and sizes[0] > 2 and usual < _LOW_FOR_A_GAME:
        return "rounds"
    place = where(layout.table.sheet, lines[0].row)
    reading.ask("rows", place, "Is each row a round, or a whole game?")
    return "games"


def _table_changes(lines: list[Line]) -> bool:
    """Whether somebody sits one out and another comes in, which happens only between games."""
    tables = [{players_of(names) for names, marks in ln.sides.items() if marks} for ln in lines]
    return any(a - b and b - a for a, b in pairwise(table for table, _ in groupby(tables)))


def _check_grand_totals(lines: list[Line], layout: Layout, reading: Reading) -> None:
    """Under a list of games, a total adds up all of them, or those since the last total."""
    ever: dict[object, int] = defaultdict(int)
    lately: dict[object, int] = defaultdict(int)
    for line in lines if layout.sides[0].names else ():
        for mark in (mark for marks in line.sides.values() for mark in marks):
            if not line.sums:
                ever[mark.column] += mark.value
                lately[mark.column] += mark.value
            elif mark.value not in (ever[mark.column], lately.pop(mark.column, None)):
                place = where(layout.table.sheet, mark.row, mark.column)
                message = (
                    f"This says {mark.value:,}, but the games add up to {ever[mark.column]:,}."
                )
                reading.ask("totals", place, message)
