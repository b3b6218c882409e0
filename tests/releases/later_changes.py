"""What releases after 1.1.0 store: own rules, changed nights, former names and imports to undo.

test_later_changes.py knows the figures.
"""

import tempfile
from pathlib import Path

from django.core.management import call_command

import rules
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.clubs.actions import change_attendance, delete_night, update_attendance
from scorekeeper.clubs.forms.nights import with_rounds
from scorekeeper.clubs.sittings import take_back_start
from scorekeeper.clubs.tables import Chair, swap_seats
from scorekeeper.house_rules.actions import add_rules, write_down
from scorekeeper.players.actions import update_player
from tests.nights import loaded, set_up, start_next, type_totals
from tests.tables import play, start

OWN_PAGE = "Grandma Núñez’s rules <b>\n\nWhoever spills the lemonade shuffles."
RULING = "Grandpa may look through the pile."
NEW_SETTINGS = {
    "table.jokers_per_deck": 3,
    "deal.hand": [11, 13],
    "opening.wilds_count": False,
    "opening.whole_hand": True,
    "melds.black_threes": "whole_book",
    "going_out.floating": True,
}
SHEET = "Date,Ann,Gramps,The pot\n{},3000,{},7500"


def add_later_changes(family):
    """Returns the addresses that the tests need, and the family's own rules."""
    game = add_own_rules(family)
    add_imports(family)
    update_player(
        player=family.players.get(name="Gramps"), name="Grandpa", retired=False, is_occasional=False
    )
    addresses = {
        "own rules": game.get_absolute_url(),
        "undo": f"/families/{family.pk}/import/{family.imports.latest('pk').pk}/undo/",
        "erased table": add_changed_nights(family),
    }
    return addresses, game.profile


def add_own_rules(family):
    """A game by the family's own page, with melds counted card by card and a ruling."""
    lake = rules.preset("partners").changed({"name": "Lake", "own_page": OWN_PAGE} | NEW_SETTINGS)
    add_rules(family=family, profile=lake)
    counted = {"books": {"clean": 1, "dirty": 1}, "melded": {"K": 7, "9": 6, "joker": 1, "5": 3}}
    game = play(start(family, ("Ann", "Gramps"), lake), [counted, {"leftover": {"A": 2}}])
    write_down(family=family, source=RulesSource(lake, {}, game=game), text=RULING)
    game.refresh_from_db()
    return game


def add_imports(family):
    """A sheet with a column that was labelled by hand, and a second that corrects its game."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "old.csv")
        for total, answer in ((2000, "--column=The pot=ignore"), (2500, "--same-day=replace")):
            file.write_text(SHEET.format("2020-05-01", total))
            call_command("import_games", file, "--family", family.name, answer)


def add_changed_nights(family):
    """Night 2 climbs, and people came, swapped and were kept apart. Night 3 has been deleted.

    Returns the address of a table at night 2's second game, whose start was taken back.
    """
    rising = with_rounds(rules.preset("partners").changed({"going_out.points": [100, 200]}), 1)
    night = set_up(family, season="Spring", profile=rising, climbs=True, format="move_up")
    one, other = (table.players[0] for table in loaded(night, 1).tables)
    update_attendance(
        night=night, player=one, keeps_table=None, partner_id=None, apart_from_id=other.pk
    )
    first = start_next(night)
    change_attendance(night=night, walk_ins=[["Zed"]])
    seated = Chair(first.tables[0].players[0].pk, 1, 0)
    late = Chair(family.players.get(name="Zed").pk, None, 0)
    swap_seats(night=night, sitting=first.sitting, one=seated, other=late)
    type_totals(night, 1, (900, 100), (600, 500))
    second = start_next(night)
    take_back_start(night=night, sitting_id=second.sitting.pk)

    on_cards = set_up(family, 9, name="Card night", season="Spring", card_players=9, card_games=4)
    start_next(on_cards)
    type_totals(on_cards, 1, (700, 200), (400, 300))
    change_attendance(night=on_cards, went=[loaded(on_cards, 2).tables[0].players[0].pk])
    delete_night(night=on_cards)
    return second.tables[0].game.get_absolute_url()
