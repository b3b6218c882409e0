"""Keeps what this release stores, for later ones to open: python -m tests.releases.make VERSION"""

import argparse
import json
import os
import shutil
from pathlib import Path

import django

import scorekeeper


def fill(family):
    """Something of everything. test_releases.py knows the figures."""
    import rules
    from scorekeeper.games import actions, lineup
    from scorekeeper.house_rules.actions import add_rules, choose_default, publish_rules
    from tests.tables import enter, play, start

    ours = rules.preset("partners").changed({"name": "Ours", "cards.laid.8": 5, "end.rounds": 2})
    house = add_rules(family=family, profile=ours)
    publish_rules(house=house)
    choose_default(family=family, choice=house.choice)

    counted = {"books": {"clean": 2, "dirty": 3}, "melded": {"8-K": 40}, "went_out": True}
    won = play(start(family), [counted, 1200], [{"base": -300, "count": 355}, 500])
    enter(won, 1, 1, {"melded": 310, "adjustment": -50, "note": "Misdeal"})
    actions.change_rules(game=won, profile=ours)
    actions.update_game(game=won, played_on=won.played_on, place="The lake", note="=1+1")

    under_way = play(start(family, ("Ann", "Łucja", "李"), "smith-10000"), [1300, 5, -745])
    lineup.drop_side(game=under_way, side=under_way.sides.last())
    lineup.add_side(game=under_way, names=["Ed"])
    enter(under_way, 2, 0, {"bonuses": {"exact_cut": 1}, "partial": True})
    actions.abandon_game(game=play(start(family), [5, 10]))
    actions.delete_game(game=play(start(family), *[[0, 5]] * 4))
    return won, ours


def stored_presets():
    import rules
    from scorekeeper.store.rule_copies import copy_of

    columns = ("digest", "scoring_fingerprint", "game_fingerprint", "data")
    copies = {key: copy_of(rules.preset(key)) for key in rules.preset_keys()}
    return {key: {name: getattr(copy, name) for name in columns} for key, copy in copies.items()}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("version", choices=[scorekeeper.__version__])
    parser.add_argument("--again", action="store_true", help="replaces them, before the release")
    options = parser.parse_args()
    folder = Path(__file__).with_name(options.version)
    if options.again:
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    make(folder)


def make(folder):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.core.management import call_command

    from rules.game_file import dump_game
    from rules.link import fragment
    from rules.rule_file import write_rules
    from scorekeeper.families.actions import create_family
    from scorekeeper.store.database import prepare_database
    from scorekeeper.store.loading import load_game
    from scorekeeper.web.static_files import served
    from tests.releases.club_and_cards import add_night, come_and_play
    from tests.releases.data_folder import in_use
    from tests.releases.later_changes import add_later_changes
    from tests.releases.phone_games import keep_phones

    prepare_database()
    family = create_family(name="Parkers", time_zone="America/Chicago")
    game, profile = fill(family)
    night = add_night(family)
    later, own_rules = add_later_changes(family)
    game.refresh_from_db()
    call_command("backup", folder / "database.sqlite3")
    call_command("export_games", family="Parkers", format="json", output=folder / "export.json")
    (folder / "game.json").write_text(json.dumps(dump_game(load_game(game).engine_game)))
    (folder / "rules.toml").write_text(write_rules(profile), encoding="utf-8")
    (folder / "presets.json").write_text(json.dumps(stored_presets()))
    (folder / "service_worker.txt").write_bytes(served("js/out_of_reach/service_worker.js"))
    with in_use(folder) as (port, held):
        come_and_play(port, held, night)
        held["later"] = later
        held["qr_codes"]["rules in a link"] = f"/scorer/our-rules/#{fragment(own_rules)}"
    keep_phones(folder)


if __name__ == "__main__":
    main()
