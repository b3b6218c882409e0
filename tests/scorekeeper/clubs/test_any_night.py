"""Random nights of every kind: whatever the organiser does, everyone has one place in each game."""

import random
from contextlib import suppress

import pytest

from scorekeeper.clubs import actions, drawing, sittings
from scorekeeper.clubs.room import Room
from scorekeeper.clubs.tables import Chair, swap_seats
from scorekeeper.models import Night
from scorekeeper.store.changes import Refused
from tests.nights import loaded, set_up, type_totals
from tests.scorekeeper.clubs.pages import seats_match_places


def act(night, chance):
    ids = list(night.attendances.order_by("pk").values_list("player", flat=True))
    one, other = chance.sample(ids, 2)
    latest, to_come = night.latest_sitting, night.sittings.filter(started_at=None).first()
    match chance.choice(["come", "go", "keep", "swap", "table", "start", "start", "back"]):
        case "come":
            walk_ins = [[f"Late {chance.randrange(99)}"]]
            actions.change_attendance(night=night, came=[one], walk_ins=walk_ins)
        case "go":
            actions.change_attendance(night=night, went=[one])
        case "keep":
            player, table = night.family.players.get(pk=one), chance.randint(1, 4)
            actions.update_attendance(
                night=night, player=player, keeps_table=table, partner_id=other
            )
        case "swap" if sitting := latest or to_come:
            at = {place.player_id: (place.table, place.position) for place in sitting.places.all()}
            chairs = [Chair(each, *at.get(each, (None, 0))) for each in (one, other)]
            swap_seats(night=night, sitting=sitting, one=chairs[0], other=chairs[1])
        case "table" if latest:
            seated = latest.places.exclude(table=None).values_list("player", flat=True)
            drawing.add_table(night=night, sitting=latest, players=sorted(set(ids) - set(seated)))
        case "start" if to_come:
            sittings.start_sitting(night=night, sitting_id=to_come.pk)
            if chance.random() < 0.8:
                tables = loaded(night, to_come.number).tables
                totals = ([chance.randint(0, 3) for _ in table.sides] for table in tables)
                type_totals(night, to_come.number, *totals)
        case "back" if latest:
            sittings.take_back_start(night=night, sitting_id=latest.pk)


@pytest.mark.parametrize("seed", range(8))
def test_any_night(family, seed):
    chance = random.Random(seed)
    plan = {"format": Night.Format.values[seed % 4], "sit_out": seed % 8 < 4}
    plan["table_size"], plan["side_size"] = chance.choice([(4, 2), (4, 2), (6, 2), (6, 3)])
    night = set_up(family, chance.randint(7, 15), **plan)
    for _ in range(12):
        with suppress(Refused):
            act(night, chance)
        with suppress(Refused):
            drawing.draw_ahead(night=night)
        assert seats_match_places(night)
        here = set(night.attendances.filter(left=False).values_list("player", flat=True))
        for sitting in night.sittings.filter(started_at=None):
            assert set(sitting.places.values_list("player", flat=True)) == here
        assert all(len(line.sides) > 1 for line in Room(night).lines)
