"""Trying each answer to an open question, to settle it or to show what hangs on it."""

import dataclasses
from collections import Counter
from collections.abc import Callable

from rules.text.words import counted, format_number, listed
from scorekeeper.store.whole_games import PreparedGame, prepare_game
from scorekeeper.transfer.limits import Unreadable
from scorekeeper.transfer.reading import ANSWERS, Outcome, Reading

_GAMES_SHOWN = 3
_WINNERS_SHOWN = 4

Reader = Callable[[Reading], None]


def weigh_answers(read: Reader, reading: Reading) -> None:
    """Reads a file again under each answer to its open questions.

    An answer fits if the file then has no problem and agrees with its own totals. Where all that
    fit give the same games, there is nothing to ask. Otherwise each answer gets an `Outcome`.
    """
    told = reading.choices
    while name := next((name for name in reading.questions if name not in reading.outcomes), ""):
        trials = {answer: _tried(read, reading, name, answer) for answer in ANSWERS[name]}
        games = {
            answer: [prepare_game(game.engine_game) for game in trial.games]
            for answer, trial in trials.items()
            if not _objection(trial)
        }
        scores = {repr([(_described(g), g.points) for g in each]) for each in games.values()}
        # Whether to overrule a sheet's own totals is for nobody but the user to say.
        if name != "totals" and len(scores) == 1:
            vars(reading).update(vars(trials[next(iter(games))]), progress=reading.progress)
            continue
        results = {answer: list(map(_described, each)) for answer, each in games.items()}
        seen = Counter(game for each in results.values() for game in set(each))
        reading.outcomes[name] = {
            answer: Outcome(
                label,
                _objection(trials[answer])
                or _summary(games[answer]) + _caveat(trials[answer], reading),
                sorted(results.get(answer, ()), key=seen.__getitem__)[:_GAMES_SHOWN],
            )
            for answer, label in ANSWERS[name].items()
        }
    reading.choices = told


def _tried(read: Reader, reading: Reading, name: str, answer: str) -> Reading:
    answers = {**reading.choices.answers, name: answer}
    trial = Reading(dataclasses.replace(reading.choices, answers=answers))
    try:
        read(trial)
    except Unreadable as error:
        trial.problems.append(str(error))
    return trial


def _objection(trial: Reading) -> str:
    """Says why a reading does not fit the file, if it doesn't."""
    if trial.problems or "totals" in trial.questions:
        return f"That doesn't fit. {(trial.problems or [trial.questions['totals']])[0]}"
    return "" if trial.games else "That gives no games."


def _summary(games: list[PreparedGame]) -> str:
    wins = Counter(
        side.name
        for game in games
        for side, cache in zip(game.engine_game.sides, game.caches, strict=True)
        if cache["won"]
    )
    if len(games) == 1 or len(wins) == 1:
        return f"{counted(len(games), 'game')}, won by {listed(wins)}."
    winners = [f"{name} ({format_number(won)})" for name, won in wins.most_common(_WINNERS_SHOWN)]
    others = ["others"] * (len(wins) > _WINNERS_SHOWN)
    return f"{counted(len(games), 'game')}, won by {listed(winners + others)}."


def _caveat(trial: Reading, reading: Reading) -> str:
    return " Another question follows." if trial.questions.keys() - reading.questions else ""


def _described(game: PreparedGame) -> str:
    sides = zip(game.engine_game.sides, game.caches, strict=True)
    scores = ", ".join(f"{side.name} {format_number(cache['total'])}" for side, cache in sides)
    day = game.engine_game.date
    return f"{day:%b} {day.day}, {day.year}: {scores}" if day else scores
