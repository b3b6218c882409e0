"""Where one game ends and the next begins."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from scorekeeper.transfer.limits import MAX_GAMES, check_count
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.drafts import Draft, players_of
from scorekeeper.transfer.spreadsheets.grid import where
from scorekeeper.transfer.spreadsheets.headings import PARTS
from scorekeeper.transfer.spreadsheets.layouts import Layout
from scorekeeper.transfer.spreadsheets.lines import (
    Line,
    LineReader,
    Written,
    caption_date,
)
from scorekeeper.transfer.spreadsheets.segments import cut_at_gaps, cut_into_segments, day_of
from scorekeeper.transfer.spreadsheets.side_rows import (
    in_order_of_games,
    join_side_rows,
    with_partners,
)

# Hardly any game has more rounds than this, so a longer list is one of games.
_LONG_GAME = 15
_LOW_FOR_A_GAME = 2500


def draft_games(layout: Layout, reading: Reading) -> list[Draft]:
    lines = list(_counted(LineReader(layout, reading), layout, reading))
    if len(layout.sides) == 1:
        lines = in_order_of_games(with_partners(lines, layout, reading))
    if any(line.round for line in lines) and not layout.has_round_columns:
        drafts = _by_round_numbers(lines, layout, reading)
    else:
        if len(layout.sides) == 1:
            lines = list(join_side_rows(lines, layout, reading))
        drafts = _without_round_numbers([ln for ln in lines if ln.scored], layout, reading)
    kept: list[Draft] = []
    for draft in drafts:
        kept.append(draft)
        check_count(len(kept), MAX_GAMES, "games")
    _fill_in_dates(kept, layout)
    return kept


def _counted(lines: Iterable[Line], layout: Layout, reading: Reading) -> Iterator[Line]:
    """Passes lines on, and stops as soon as there are sure to be too many games."""
    marks, previous, starts = set(), None, 0
    for count, line in enumerate(lines, start=1):
        if line.date or line.game:
            marks.add(mark := (day_of(line), line.game))
            # With one side to a row, the list may be sorted by player, and come back to a game.
            starts += mark != previous and len(line.sides) > 1 and line.round in (None, 1)
            previous = mark
        if count % 10_000 == 0:
            check_count(max(len(marks) // 2, starts), MAX_GAMES, "games")
            reading.progress(f"Read {count:,} rows")
        yield line


def _fill_in_dates(drafts: Sequence[Draft], layout: Layout) -> None:
    """Dates games from a title, or from game 1 of the same night. Any other blank has no date."""
    titled = caption_date([layout.table.sheet, *layout.captions])
    dated_column = any(column.values for column in layout.by_use["date"])
    if titled and drafts and (not dated_column or not any(draft.date for draft in drafts)):
        drafts[0].date = drafts[0].date or Written(titled, layout.table.header.number)
    nightly = all(draft.game.split()[-1:] == ["1"] for draft in drafts if draft.date)
    for before, draft in pairwise(drafts):
        if not draft.date and before.date and (before.date.column is None or nightly):
            draft.date = before.date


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
        new_day = bool(draft and draft.date and day_of(line) not in (None, day_of(draft)))
        if draft is None or (not line.sums and _starts_anew(draft, line, number, new_day)):
            if draft:
                yield draft
            draft, overnight = Draft(layout, line.row, line.date, line.game), None
        elif not line.sums and draft.has(line, number):
            reading.refuse(where(layout.table.sheet, line.row), f"Round {number} is there twice.")
            continue
        elif new_day and line.date and not line.sums:
            if overnight and overnight != day_of(line):
                message = "The date keeps changing while the rounds count on. Are these games?"
                reading.refuse(where(layout.table.sheet, line.row), message)
            overnight = day_of(line)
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


def _without_round_numbers(lines: list[Line], layout: Layout, reading: Reading) -> Iterator[Draft]:
    _spot_unlabelled_totals(lines)
    runs = cut_into_segments(lines, totals_end=True)
    if not any(line.date or line.game or line.sums for line in lines):
        runs = [chunk for run in runs for chunk in cut_at_gaps(run)]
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
    numbered = any(ln.game[-1:].isdigit() or (ln.announced and not ln.date) for ln in lines)
    winners = sum(any(use == "winner" for use, _ in line.details) for line in lines)
    short = sum(size <= 2 for size in sizes)
    if winners * 2 > len(lines) or max(sizes) > _LONG_GAME * (3 if uses & {*PARTS} else 1):
        return "games"
    if totalled * 2 > len(sizes) or uses & {*PARTS, "running", "went-out"} or layout.said_to_run:
        return "rounds"
    if any("final" in words for words in layout.words):
        return "games"
    if (numbered and len(sizes) > 1 and median(sizes) > 1) or any(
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
    """True if somebody sits one out and another comes in, which happens only between games."""
    tables = [{players_of(names) for names, marks in ln.sides.items() if marks} for ln in lines]
    return any(a - b and b - a for a, b in pairwise(table for table, _ in groupby(tables)))


def _check_grand_totals(lines: list[Line], layout: Layout, reading: Reading) -> None:
    """Checks a total under a list of games: of all of them, or of those since the last total."""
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
