"""The computer players' strength in whole games, and the time that they take to move.

    python -m benchmarks.strength [GAMES]

Each deal is played from both sides. No weight was tuned on these seeds.
"""

import importlib
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path

import rules
from benchmarks.measurements import Measurement
from benchmarks.plain_player import PlainPlayer
from rules import play

KEY = "partners"
SIDES = [[0, 2], [1, 3]]
PLAIN, RELEASED = "plain", "1.1.0's expert"
COMMIT = "3269e55"
FIRST_SEED = 2_000_000


def measure() -> Iterator[Measurement]:
    """Times the expert's CPU, over two rounds of each preset that can be dealt."""
    moves: list[float] = []
    turns: list[float] = []
    for key, seed in product(rules.preset_keys(), range(2)):
        if play.refusal(rules.preset(key), 4):
            continue
        deal, turn = play.deal(rules.preset(key), SIDES, seed=seed), 0.0
        while (seat := deal.turn) is not None:
            start = time.process_time()
            deal.push(play.suggest(deal.view(seat), "expert").move)
            moves.append((time.process_time() - start) * 1000)
            turn += moves[-1]
            if deal.turn != seat:
                turns.append(turn)
                turn = 0
    yield Measurement("The expert's median move", statistics.median(moves), "ms", limit=5)
    slow = statistics.quantiles(turns, n=100)[-1]
    yield Measurement("99 of its turns in 100, within", slow, "ms", limit=100)


def install_release(folder: Path) -> None:
    """Takes the release's engine from git, to be imported beside ours as `released`."""
    archive = folder / "release.zip"
    command = ["git", "archive", "--prefix=released/", "-o", str(archive), f"{COMMIT}:rules"]
    subprocess.run(command, cwd=Path(__file__).parent.parent, check=True)
    shutil.unpack_archive(archive, folder)
    for file in folder.rglob("*.py"):
        source = re.sub(r"(?m)^from rules\b", "from released", file.read_text("utf-8"))
        file.write_text(source, "utf-8")
    sys.path.append(str(folder))


def wins_game(level: str, other: str, seed: int, side: int) -> bool:
    profile, totals = rules.preset(KEY), [0, 0]
    players = [level if each == side else other for each in range(2)]
    for number in range(1, (profile.end.rounds or 0) + 1):
        deal = play.deal(profile, SIDES, number, totals, play.first_seat(profile, number, 4), seed)
        _play_round(deal, players)
        scores = [rules.score(profile, tally, number).total for tally in deal.tallies()]
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
    return totals[side] > totals[1 - side]


def _play_round(deal: play.Deal, players: list[str]) -> None:
    """Plays a round out. The release follows it in its own engine, move by move."""
    released = importlib.import_module("released.play")
    its_deal = released.load(deal.as_dict()) if RELEASED in players else None
    while (seat := deal.turn) is not None:
        player = players[seat % 2]
        if its_deal and player == RELEASED:
            move = str(released.suggest(its_deal.view(seat), "expert").move)
        elif player == PLAIN:
            move = PlainPlayer().move(deal.view(seat).as_dict())
        else:
            move = str(play.suggest(deal.view(seat), player).move)
        deal.push(move)
        if its_deal:
            its_deal.push(move)


def main(games: int) -> None:
    matches = [("expert", RELEASED, games), ("expert", PLAIN, games // 5)]
    matches += [(higher, lower, games // 5) for lower, higher in pairwise(play.LEVELS)]
    with tempfile.TemporaryDirectory() as folder:
        install_release(Path(folder))
        for level, other, count in matches:
            deals = product(range(FIRST_SEED, FIRST_SEED + count // 2), range(2))
            wins = [wins_game(level, other, seed, side) for seed, side in deals]
            share = sum(wins) / len(wins)
            print(f"| {level} | {other} | {len(wins):,} | {share:.1%} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
