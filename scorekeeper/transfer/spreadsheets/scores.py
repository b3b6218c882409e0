"""From a game's figures to its scores: running totals are taken apart, and totals are checked."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import rules
from rules.game_file import MAX_ROUNDS_PLAYED
from rules.text.sums import MAX_NUMBER
from rules.text.words import format_number, listed, quoted, side_name
from scorekeeper.transfer.cells import is_blank, read_names
from scorekeeper.transfer.labels import PARTS
from scorekeeper.transfer.reading import FoundGame, Reading
from scorekeeper.transfer.spreadsheets.dates import calendar_for, date_of
from scorekeeper.transfer.spreadsheets.layouts import Layout
from scorekeeper.transfer.spreadsheets.lines import Mark
from scorekeeper.transfer.spreadsheets.running_totals import (
    lone_figure,
    undo_running_games,
    which_are_running,
)
from scorekeeper.transfer.spreadsheets.unscored_games import Draft, DraftSide, players_of

# The sum of each column over the games so far, which is what a grand total says.
Sums = dict[tuple[int, int], int]
_WHOLE = ("score", "total", "running")


def add_games(drafts: Sequence[Draft], reading: Reading) -> None:
    drafts = [draft for draft in drafts if _has_two_sides(draft, reading)]
    undo_running_games(drafts, reading)
    calendar = calendar_for(drafts, reading)
    sums: Sums = defaultdict(int)
    for draft, running in zip(drafts, which_are_running(drafts, reading), strict=True):
        if (last_round := _last_round(draft, reading)) is None:
            continue
        sides = [side for side in draft.sides.values() if side.rounds]
        scores = [_Scores(draft, side, running, reading) for side in sides]
        for each in scores:
            each.check_totals(sums)
        rounds = [[each.tallies.get(n) for each in scores] for n in range(1, last_round + 1)]
        _look_over(draft, scores, last_round, reading)
        date, notes = date_of(draft, calendar, reading), _details(draft, "note")
        if date is None and draft.date and not is_blank(draft.date.text):
            notes.insert(0, draft.date.text)
        engine_game = rules.Game(
            reading.profile, [rules.Side(side.names) for side in sides], rounds, "ended", date
        )
        known, place = reading.rules_known, "".join(_details(draft, "place")[:1])
        reading.add(
            FoundGame(engine_game, draft.where, known, draft.totals_only, place, "\n".join(notes))
        )
        # Free them, or a big file's figures would be in memory twice.
        draft.sides.clear()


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
        # The figures that a total of their column may add up, each with its round.
        self.counted: list[tuple[int, Mark]] = []
        self.total, self.table = 0, draft.layout.table
        # On a paper sheet, each round's written total is the row under its parts.
        under = dict(reversed(side.totals)) if reading.answer("totals") == "written" else {}
        for number, marks in sorted(side.rounds.items()):
            paper = len(under) == len(side.rounds) and all(m.use in PARTS for m in marks)
            total = [under[number]._replace(use="total")] if paper and number in under else []
            self._score(number, marks + total)

    def _score(self, number: int, marks: list[Mark]) -> None:
        # The round's own score, or else its total, or else its running total.
        written = next((mark for use in _WHOLE for mark in marks if mark.use == use), None)
        parts = self._parts(marks, written)
        points = sum(mark.value for mark in parts)
        if written and not parts:
            points, parts = written.value - self.total * self._runs_on(written, marks), [written]
        if abs(points) > MAX_NUMBER:
            message = f"{format_number(points)} is too big for a round."
            self.reading.refuse(self._where(marks[0]), message)
        if not parts or abs(points) > MAX_NUMBER:
            return
        self.total += points
        for mark in marks:
            if mark in parts or mark.use == "went-out":
                self.table.use(mark.row, mark.column)
            elif mark.use in _WHOLE:
                right = [self.total] if mark.use == "running" else [points, self.total]
                # Beside a whole game's score, another figure may be the season's.
                if mark.value in right or not self.draft.totals_only or written not in parts:
                    self._check(mark, right)
        # A row that was left out of its round is no part of its column's total either.
        self.counted += [(number, m) for m in marks if m in parts or m.column != parts[0].column]
        uses = [mark.use for mark in parts]
        base = next((mark.value for mark in parts if mark.use == "base"), None)
        went_out = any(mark.use == "went-out" for mark in marks)
        self.points[number] = points
        self.tallies[number] = plain_tally(points, base if "count" in uses else None, went_out)
        if uses in (["base"], ["count"]) and not written:
            message = f"This {uses[0]} has no {'base' if base is None else 'count'} beside it."
            self.reading.remark(self._where(parts[0]), message)

    def _runs_on(self, written: Mark, marks: list[Mark]) -> bool:
        """True if a round's written figure is a running total."""
        if written.use == "total" and (parts := [m.value for m in marks if m.use in PARTS]):
            return abs(written.value - sum(parts) - self.total) < abs(written.value - sum(parts))
        return written.use == "running" or (self.running and lone_figure(marks) is written)

    def _parts(self, marks: list[Mark], written: Mark | None) -> list[Mark]:
        """Picks the figures that add up to a round, or none if its written score stands alone."""
        parts = [mark for mark in marks if mark.use in PARTS]
        points = sum(mark.value for mark in parts)
        if not parts or not written or points == written.value:
            return parts
        if written.use == "score" and not {"base", "count"} <= {mark.use for mark in parts}:
            # A bonus beside a score may be in it already.
            column = next(c for c in self.draft.layout.columns if c.index == parts[0].column)
            heading = column.text if column.use in PARTS else "the round's parts"
            moot = not (points or self.reading.answer("extras"))
            added = moot or column.chosen or self.reading.adds(self._where(parts[0]), heading)
            return [written, *parts] if added else []
        overruled = self.reading.answer("totals") == "written"
        return [] if overruled and self.total + points != written.value else parts

    def check_totals(self, sums: Sums) -> None:
        layout, rounds = id(self.draft.layout), self.side.rounds
        for _, mark in self.counted:
            sums[layout, mark.column] += mark.value
            sums[-layout, mark.column] += mark.value
        for after, mark in self.side.totals:
            if mark.use == "went-out" or (after == MAX_ROUNDS_PLAYED and mark.use in PARTS):
                continue
            so_far = sum(points for number, points in self.points.items() if number <= after)
            column = sum(m.value for n, m in self.counted if n <= after and m.column == mark.column)
            right = [so_far, column, sums[layout, mark.column], sums[-layout, mark.column]]
            if any(each.use in PARTS for each in rounds.get(after, ())):
                # It is the round's total or the game's: a dispute names the nearer.
                points = self.points.get(after, 0)
                right[:1] = sorted((so_far, points), key=lambda each: abs(mark.value - each))
            self._check(mark, right)
            # A footer that sums a whole column takes in the totals above it too.
            sums[-layout, mark.column] += mark.value

    def _check(self, mark: Mark, right: Sequence[int]) -> None:
        if mark.value in right:
            self.table.use(mark.row, mark.column)
        else:
            whose = f"{side_name(self.side.names)}'s scores make it"
            dispute(mark, right[0], whose, self.draft.layout, self.reading)

    def _where(self, mark: Mark) -> str:
        return self.draft.layout.where(mark.row, mark.column)


def dispute(mark: Mark, right: int, source: str, layout: Layout, reading: Reading) -> None:
    """Asks about a written total that the reading does not agree with."""
    place = layout.where(mark.row, mark.column)
    message = f"This says {format_number(mark.value)}, but {source} {format_number(right)}."
    layout.table.use(mark.row, mark.column)
    if reading.ask("totals", place, message) == "written":
        reading.refuse(place, message)
    elif reading.answer("totals") or len(reading.remarks) < 1000:
        reading.remark(place, message)


def _has_two_sides(draft: Draft, reading: Reading) -> bool:
    sides = draft.sides.values()
    totals = [total for side in sides for total in side.totals]
    once = len({after for after, _ in totals}) == 1 and any(mark.value for _, mark in totals)
    if once and not any(side.rounds for side in sides):
        # Among games with rounds, only this one's totals were kept.
        draft.totals_only, draft.rounds = True, [1]
        for side in sides:
            side.rounds, side.totals = {1: [side.totals[0][1]]} if side.totals else {}, []
    scored = [side for side in sides if side.rounds]
    for side in sides:
        if not side.rounds and (total := next((m for _, m in side.totals if m.value), None)):
            place = draft.layout.where(total.row, total.column)
            if draft.layout.sides[0].names and len(side.totals) < max(len(s.totals) for s in sides):
                # The grand total of somebody who sat out the last game.
                continue
            reading.refuse(place, f"{side_name(side.names)} has a total here, but no rounds.")
        elif scored and not side.rounds and not draft.layout.sides[0].names:
            reading.remark(draft.where, f"{side_name(side.names)} has no scores, and is left out.")
    if len(scored) == 1:
        message = f"Only {side_name(scored[0].names)} has a score here, and a game takes two sides."
        reading.refuse(draft.where, message + draft.layout.odd_game)
    return len(scored) > 1


def _last_round(draft: Draft, reading: Reading) -> int | None:
    scored = {number for side in draft.sides.values() for number in side.rounds}
    if max(scored) > MAX_ROUNDS_PLAYED:
        reading.refuse(draft.where, f"A game has at most {MAX_ROUNDS_PLAYED} rounds.")
        return None
    known = scored | {*draft.rounds} | {column.round for column in draft.layout.columns}
    if missing := [number for number in range(1, max(scored)) if number not in known]:
        message = f"The game that starts here has no round {missing[0]}."
        reading.refuse(draft.where, message + draft.layout.odd_game)
        return None
    return max(scored)


def _look_over(draft: Draft, scores: Sequence[_Scores], rounds: int, reading: Reading) -> None:
    """Remarks on blank scores, and asks about a winner whom the scores don't bear out."""
    for each in scores:
        if blank := [str(n) for n in range(1, rounds + 1) if n not in each.tallies]:
            name = side_name(each.side.names)
            reading.remark(draft.where, f"{name} has no score in round {listed(blank[:8])}.")
    best = max(each.total for each in scores)
    winners = _details(draft, "winner")
    # Several different ones are the rounds' winners.
    for text in winners if len(winners) == 1 else ():
        named = [s for s in scores if players_of(s.side.names) & players_of(read_names(text))]
        if named and all(each.total < best for each in named):
            message = (
                f"The winner is given as {quoted(text)}, but another side's total is higher. "
                "If the scores are wrong, mend the file and send it again."
            )
            for column in draft.layout.by_use["winner"][:1]:
                answers = {"ignore": "Go by the scores: the highest total wins"}
                reading.ask_about(column.handle, draft.where, message, answers)


def _details(draft: Draft, use: str) -> list[str]:
    return list(dict.fromkeys(text for kind, text in draft.details if kind == use))
