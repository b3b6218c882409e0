"""Whether a game's figures are each round's own, or running totals."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.drafts import Draft, DraftSide
from scorekeeper.transfer.spreadsheets.lines import Mark

_QUESTION = "Are these each round's own scores, or running totals?"
# A round's score strays from the table's usual one by about this much of it.
_SPREAD = 0.75
# On the scale of `_odds_of_running`. A wrong guess is worse than a question, so both are below 0.
_WORTH_A_QUESTION = -0.5
_WORTH_A_REMARK = -4
# Two rounds for two sides often climb by chance, so they must look much more like running totals.
_FEW_STEPS = 4
_FEW_STEPS_DISCOUNT = 1.75
# How far the rest of a workbook can sway the odds of one sheet.
_MAX_SWAY = 3


def lone_figure(marks: Sequence[Mark]) -> Mark | None:
    """Returns a round's only figure, unless its heading has said that it is a running total."""
    figures = [mark for mark in marks if mark.use != "went-out"]
    return figures[0] if len(figures) == 1 and figures[0].use in ("score", "total") else None


def _series(side: DraftSide) -> dict[int, int]:
    """Returns a side's figures by round, if nothing beside them says if they are running totals."""
    marks = {number: lone_figure(side.rounds[number]) for number in sorted(side.rounds)}
    values = {number: mark.value for number, mark in marks.items() if mark}
    return values if len(values) == len(marks) > 1 else {}


def _shown_by_totals(draft: Draft) -> bool | None:
    """Tells whether a game's totals repeat the last row, add up the rows, or show nothing."""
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
    shown = [_shown_by_totals(draft) for draft in drafts]
    habits: dict[str, set[bool]] = defaultdict(set)
    for draft, running in zip(drafts, shown, strict=True):
        if running is not None:
            habits[draft.layout.table.sheet].add(running)
    unsettled: dict[str, list[Draft]] = defaultdict(list)
    for index, draft in enumerate(drafts):
        habit = habits[draft.layout.table.sheet]
        if draft.layout.said_to_run and shown[index] is False:
            if _odds_of_running([draft]) > _WORTH_A_QUESTION:
                reading.ask("scores", draft.where, _QUESTION)
        elif shown[index] is None and (draft.layout.said_to_run or len(habit) == 1):
            shown[index] = draft.layout.said_to_run or True in habit
        elif (
            shown[index] is None
            and not draft.layout.said_to_be_rounds
            and any(map(_series, draft.sides.values()))
        ):
            unsettled[draft.layout.table.sheet].append(draft)
    _doubt(list(unsettled.values()), reading)
    return [bool(running) for running in shown]


def _doubt(sheets: Sequence[Sequence[Draft]], reading: Reading) -> None:
    """Asks or remarks where figures may be running totals.

    A family tends to keep all its sheets one way, so each is judged with the others in mind.
    """
    alone = [_odds_of_running(drafts) for drafts in sheets]
    together = sum(map(_sway, alone))
    for (first, *_), own in zip(sheets, alone, strict=True):
        odds = own + _sway(together - _sway(own))
        if odds > _WORTH_A_QUESTION:
            reading.ask("scores", first.where, _QUESTION)
        elif odds > _WORTH_A_REMARK:
            message = "Taken for each round's own scores. Check that they aren't running totals."
            reading.remark(first.where, message)


def _sway(odds: float) -> float:
    return max(-_MAX_SWAY, min(odds, _MAX_SWAY))


def _odds_of_running(drafts: Sequence[Draft]) -> float:
    """Returns the log odds that the steps between figures, and not the figures, are the scores."""
    series = [[*_series(side).values()] for draft in drafts for side in draft.sides.values()]
    values = [value for each in series for value in each]
    steps = [after - before for each in series for before, after in pairwise([0, *each])]
    rises = [after > before for each in series for before, after in pairwise(each)]
    if not any(rises):
        return -math.inf
    if all(rises) and len(rises) >= 6:
        return math.inf
    odds = _likeness_to_scores(steps) - _likeness_to_scores(values)
    return odds - _FEW_STEPS_DISCOUNT if len(rises) < _FEW_STEPS else odds


def _likeness_to_scores(figures: Sequence[int]) -> float:
    """Returns the figures' log likelihood on a bell curve around the best-fitting usual score."""
    total, squares = sum(figures), sum(each**2 for each in figures)
    usual = 2 * squares / (total + math.sqrt(total**2 + 4 * squares * len(figures) * _SPREAD**2))
    misses = sum((each / usual - 1) ** 2 for each in figures) / (2 * _SPREAD**2)
    return -misses - len(figures) * math.log(usual)
