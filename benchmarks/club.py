"""A club night of 25 tables against one table's board, with every table in round 4."""

from collections.abc import Iterator

import rules
from benchmarks.games import TALLY, partners_game
from benchmarks.measurements import Measurement, median_times
from benchmarks.visitor import Visitor
from scorekeeper.clubs.actions import Plan, create_night
from scorekeeper.clubs.drawing import draw_ahead
from scorekeeper.clubs.sittings import start_sitting
from scorekeeper.families.actions import create_family
from scorekeeper.models import Night, Side
from scorekeeper.rounds.actions import save_tally
from scorekeeper.store.whole_games import store_games

TABLES = 25
RUNS = 100


def measure() -> Iterator[Measurement]:
    family = create_family(name="Club")
    profile = rules.preset(rules.default_preset_key())
    plan = Plan("Tuesday night", family.today(), "Winter", profile, game_count=6, minutes=60)
    names = [[f"Player {number}"] for number in range(TABLES * 4)]
    night = create_night(family=family, plan=plan, walk_ins=names)
    draw_ahead(night=night)
    _play_three_rounds(night)
    board = store_games(family=family, whole_games=[partners_game(rounds=3)])[0].get_absolute_url()

    room, organiser, player = (
        night.get_absolute_url(),
        Visitor(family.invitation),
        Visitor(night.code or ""),
    )
    player.request(f"{room}name/", {"player": night.attendances.all()[0].player_id}, 302)
    to_organiser, to_player, baseline = median_times(
        lambda: organiser.request(room),
        lambda: player.request(room),
        lambda: organiser.request(board),
        runs=RUNS,
    )
    for who, taken in (("an organiser", to_organiser), ("a player", to_player)):
        name = f"A night of {TABLES} tables, to {who}, against the board"
        yield Measurement(name, taken, "ms", baseline, 3)


def _play_three_rounds(night: Night) -> None:
    start_sitting(night=night, sitting_id=night.sittings.all()[0].pk)
    for number in (1, 2, 3):
        for side in Side.objects.filter(game__sitting__night=night).select_related("game"):
            save_tally(game=side.game, side_id=side.pk, round_number=number, tally=TALLY, version=0)
