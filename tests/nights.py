"""Setting up club nights, and coming to them."""

from django.urls import reverse

import rules
from scorekeeper.clubs.actions import Plan, create_night
from scorekeeper.clubs.drawing import draw_ahead
from scorekeeper.clubs.forms.nights import with_rounds
from scorekeeper.clubs.paper import PaperTotals, save_totals
from scorekeeper.clubs.sittings import start_sitting
from scorekeeper.store.nights import load_sittings
from tests.tables import join

NAMES = [
    "Alice",
    "Bernie",
    "Carol",
    "Don",
    "Edna",
    "Fay",
    "Gus",
    "Hal",
    "Ida",
    "Jon",
    "Kit",
    "Lou",
    "Max",
    "Ned",
    "Ola",
    "Pat",
    "Queenie",
    "Ray",
]


def set_up(family, players=8, **plan):
    """A drawn night of three games of two rounds. `players` is a count, or names and pairs."""
    if isinstance(players, int):
        players = [*NAMES, *(f"Player {n}" for n in range(players))][:players]
    usual = {
        "name": "Tuesday night",
        "played_on": family.today(),
        "season": "Winter",
        "profile": with_rounds(rules.preset("partners"), 2),
        "game_count": 3,
    }
    walk_ins = [[each] if isinstance(each, str) else each for each in players]
    night = create_night(family=family, plan=Plan(**usual | plan), walk_ins=walk_ins)
    draw_ahead(night=night)
    return night


def start_next(night):
    """Starts the next game, and returns it loaded."""
    draw_ahead(night=night)
    sitting = night.sittings.filter(started_at=None).first()
    start_sitting(night=night, sitting_id=sitting.pk)
    return loaded(night, sitting.number)


def loaded(night, number):
    return load_sittings(night.sittings.filter(number=number))[0]


def type_totals(night, number, *totals):
    """Gives paper totals to the first tables of that game."""
    sitting = loaded(night, number)
    tables = [
        PaperTotals(table.number, table.game.updated_at.isoformat(), each)
        for table, each in zip(sitting.tables, totals, strict=False)
    ]
    save_totals(night=night, sitting=sitting.sitting, tables=tables)


def night_url(night, name="night", *args):
    return reverse(f"clubs:{name}", args=[night.pk, *args])


def phone_of(night, player):
    """A phone that came by the night's code, and tapped a name."""
    phone = join(night.code)
    phone.post(night_url(night, "name"), {"player": player.pk})
    return phone
