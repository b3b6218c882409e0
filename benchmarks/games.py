"""Games for the benchmarks to store."""

import rules
from scorekeeper.store.whole_games import WholeGame

TALLY = rules.Tally(books={"clean": 2, "dirty": 3}, melded=485, leftover=35)


def partners_game(rounds: int) -> WholeGame:
    sides = [rules.Side(("Ann", "Bo")), rules.Side(("Cy", "Di"))]
    profile = rules.preset(rules.default_preset_key())
    return WholeGame(rules.Game(profile, sides, [[TALLY, TALLY]] * rounds))
