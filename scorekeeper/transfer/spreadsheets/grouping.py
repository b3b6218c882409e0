"""Where one game ends and the next begins."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice, pairwise
from statistics import median

from rules.game_file import MAX_ROUNDS_PLAYED
from scorekeeper.transfer.labels import PARTS
from scorekeeper.transfer.limits import MAX_FIGURES, MAX_GAMES, MAX_SCORES, check_count
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.layouts import Layout
from scorekeeper.transfer.spreadsheets.lines import Line, LineReader
from scorekeeper.transfer.spreadsheets.repeats import (
    counts_once,
    once_for_partners,
    without_repeats,
)
from scorekeeper.transfer.spreadsheets.scores import dispute
from scorekeeper.transfer.spreadsheets.segments import cut_at_gaps, cut_into_segments, day_of
from scorekeeper.transfer.spreadsheets.side_rows import (
    in_order_of_games,
    join_partners,
    join_side_rows,
    with_partners,
)
from scorekeeper.transfer.spreadsheets.unscored_games import Draft, players_of

# Hardly any game has more rounds than this.
_LONG_GAME = 15
_LOW_FOR_A_GAME = 2500


def draft_games(layout: Layout, reading: Reading, overruled: Collection[str]) -> list[Draft]:
    """Gathers a layout's games. The answers to `overruled` hold even against its headings."""
    problems = len(reading.problems)
    if "scores" in overruled and reading.answer("scores") == "rounds":
        for column in layout.by_use["running"] if not layout.by_use["score"] else ():
            column.use = column.use if column.chosen else "total"
    lines = list(_counted(LineReader(layout, reading), reading))
    rows = reading.answer("rows") if "rows" in overruled else ""
    if rows == "rounds" and layout.has_round_columns:
        reading.refuse(layout.table.where(), "A row can't be a round: each round has a column.")
    if len(reading.problems) > problems:
        # Games made of the other rows would only raise problems that aren't there.
        return []
    lines = without_repeats(
        once_for_partners(lines, layout, reading), layout, reading, adjacent=True
    )
    if len(layout.sides) == 1:
        lines = in_order_of_games(with_partners(lines, layout, reading))
    elif not any(line.round for line in lines) and any(
        line.label.use in PARTS for line in lines if line.label
    ):
        _number_by_labels(lines)
    if any(line.round for line in lines) and not layout.has_round_columns and rows != "games":
        drafts = _by_round_numbers(lines, layout, reading)
    else:
        if len(layout.sides) == 1:
            lines = list(join_side_rows(lines, layout, reading))
        lines = without_repeats(lines, layout, reading, adjacent=False)
        drafts = _without_round_numbers([ln for ln in lines if ln.marks], layout, reading)
    drafts = (join_partners(draft, reading) for draft in islice(drafts, MAX_GAMES + 1))
    size = reading.answer("sides")
    if size.isdigit() and ("sides" in overruled or "sides" in layout.leaves_open):
        drafts = (game for draft in drafts for game in _in_games_of(int(size), draft, reading))
    return list(drafts)


def _in_games_of(size: int, draft: Draft, reading: Reading) -> Iterator[Draft]:
    sides = [(key, side) for key, side in draft.sides.items() if side.rounds or side.totals]
    if len(sides) % size:
        reading.refuse(draft.where, f"The sides here don't make games of {size} sides each.")
    for end in range(size, len(sides) + 1, size):
        yield replace(draft, sides=dict(sides[end - size : end]))


def _counted(lines: Iterable[Line], reading: Reading) -> Iterator[Line]:
    """Passes lines on, and stops as soon as there are too many scores."""
    scores = 0
    for count, line in enumerate(lines, start=1):
        reading.figures += sum(map(len, line.sides.values()))
        if not line.label:
            scores += sum(
                len({m.round for m in own if m.round}) or 1 for own in line.sides.values() if own
            )
        # Some lines may yet turn out to be totals, or a partner's.
        check_count(scores // 2, MAX_SCORES, "scores")
        check_count(reading.figures, MAX_FIGURES, "figures")
        if count % 10_000 == 0:
            reading.progress(f"Read {count:,} rows")
        yield line


def _number_by_labels(lines: list[Line]) -> None:
    """Numbers the rounds of a paper sheet that doesn't. A round ends before a label comes again.

    A game ends at a total or an empty row that its first round was not followed by.
    """
    for run in cut_into_segments(lines):
        rounds: list[set[object]] = [set()]
        ended = gaps = False
        for line in run:
            again = line.label in rounds[-1]
            if not line.sums and (ended or again):
                gaps = line.after_gap if len(rounds) == 1 else gaps
                rounds = [set()] if ended or (line.after_gap and not gaps) else [*rounds, set()]
            rounds[-1].add(line.label)
            ended = line.sums == "total" and (again or line.label not in rounds[0])
            line.round = None if line.sums else len(rounds)


def _by_round_numbers(lines: list[Line], layout: Layout, reading: Reading) -> Iterator[Draft]:
    draft: Draft | None = None
    number = 1
    overnight: object = None
    for line in lines:
        parts = any(m.use in (*PARTS, "went-out") for m in line.marks)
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
            place = layout.where(line.row)
            if not (draft.has(line, number, same=True) and counts_once(place, reading)):
                reading.refuse(place, f"Round {number} is there twice.")
            continue
        elif new_day and line.date and not line.sums:
            if overnight and overnight != day_of(line):
                message = "The date keeps changing while the rounds count on. Are these games?"
                reading.refuse(layout.where(line.row), message)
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
    # How many rows between empty ones make a game: more, if dates or totals also mark games.
    least = 3 if any(line.date or line.game or line.sums for line in lines) else 2
    running = layout.said_to_run or reading.answer("scores") == "running"
    runs = [game for run in runs for game in _between_gaps(run, least, running)]
    if layout.has_round_columns or _rows_are(runs, running, layout, reading) == "games":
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


def _between_gaps(run: list[Line], least: int, running: bool) -> list[list[Line]]:
    """Cuts at empty rows, unless they are strays, or running totals climb on past them."""
    cuts = cut_at_gaps(run)
    ends = ([sum(m.value for m in ln.marks) for ln in (a[-1], b[0])] for a, b in pairwise(cuts))
    climbs = running and any(after > before for before, after in ends)
    return [run] if climbs or min(map(len, cuts)) < least else cuts


def _spot_unlabelled_totals(lines: list[Line]) -> None:
    """Marks a row that adds up those above it, in its game or in the whole table."""
    ever, sums, count = Counter[int](), Counter[int](), 0
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        figures = {mark.column: mark.value for mark in line.marks}
        if len(figures) > 1 and not (line.sums or line.announced or line.date or line.game):
            if count > 1 and figures.items() <= sums.items():
                line.sums = "running" if following and not following.after_gap else "total"
            elif not following and len(lines) > 3 and figures.items() <= ever.items():
                line.sums = "total"
        starts = line.date or line.announced or (line.after_gap and not line.sums)
        if starts or line.sums == "total":
            sums, count = Counter(), 0
        if not line.sums:
            sums.update(figures)
            ever.update(figures)
            count += 1


def _rows_are(runs: list[list[Line]], running: bool, layout: Layout, reading: Reading) -> str:
    """Says whether rows are "rounds" or "games", where the sheet shows that, or else asks."""
    if answer := reading.answer("rows"):
        return answer
    played = [own for run in runs if (own := [line for line in run if not line.sums])]
    sizes, lines = [len(each) for each in played], [line for each in played for line in each]
    if not 1 < max(sizes, default=0) <= MAX_ROUNDS_PLAYED:
        return "games"
    winners = sum(any(use == "winner" for use, _ in line.details) for line in lines)
    if winners * 2 > len(lines) or any(map(_table_changes, played)):
        return "games"
    marks = [mark for line in lines for mark in line.marks]
    numbered = any(ln.game[-1:].isdigit() or (ln.announced and not ln.date) for ln in lines)
    if running or (numbered and median(sizes) > 1):
        return "rounds"
    # Weaker signs count only if the figures are of the right size.
    if median(mark.value for mark in marks) < _LOW_FOR_A_GAME:
        totalled = sum(any(line.sums for line in run) for run in runs) * 2 > len(sizes)
        itemised = any(mark.use not in ("score", "total") for mark in marks)
        if (totalled or itemised) and max(sizes) <= _LONG_GAME:
            return "rounds"
    elif any("final" in words for words in layout.words) or (lines[0].date and median(sizes) <= 2):
        return "games"
    if median(sizes) > 1:
        place = layout.where(lines[0].row)
        reading.ask("rows", place, "Is each row a round, or a whole game?")
    return "games"


def _table_changes(lines: list[Line]) -> bool:
    """True if somebody sits one out and another comes in, which happens only between games."""
    tables = [{players_of(names) for names, marks in ln.sides.items() if marks} for ln in lines]
    return any(a - b and b - a for a, b in pairwise(table for table, _ in groupby(tables)))


def _check_grand_totals(lines: list[Line], layout: Layout, reading: Reading) -> None:
    """Checks a total under a list of games: of all of them, or of those since the last total."""
    ever, lately = Counter[object](), Counter[object]()
    for line in lines:
        for names, mark in ((names, mark) for names, own in line.sides.items() for mark in own):
            key = players_of(names), mark.use, mark.round
            if not line.sums:
                ever[key] += mark.value
                lately[key] += mark.value
            elif mark.value in (ever[key], lately.pop(key, None)):
                layout.table.use(mark.row, mark.column)
            elif ever[key]:
                dispute(mark, ever[key], "the games add up to", layout, reading)
