"""Stores games that release 1.0.0 got wrong, and some like them that it got right.

Run it with a checkout of that release as the current folder and on PYTHONPATH.
"""

import os
from pathlib import Path

import django


def fill(family):
    from scorekeeper.games.records import GameRecord, store_games

    import rules
    from scorekeeper.games import actions, table_changes
    from scorekeeper.rounds.actions import restore_entry
    from tests.tables import enter, play, start

    def clear(game, number, side):
        side_id = game.sides.all()[side].pk
        restore_entry(game=game, side_id=side_id, round_number=number, to=0, version=1)

    def three(*rounds):
        return play(start(family, ("Ann", "Bob", "Cy"), "smith"), *rounds)

    dropped = three([900, 500, 300])
    table_changes.drop_side(game=dropped, side=dropped.sides.first())
    actions.end_game(game=dropped)

    cut = {"bonuses": {"exact_cut": 1}, "partial": True}
    dropped_with_a_cut = three([900, 500, 300], [0, 0, 0], [0, 0, 0], [cut, 0, 0])
    table_changes.drop_side(game=dropped_with_a_cut, side=dropped_with_a_cut.sides.first())
    enter(dropped_with_a_cut, 4, 0, 100)

    cleared_after_the_end = three([900, 500, 300])
    actions.end_game(game=cleared_after_the_end)
    clear(cleared_after_the_end, 1, 0)

    cleared_before_the_end = three([900, 500, 300])
    clear(cleared_before_the_end, 1, 0)
    actions.end_game(game=cleared_before_the_end)

    last_round_left_out = three([900, 500, 300], [None, 800, None])
    actions.end_game(game=last_round_left_out, drop_unfinished_rounds=True)

    def from_paper(*rounds):
        sides = [rules.Side(("Ann",)), rules.Side(("Bob",))]
        tallies = [[points and rules.Tally(total=points) for points in row] for row in rounds]
        game = rules.Game(rules.preset("smith"), sides, tallies, "ended")
        return store_games(family=family, records=[GameRecord(game)])[0]

    clear(from_paper([900, 500]), 1, 0)
    from_paper([900, 500], [100, None])


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.core.management import call_command

    from scorekeeper.families.actions import create_family

    here = Path(__file__).parent
    call_command("migrate", verbosity=0)
    fill(create_family(name="Parkers", time_zone="America/Chicago"))
    call_command("backup", here / "database.sqlite3")
    call_command("export_games", family="Parkers", format="json", output=here / "family.json")


if __name__ == "__main__":
    main()
