"""Whether a game's figures are each round's own, or running totals."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import pvariance

from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.sheets.drafts import Draft, DraftSide
from scorekeeper.transfer.sheets.lines import Mark


def lone_figure(marks: Sequence[Mark]) -> Mark | None:
    """A round's only figure, unless its heading has said that it is a running total."""
    figures = [mark for mark in marks if mark.use != "went-out"]
    return figures[0] if len(figures) == 1 and figures[0].use in ("score", "total") else None


def _series(side: DraftSide) -> dict[int, int]:
    """By round, if nothing beside its figures says whether they are running totals."""
    marks = {number: lone_figure(side.rounds[number]) for number in sorted(side.rounds)}
    values = {number: mark.value for number, mark in marks.items() if mark}
    return values if len(values) == len(marks) > 1 else {}


def _shown_by_totals(draft: Draft) -> bool | None:
    """Whether its totals repeat the last row, add up the rows, or show nothing."""
    shown = set()
    for side in draft.sides.values():
        series = _series(side)
        for after, mark in side.totals if series else ():
            values = [value for number, value in series.items() if number <= after]
            if values and (mark.value == values[-1]) != (mark.value == sum(values)):
                shown.add(mark.value == values[-1])
    return shown.pop() if len(shown) == 1 else None


def which_are_running(drafts: Sequence[Draft], reading: Reading) -> list[bool]:
    if answer := reading.answer("scores"):
        return [answer == "running"] * len(drafts)
    question = "Are these each round's own scores, or running totals?"
    shown = [_shown_by_totals(draft) for draft in drafts]
    habits: dict[str, set[bool]] = defaultdict(set)
    for draft, running in zip(drafts, shown, strict=True):
        if running is not None:
            habits[draft.layout.table.sheet].add(running)
    unsettled: dict[str, list[Draft]] = defaultdict(list)
    for index, draft in enumerate(drafts):
        habit = habits[draft.layout.table.sheet]
        if draft.layout.said_to_run and shown[index] is False and _look_running([draft]):
            reading.ask("scores", draft.where, question)
        elif shown[index] is None and (draft.layout.said_to_run or len(habit) == 1):
            shown[index] = draft.layout.said_to_run or True in habit
        elif shown[index] is None and not draft.layout.said_to_be_rounds:
            unsettled[draft.layout.table.sheet].append(draft)
    for doubtful in filter(_look_running, unsettled.values()):
        reading.ask("scores", doubtful[0].where, question)
    return [bool(running) for running in shown]


def _look_running(drafts: Sequence[Draft]) -> bool:
    """Running totals mostly rise, and their steps are more alike than they are themselves."""
    series = [[*_series(side).values()] for draft in drafts for side in draft.sides.values()]
    rises = [after > before for values in series for before, after in pairwise(values)]
    if len(rises) < 4 or sum(rises) * 2 < len(rises):
        return False
    values = [value for each in series for value in each]
    steps = [after - before for each in series for before, after in pairwise([0, *each])]
    return pvariance(steps) < pvariance(values) or (all(rises) and len(rises) >= 6)
