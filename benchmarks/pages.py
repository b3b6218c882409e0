"""The board, a save and a poll against bare views, in round 4 of a partners' game."""

import uuid
from collections.abc import Iterator

from django.test import override_settings

import rules
from benchmarks.measurements import Measurement, median_times
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.games.board import entry_url
from scorekeeper.store.whole_games import WholeGame, store_games

RUNS = 300
TALLY = rules.Tally(books={"clean": 2, "dirty": 3}, melded=485, leftover=35)
FORM = {"kind": "itemised", "books.clean": 2, "books.dirty": 3, "melded": 485, "leftover": 35}


def measure() -> Iterator[Measurement]:
    family = create_family(name="Pages")
    sides = [rules.Side(("Ann", "Bo")), rules.Side(("Cy", "Di"))]
    engine_game = rules.Game(rules.preset(rules.default_preset_key()), sides, [[TALLY, TALLY]] * 3)
    game, *to_score = store_games(
        family=family, whole_games=[WholeGame(engine_game) for _ in range(RUNS * 2)]
    )
    forms = iter([entry_url(each, 4, each.sides.all()[0]) for each in to_score])
    board, bare = game.get_absolute_url(), f"/bare/{game.pk}"

    with override_settings(ROOT_URLCONF="benchmarks.bare"):
        request = Visitor(family.invitation).request
        contests = {
            "The board": (2.5, lambda: request(board), lambda: request(f"{bare}/board/")),
            "A save": (
                5,
                lambda: request(next(forms), FORM | {"version": 0, "save_id": uuid.uuid4()}, 302),
                lambda: request(f"{bare}/save/", FORM, 302),
            ),
            "An unchanged poll": (
                2.5,
                lambda: request(f"{board}poll/?version={game.version}", expect=204),
                lambda: request(f"{bare}/poll/", expect=204),
            ),
        }
        for name, (limit, ours, theirs) in contests.items():
            taken, baseline = median_times(ours, theirs, runs=RUNS)
            yield Measurement(f"{name}, against a bare view", taken, "ms", baseline, limit)
