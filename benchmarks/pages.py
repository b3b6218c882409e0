"""The board, a save and a poll against bare views, in round 4 of a partners' game."""

from collections.abc import Iterator

from django.test import override_settings

import rules
from benchmarks.measurements import Measurement, median_times
from benchmarks.phone_requests import FORM, HEADERS, SAVE_HEADERS, first_save, poll_url
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.store.whole_games import WholeGame, store_games

RUNS, WARM_UP = 300, 3
TALLY = rules.Tally(books={"clean": 2, "dirty": 3}, melded=485, leftover=35)


def partners_game(rounds: int) -> WholeGame:
    sides = [rules.Side(("Ann", "Bo")), rules.Side(("Cy", "Di"))]
    profile = rules.preset(rules.default_preset_key())
    return WholeGame(rules.Game(profile, sides, [[TALLY, TALLY]] * rounds))


def measure() -> Iterator[Measurement]:
    family = create_family(name="Pages")
    whole_games = [partners_game(rounds=3) for _ in range(1 + WARM_UP + RUNS)]
    game, *to_score = store_games(family=family, whole_games=whole_games)
    saves = iter([first_save(each, 4, each.sides.all()[0]) for each in to_score])
    board, bare = game.get_absolute_url(), f"/bare/{game.pk}"

    with override_settings(ROOT_URLCONF="benchmarks.bare"):
        request = Visitor(family.invitation).request
        contests = {
            "The board, uncompressed": (
                lambda: request(board),
                lambda: request(f"{bare}/board/"),
            ),
            "The board, gzipped": (
                lambda: request(board, headers=HEADERS),
                lambda: request(f"{bare}/board/"),
            ),
            "A save": (
                lambda: request(*next(saves), headers=SAVE_HEADERS),
                lambda: request(f"{bare}/save/", FORM, 302),
            ),
            "An unchanged poll": (
                lambda: request(poll_url(board, game.version), expect=204, headers=HEADERS),
                lambda: request(f"{bare}/poll/", expect=204),
            ),
        }
        for name, (ours, theirs) in contests.items():
            taken, baseline = median_times(ours, theirs, runs=RUNS, warm_up=WARM_UP)
            yield Measurement(f"{name}, against a bare view", taken, "ms", baseline)
