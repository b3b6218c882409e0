"""The computer players' strength in whole games, and the time that they take to move.

    python -m benchmarks.strength [GAMES]

Each deal is played from both sides. No weight was tuned on these seeds.
"""

import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product

import rules
from benchmarks.measurements import Measurement
from benchmarks.plain_player import PlainPlayer
from rules import play

KEY = "partners"
SIDES = [[0, 2], [1, 3]]
PLAIN = "plain"
FIRST_SEED = 1_000_000


def measure() -> Iterator[Measurement]:
    """Times the expert, over two rounds of each preset that can be dealt."""
    moves: list[float] = []
    turns: list[float] = []
    for key, seed in product(rules.preset_keys(), range(2)):
        if play.refusal(rules.preset(key), 4):
            continue
        deal, turn = play.deal(rules.preset(key), SIDES, seed=seed), 0.0
        while (seat := deal.turn) is not None:
            start = time.perf_counter()
            deal.push(play.suggest(deal.view(seat), "expert").move)
            moves.append((time.perf_counter() - start) * 1000)
            turn += moves[-1]
            if deal.turn != seat:
                turns.append(turn)
                turn = 0
    yield Measurement("The expert's median move", statistics.median(moves), "ms", limit=5)
    slow = statistics.quantiles(turns, n=100)[-1]
    yield Measurement("99 of its turns in 100, within", slow, "ms", limit=100)


def wins_game(level: str, other: str, seed: int, side: int) -> bool:
    profile, totals = rules.preset(KEY), [0, 0]
    players = [_player(level if each == side else other) for each in range(2)]
    for number in range(1, (profile.end.rounds or 0) + 1):
        first = play.first_seat(profile, number, 4)
        deal = play.deal(profile, SIDES, number, totals, first, seed)
        while (seat := deal.turn) is not None:
            deal.push(players[seat % 2](deal.view(seat)))
        scores = [rules.score(profile, tally, number).total for tally in deal.tallies()]
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
    return totals[side] > totals[1 - side]


def _player(level: str) -> Callable[[play.View], play.Move | str]:
    if level == PLAIN:
        return lambda view: PlainPlayer().move(view.as_dict())
    return lambda view: play.suggest(view, level).move


def main(games: int) -> None:
    matches = [("expert", PLAIN, games)]
    matches += [(higher, lower, games // 5) for lower, higher in pairwise(play.LEVELS)]
    with ProcessPoolExecutor() as pool:
        for level, other, count in matches:
            deals = product(range(FIRST_SEED, FIRST_SEED + count // 2), range(2))
            played = [pool.submit(wins_game, level, other, seed, side) for seed, side in deals]
            wins = sum(game.result() for game in played)
            print(f"| {level} | {other} | {len(played):,} | {wins / len(played):.1%} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
