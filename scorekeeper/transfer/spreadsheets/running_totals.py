"""Whether a game's figures are each round's own, or running totals."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, groupby, pairwise

from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.lines import Mark
from scorekeeper.transfer.spreadsheets.unscored_games import Draft, DraftSide

_QUESTION = "Are these each round's own scores, or running totals?"
# The standard deviation of a round's score, as a share of the usual score.
_SPREAD = 0.75
# On the scale of `_odds_of_running`. A wrong guess is worse than a question, so this is below 0.
_WORTH_A_QUESTION = -2.5
_LIKELY = 2.5
# Running totals that fall twice in one game seldom fall by more than this.
_WORST_ROUND = -1000
_STEPS_IN_A_GAME = 12
# About the least that the side which goes out can score: two books, their cards and the bonus.
_GOING_OUT = 1000
# Totals that run on over three games or more end at well over this many times their start.
_GROWTH = 2.5
# Two rounds for two sides often climb by chance, so they must look much more like running totals.
_FEW_STEPS = 4
_FEW_STEPS_DISCOUNT = 2.75


def lone_figure(marks: Sequence[Mark]) -> Mark | None:
    """Returns a round's only figure, unless its heading has said that it is a running total."""
    figures = [mark for mark in marks if mark.use != "went-out"]
    return figures[0] if len(figures) == 1 and figures[0].use in ("score", "total") else None


def _series(side: DraftSide) -> dict[int, int]:
    """Returns a side's figures by round, or nothing unless each round has just one."""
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


def undo_running_games(drafts: Sequence[Draft], reading: Reading) -> None:
    """Takes apart totals that run on from one whole game to the next, or asks if they do."""
    series: dict[object, list[tuple[Draft, list[Mark], Mark]]] = defaultdict(list)
    for draft in drafts:
        for key, side in draft.sides.items() if draft.totals_only else ():
            if mark := lone_figure(side.rounds.get(1, ())):
                series[id(draft.layout), key].append((draft, side.rounds[1], mark))
    figures = [[mark.value for *_, mark in each] for each in series.values() if len(each) > 2]
    grown = sum(each[-1] - _GROWTH * each[0] for each in figures) > 0
    if grown and _odds_of_running(figures) > 0 and not reading.answer("scores"):
        reading.ask("scores", next(d.where for d in drafts if d.totals_only), _QUESTION)
        # Running totals are rounds, unless the user says otherwise.
        reading.questions.pop("rows", None)
    # In a file with rounds too, the answer is about those.
    if reading.answer("scores") == "running" and all(draft.totals_only for draft in drafts):
        for (*_, before), (_, marks, mark) in chain.from_iterable(map(pairwise, series.values())):
            marks[marks.index(mark)] = mark._replace(value=mark.value - before.value)


def which_are_running(drafts: Sequence[Draft], reading: Reading) -> list[bool]:
    if answer := reading.answer("scores"):
        return [answer == "running"] * len(drafts)
    running: list[bool] = []
    unsettled: list[list[Draft]] = []
    for _, same_sheet in groupby(drafts, key=lambda draft: draft.layout.table.sheet):
        sheet = [(draft, _shown_by_totals(draft)) for draft in same_sheet]
        habit = {shown for _, shown in sheet} - {None}
        for draft, shown in sheet:
            said = draft.layout.said_to_run
            if said and shown is False and _could_be_running([draft]):
                reading.ask("scores", draft.where, _QUESTION)
            running.append(said or habit == {True} if shown is None else shown)
        silent = (d for d, shown in sheet if shown is None and len(habit) != 1)
        unsettled.append([d for d in silent if not d.layout.says_which and any(_all_series([d]))])
    # Sheets are judged together, as a family has one habit. One alone needs stronger signs.
    every = [draft for each in unsettled for draft in each]
    likely = [each for each in unsettled if _odds_of_running(_all_series(each)) > _LIKELY]
    if likely or _could_be_running(every):
        reading.ask("scores", (likely or [every])[0][0].where, _QUESTION)
    return running


def _could_be_running(drafts: Sequence[Draft]) -> bool:
    """True if the steps between the figures would do for rounds' scores, losses and all."""
    series = _all_series(drafts)
    longer = [each for each in series if len(each) > 2]
    steps = [after - before for each in longer for before, after in pairwise(each)]
    falls = [step for step in steps if step < 0]
    are_losses = len(falls) <= 1 or min(falls) >= _WORST_ROUND
    is_possible = _FEW_STEPS <= len(steps) <= _STEPS_IN_A_GAME and are_losses
    ends_ahead = sum(each[-1] for each in longer) > 0
    if len(steps) >= _FEW_STEPS and all(map(_each_round_has_a_winner, drafts)):
        return True
    return (is_possible and ends_ahead) or _odds_of_running(series) > _WORTH_A_QUESTION


def _each_round_has_a_winner(draft: Draft) -> bool:
    """True if in each round some side's figure rises by enough to have gone out."""
    rises = defaultdict(list)
    for figures in map(_series, draft.sides.values()):
        for before, after in pairwise(figures):
            rises[after].append(figures[after] - figures[before])
    return all(max(each) >= _GOING_OUT for each in rises.values())


def _all_series(drafts: Sequence[Draft]) -> list[list[int]]:
    return [[*_series(side).values()] for draft in drafts for side in draft.sides.values()]


def _odds_of_running(series: list[list[int]]) -> float:
    """Returns the log odds that the steps between figures, and not the figures, are the scores."""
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
