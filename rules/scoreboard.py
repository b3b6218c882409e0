"""Where a game stands: totals, openings, the round in hand, and the winner."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.game import Game, is_whole
from rules.scoring import Score, score
from rules.tally import Tally


@dataclass(frozen=True)
class Round:
    """One round of a game, scored.

    `waiting`, `went_out` and `play_off` hold sides' indexes. The others have one item a side.
    """

    number: int
    tallies: Sequence[Tally | None]
    scores: tuple[Score | None, ...]
    # As the table is told them. `Opening.need` has the bare figure.
    openings: tuple[int | str, ...]
    running_totals: tuple[int, ...]
    waiting: tuple[int, ...]
    went_out: tuple[int, ...]
    # In a play-off, the tied sides. Only their tallies are here.
    play_off: tuple[int, ...] = ()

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
    # The sides that can still win: not those who dropped out, or are left out of a play-off.
    contenders: tuple[int, ...]
    finished: bool
    winners: tuple[int, ...]


def score_game(game: Game) -> Scoreboard:
    """Scores the game to its end, and then each play-off round for as long as there is a tie."""
    first = game.play_off_from
    if first is None or game.status == "abandoned":
        return _score_to_the_end(game)
    scoreboard = _score_to_the_end(replace(game, rounds=game.rounds[: first - 1]))
    if scoreboard.current_round == first:
        # A correction has put the end further off, so these are rounds like any other.
        return _score_to_the_end(game)
    for tallies in game.rounds[first - 1 :]:
        if len(scoreboard.winners) > 1:
            scoreboard = _play_off(game, scoreboard, tallies)
    return scoreboard


def highest(totals: Sequence[int], among: Sequence[int]) -> tuple[int, ...]:
    best = max((totals[side] for side in among), default=None)
    return tuple(side for side in among if totals[side] == best)


def _score_to_the_end(game: Game) -> Scoreboard:
    rounds: list[Round] = []
    for tallies in game.rounds:
        rounds.append(_score_round(game, rounds, tallies))
    last_begun = max((round_.number for round_ in rounds if round_.begun), default=1)
    last_complete = max((round_.number for round_ in rounds if round_.complete), default=0)

    if game.status == "ended":
        awaited = (
            round_.number
            for round_ in rounds
            if any(round_.number in (game.sides[side].ended_with or ()) for side in round_.waiting)
        )
        current = next(awaited, None)
        return _scoreboard(game, rounds, _contenders(game, last_begun), current, current is None)
    if game.status != "playing" and last_complete == len(rounds) and _end_reached(game, rounds):
        gap = next((round_.number for round_ in rounds if not round_.complete), None)
        finished = not (game.status or gap or any(round_.disputed for round_ in rounds))
        return _scoreboard(game, rounds, _contenders(game, last_begun), gap, finished)
    current = last_complete + 1
    return _scoreboard(game, rounds, _contenders(game, current), current, False)


def _play_off(game: Game, before: Scoreboard, tallies: Sequence[Tally | None]) -> Scoreboard:
    tied = before.winners
    counting = [tally if side in tied else None for side, tally in enumerate(tallies)]
    round_ = _score_round(game, before.rounds, counting, tied)
    current = None if round_.complete else round_.number
    finished = round_.complete and not round_.disputed
    return _scoreboard(game, [*before.rounds, round_], tied, current, finished)


def _scoreboard(
    game: Game,
    rounds: Sequence[Round],
    contenders: tuple[int, ...],
    current: int | None,
    finished: bool,
) -> Scoreboard:
    totals = _totals(game, rounds)
    settled = tuple(
        sum(_points(round_.scores[side]) for round_ in rounds if round_.complete)
        for side in range(len(game.sides))
    )
    openings = None if finished else _openings(game, rounds[: current - 1] if current else rounds)
    winners = highest(totals, contenders) if finished else ()
    return Scoreboard(
        tuple(rounds), totals, settled, current, openings, contenders, finished, winners
    )


def _score_round(
    game: Game,
    earlier: Sequence[Round],
    tallies: Sequence[Tally | None],
    play_off: tuple[int, ...] = (),
) -> Round:
    number = len(earlier) + 1
    scores = tuple(score(game.profile, tally, number) if tally else None for tally in tallies)
    playing = play_off or [index for index, side in enumerate(game.sides) if side.plays(number)]
    waiting = tuple(side for side in playing if not is_whole(tallies[side]))
    went_out = tuple(side for side, tally in enumerate(tallies) if tally and tally.went_out)
    running = _add(_totals(game, earlier), scores)
    openings = _openings(game, earlier)
    return Round(number, tallies, scores, openings, running, waiting, went_out, play_off)


def _openings(game: Game, earlier: Sequence[Round]) -> tuple[int | str, ...]:
    """Returns what each side needs in the round after these, going by its own whole scores."""
    totals = [
        sum(_points(round_.scores[side]) for round_ in earlier if is_whole(round_.tallies[side]))
        for side in range(len(game.sides))
    ]
    opening = game.profile.opening
    return tuple(opening.worded(opening.need(len(earlier) + 1, total)) for total in totals)


def _end_reached(game: Game, rounds: Sequence[Round]) -> bool:
    end, totals = game.profile.end, _totals(game, rounds)
    leaders = highest(totals, _contenders(game, len(rounds)))
    if not leaders or (len(leaders) > 1 and end.ties == "play_on"):
        return False
    if end.target is not None:
        return totals[leaders[0]] >= end.target
    return end.rounds is not None and len(rounds) >= end.rounds


def _contenders(game: Game, round_number: int) -> tuple[int, ...]:
    """Lists the sides that stayed to the last, less any that had yet to join in this round."""
    stays = [math.inf if side.last_round is None else side.last_round for side in game.sides]
    stayed = tuple(side for side, until in enumerate(stays) if until == max(stays))
    return tuple(side for side in stayed if game.sides[side].first_round <= round_number) or stayed


def _totals(game: Game, rounds: Sequence[Round]) -> tuple[int, ...]:
    return rounds[-1].running_totals if rounds else (0,) * len(game.sides)


def _add(totals: Sequence[int], scores: Sequence[Score | None]) -> tuple[int, ...]:
    return tuple(total + _points(scored) for total, scored in zip(totals, scores, strict=True))


def _points(scored: Score | None) -> int:
    return scored.total if scored else 0
