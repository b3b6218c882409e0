"""From a game's figures to its scores: running totals are taken apart, and totals are checked."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import rules
from rules.game_file import MAX_ROUNDS_PLAYED
from rules.text.sums import MAX_NUMBER
from rules.text.words import format_number, listed, quoted, side_name
from scorekeeper.transfer.cells import is_blank, read_names
from scorekeeper.transfer.reading import FoundGame, Reading
from scorekeeper.transfer.spreadsheets.dates import calendar_for, date_of
from scorekeeper.transfer.spreadsheets.drafts import Draft, DraftSide, players_of
from scorekeeper.transfer.spreadsheets.grid import where
from scorekeeper.transfer.spreadsheets.headings import PARTS
from scorekeeper.transfer.spreadsheets.lines import Mark
from scorekeeper.transfer.spreadsheets.running_totals import lone_figure, which_are_running

# The sum of each column over the games so far, which is what a grand total says.
Sums = dict[tuple[int, int], int]


def add_games(drafts: Sequence[Draft], reading: Reading) -> None:
    drafts = [draft for draft in drafts if _has_two_sides(draft, reading)]
    calendar = calendar_for(drafts, reading)
    sums: Sums = defaultdict(int)
    for draft, running in zip(drafts, which_are_running(drafts, reading), strict=True):
        if (last_round := _last_round(draft, reading)) is None:
            continue
        sides = _with_partners_joined(draft, reading)
        scores = [_Scores(draft, side, running, reading) for side in sides]
        for each in scores:
            each.check_totals(sums)
        rounds = [[each.tallies.get(n) for each in scores] for n in range(1, last_round + 1)]
        _remark_on(draft, scores, last_round, reading)
        date, notes = date_of(draft, calendar, reading), _details(draft, "note")
        if date is None and draft.date and not is_blank(draft.date.text):
            notes.insert(0, draft.date.text)
        engine_game = rules.Game(
            reading.profile, [rules.Side(side.names) for side in sides], rounds, "ended", date
        )
        known, place = reading.choices.profile is not None, "".join(_details(draft, "place")[:1])
        reading.add(
            FoundGame(engine_game, draft.where, known, draft.totals_only, place, "\n".join(notes))
        )


@lru_cache(maxsize=20_000)
def plain_tally(points: int, base: int | None = None, went_out: bool = False) -> rules.Tally:
    """Returns a tally of plain points. Cached, since a long history repeats the same scores."""
    if base is None or max(abs(base), abs(points - base)) > MAX_NUMBER:
        return rules.Tally(total=points, went_out=went_out)
    return rules.Tally(base=base, count=points - base, went_out=went_out)


class _Scores:
    """One side's game."""

    def __init__(self, draft: Draft, side: DraftSide, running: bool, reading: Reading) -> None:
        self.draft, self.side, self.running, self.reading = draft, side, running, reading
        self.tallies: dict[int, rules.Tally] = {}
        self.points: dict[int, int] = {}
        self.total = 0
        for number, marks in sorted(side.rounds.items()):
            self._score(number, marks)

    def _score(self, number: int, marks: list[Mark]) -> None:
        parts = [mark for mark in marks if mark.use in PARTS]
        written = _written(marks)
        if parts:
            points = sum(mark.value for mark in parts)
        elif written:
            so_far = written.use == "running" or (self.running and lone_figure(marks) is written)
            points = written.value - self.total * so_far
        else:
            return
        uses = [mark.use for mark in parts]
        if parts and written and written.use == "score" and sorted(uses) != ["base", "count"]:
            # A bonus beside a score is either in it already or added to it, as a total shows.
            added = not {"base", "count"} & set(uses) and not any(
                mark.use in ("total", "running") and mark.value - written.value in (0, self.total)
                for mark in marks
            )
            points, marks = written.value + points * added, [m for m in marks if m is not written]
        if abs(points) > MAX_NUMBER:
            self.reading.refuse(
                self._where(marks[0]), f"{format_number(points)} is too big for a round."
            )
            return
        self.total += points
        for mark in marks if not self.draft.totals_only or parts else ():
            if mark.use in ("score", "total", "running"):
                right = [self.total] if mark.use == "running" else [points, self.total]
                self._check(mark, right)
        base = next((mark.value for mark in parts if mark.use == "base"), None)
        went_out = any(mark.use == "went-out" for mark in marks)
        self.points[number] = points
        self.tallies[number] = plain_tally(points, base if "count" in uses else None, went_out)
        if len(parts) == 1 and uses[0] in ("base", "count") and not written:
            message = (
                f"This {uses[0]} has no {'base' if uses[0] == 'count' else 'count'} beside it."
            )
            self.reading.remark(self._where(parts[0]), message)

    def check_totals(self, sums: Sums) -> None:
        layout, rounds = id(self.draft.layout), self.side.rounds
        for mark in (mark for marks in rounds.values() for mark in marks):
            sums[layout, mark.column] += mark.value
            sums[-layout, mark.column] += mark.value
        for after, mark in self.side.totals:
            if mark.use == "went-out" or (after == MAX_ROUNDS_PLAYED and mark.use in PARTS):
                continue
            so_far = sum(points for number, points in self.points.items() if number <= after)
            column = sum(
                each.value
                for number, marks in rounds.items()
                for each in marks
                if number <= after and each.column == mark.column
            )
            right = [so_far, column, sums[layout, mark.column], sums[-layout, mark.column]]
            if any(each.use in PARTS for each in rounds.get(after, ())):
                right.append(self.points.get(after, 0))
            self._check(mark, right)
            # A footer that sums a whole column takes in the totals above it too.
            sums[-layout, mark.column] += mark.value

    def _check(self, mark: Mark, right: Sequence[int]) -> None:
        if mark.value in right:
            return
        name = side_name(self.side.names)
        written, added = format_number(mark.value), format_number(right[0])
        message = f"This says {written}, but {name}'s scores make it {added}."
        self.reading.ask("totals", self._where(mark), message)
        if self.reading.answer("totals") or len(self.reading.remarks) < 1000:
            self.reading.remark(self._where(mark), message)

    def _where(self, mark: Mark) -> str:
        return where(self.draft.layout.table.sheet, mark.row, mark.column)


def _written(marks: Sequence[Mark]) -> Mark | None:
    """Picks the figure that is nearest to being the round's own score."""
    uses = ("score", "total", "running")
    return next((mark for use in uses for mark in marks if mark.use == use), None)


def _has_two_sides(draft: Draft, reading: Reading) -> bool:
    sides = draft.sides.values()
    if not any(side.rounds for side in sides):
        _take_totals_for_the_game(draft)
    scored = [side for side in sides if side.rounds]
    for side in sides:
        if not side.rounds and (total := next((m for _, m in side.totals if m.value), None)):
            place = where(draft.layout.table.sheet, total.row, total.column)
            if draft.layout.sides[0].names and len(side.totals) < max(len(s.totals) for s in sides):
                # The grand total of somebody who sat out the last game.
                continue
            reading.refuse(place, f"{side_name(side.names)} has a total here, but no rounds.")
        elif scored and not side.rounds and not draft.layout.sides[0].names:
            reading.remark(draft.where, f"{side_name(side.names)} has no scores, and is left out.")
    if len(scored) == 1:
        message = f"Only {side_name(scored[0].names)} has a score here, and a game takes two sides."
        reading.refuse(draft.where, message)
    return len(scored) > 1


def _take_totals_for_the_game(draft: Draft) -> None:
    """Uses the totals as a game's scores where, among games with rounds, only those were kept."""
    if any(mark.value for side in draft.sides.values() for _, mark in side.totals):
        draft.totals_only, draft.rounds = True, [1]
        for side in draft.sides.values():
            side.rounds = {1: [side.totals[0][1]]} if side.totals else {}
            side.totals = []


def _with_partners_joined(draft: Draft, reading: Reading) -> list[DraftSide]:
    """Joins partners who have a column or a row each, and so both have their side's figures."""
    sides = [side for side in draft.sides.values() if side.rounds]
    if len(sides) < 4 or any(len(side.names) > 1 for side in sides):
        return sides
    alike: dict[object, list[DraftSide]] = defaultdict(list)
    for side in sides:
        marks = ((n, m.use, m.value) for n, own in side.rounds.items() for m in own)
        alike[frozenset(mark for mark in marks if mark[1] != "went-out")].append(side)
    if len(alike) < 2 or min(map(len, alike.values())) < 2:
        return sides
    for first, *partners in alike.values():
        first.names += tuple(side.names[0] for side in partners)
    reading.remark(draft.where, "Players with just the same scores are taken to be partners.")
    return [first for first, *_ in alike.values()]


def _last_round(draft: Draft, reading: Reading) -> int | None:
    scored = {number for side in draft.sides.values() for number in side.rounds}
    if max(scored) > MAX_ROUNDS_PLAYED:
        reading.refuse(draft.where, f"A game has at most {MAX_ROUNDS_PLAYED} rounds.")
        return None
    known = scored | {*draft.rounds} | {column.round for column in draft.layout.columns}
    if missing := [number for number in range(1, max(scored)) if number not in known]:
        reading.refuse(draft.where, f"The game that starts here has no round {missing[0]}.")
        return None
    return max(scored)


def _remark_on(draft: Draft, scores: Sequence[_Scores], rounds: int, reading: Reading) -> None:
    for each in scores:
        if blank := [str(n) for n in range(1, rounds + 1) if n not in each.tallies]:
            name = side_name(each.side.names)
            reading.remark(draft.where, f"{name} has no score in round {listed(blank[:8])}.")
    best = max(each.total for each in scores)
    for text in _details(draft, "winner")[-1:]:
        named = [s for s in scores if players_of(s.side.names) & players_of(read_names(text))]
        if named and all(each.total < best for each in named):
            message = f"The winner is given as {quoted(text)}, but the highest total wins."
            reading.remark(draft.where, message)


def _details(draft: Draft, use: str) -> list[str]:
    return list(dict.fromkeys(text for kind, text in draft.details if kind == use))
