"""Where a game stands: totals, openings, the round in hand, and the winner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.game import Game
from rules.scoring import Score, score
from rules.tally import Tally


@dataclass(frozen=True)
class Round:
    """One round of a game, scored.

    Every tuple but `waiting` and `went_out`, which hold indexes, has a place for each side.
    """

    number: int
    tallies: Sequence[Tally | None]
    scores: tuple[Score | None, ...]
    openings: tuple[int | str, ...]
    running_totals: tuple[int, ...]
    waiting: tuple[int, ...]
    went_out: tuple[int, ...]

    @property
    def complete(self) -> bool:
        return not self.waiting

    @property
    def disputed(self) -> bool:
        return len(self.went_out) > 1

    @property
    def begun(self) -> bool:
        return any(tally is not None for tally in self.tallies)


@dataclass(frozen=True)
class Scoreboard:
    rounds: tuple[Round, ...]
    totals: tuple[int, ...]
    # Totals of complete rounds alone: the fair ones to compare while a round is being counted.
    settled_totals: tuple[int, ...]
    # The round to score next; None when the game is finished, or waits only on a dispute.
    current_round: int | None
    next_opening: tuple[int | str, ...] | None
    # The sides that can still win: not those who dropped out.
    contenders: tuple[int, ...]
    finished: bool
    winners: tuple[int, ...]


def score_game(game: Game) -> Scoreboard:
    rounds = tuple(_score_rounds(game))
    totals = rounds[-1].running_totals if rounds else (0,) * len(game.sides)
    settled = tuple(
        sum(_points(round_.scores[side]) for round_ in rounds if round_.complete)
        for side in range(len(game.sides))
    )
    gaps = [round_.number for round_ in rounds if not round_.complete]
    last_complete = max((round_.number for round_ in rounds if round_.complete), default=0)
    at_end = last_complete == len(rounds) and _end_reached(game, len(rounds), totals)

    if game.status is None:
        finished = at_end and not gaps and not any(round_.disputed for round_ in rounds)
    else:
        finished = game.status == "ended"
    if finished:
        contenders = _playing(game, max((r.number for r in rounds if r.begun), default=1))
        winners = highest(totals, contenders)
        return Scoreboard(rounds, totals, settled, None, None, contenders, True, winners)

    current: int | None = last_complete + 1
    if at_end and game.status != "playing":
        current = gaps[0] if gaps else None
    openings = tuple(
        game.profile.opening.need(current or last_complete + 1, total) for total in settled
    )
    contenders = _playing(game, last_complete if at_end else last_complete + 1)
    return Scoreboard(rounds, totals, settled, current, openings, contenders, False, ())


def highest(totals: Sequence[int], among: Sequence[int]) -> tuple[int, ...]:
    best = max((totals[side] for side in among), default=None)
    return tuple(side for side in among if totals[side] == best)


def _score_rounds(game: Game) -> Iterator[Round]:
    running = settled = (0,) * len(game.sides)
    for number, tallies in enumerate(game.rounds, start=1):
        scores = tuple(
            None if tally is None else score(game.profile, tally, number) for tally in tallies
        )
        openings = tuple(game.profile.opening.need(number, total) for total in settled)
        waiting = tuple(
            index
            for index, (side, tally) in enumerate(zip(game.sides, tallies, strict=True))
            if (side.plays(number) if tally is None else tally.partial)
        )
        went_out = tuple(index for index, tally in enumerate(tallies) if tally and tally.went_out)
        running = _add(running, scores)
        if not waiting:
            settled = _add(settled, scores)
        yield Round(number, tallies, scores, openings, running, waiting, went_out)


def _end_reached(game: Game, rounds_played: int, totals: Sequence[int]) -> bool:
    end = game.profile.end
    leaders = highest(totals, _playing(game, rounds_played))
    if not leaders or (len(leaders) > 1 and end.ties == "play_on"):
        return False
    if end.target is not None:
        return totals[leaders[0]] >= end.target
    return end.rounds is not None and rounds_played >= end.rounds


def _playing(game: Game, round_number: int) -> tuple[int, ...]:
    return tuple(index for index, side in enumerate(game.sides) if side.plays(round_number))


def _add(totals: Sequence[int], scores: Sequence[Score | None]) -> tuple[int, ...]:
    return tuple(total + _points(scored) for total, scored in zip(totals, scores, strict=True))


def _points(scored: Score | None) -> int:
    return scored.total if scored else 0
