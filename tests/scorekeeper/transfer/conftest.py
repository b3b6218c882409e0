import datetime

import pytest

import rules
from scorekeeper.clubs.actions import change_attendance, update_attendance
from scorekeeper.clubs.sittings import end_night, set_timer
from scorekeeper.clubs.standings.actions import share_standings, update_standings
from scorekeeper.games import actions, lineup
from scorekeeper.models import Entry
from scorekeeper.store.loading import load_game
from tests.nights import loaded, set_up, start_next, type_totals
from tests.tables import enter, play, start

ODD_NAMES = ("=1+1", "'@home", "Salt & Pepper", "Total", "李_x0041_", "007")


@pytest.fixture
def lived_in(family):
    """A family with one of everything that an export has to keep."""
    ours = rules.preset("partners").changed({"name": "Ours", "books.clean.points": 700})
    house = family.house_rules.create(data=ours.as_dict(), published_as="a-published-secret")
    family.default_rules = house.choice
    family.save()

    first = start(family)
    itemised = {"books": {"clean": 2}, "melded": {"8-K": 9}, "went_out": True, "note": "=Wow"}
    play(first, [itemised, {"base": -300, "count": 355}], [1000, 900], [5, 0], [800, 700])
    enter(first, 2, 1, 950)
    Entry.objects.filter(version=2).update(by_guest=True)
    actions.change_rules(game=first, profile=ours)
    day = datetime.date(2024, 3, 4)
    actions.update_game(game=first, played_on=day, place="-Lake-", note="Pie,\r\n“then” coffee")
    rematch = actions.play_again(game=first)
    play(rematch, [1200, 300], [400, None])

    odd = play(start(family, [ODD_NAMES[:2], *ODD_NAMES[2:]], "smith"), [9000, 200, 300, 400, 500])
    lineup.drop_side(game=odd, side=load_game(odd).sides[0])
    lineup.add_side(game=odd, names=["Łucja"])
    play(odd, [None, 100, 100, 100, 100, 50], [None, 5, None, None, None, None])
    actions.end_game(game=odd, drop_unfinished_rounds=True)
    actions.abandon_game(game=play(start(family, ["Ann", "Cy"]), [100, 200]))
    actions.delete_game(game=play(start(family, ["Bo", "Di"]), [300, 400]))
    start(family, ["Ann", "Di"])
    family.players.create(name="Old Ed", key="old ed", retired=True, is_guest=True)
    return family


@pytest.fixture
def club(family):
    """Last week's night, with a deleted and an erased game; and tonight's, paused."""
    day = family.today() - datetime.timedelta(weeks=1)
    first = set_up(family, 9, played_on=day, game_count=2, name="=Opening night")
    for number in (1, 2):
        start_next(first)
        type_totals(first, number, [3000 * number, 2000], [1500, 4100 + number])
    actions.delete_game(game=loaded(first, 2).tables[0].game)
    loaded(first, 2).tables[1].game.delete()
    end_night(night=first)

    pairs = [["Alice", "Bernie"], ["Carol", "Don"], ["Edna", "Fay"], ["Gus", "李"]]
    night = set_up(family, pairs, format="pairs", minutes=45, warning_minutes=0, sit_out=False)
    edna, fay, gus = (family.players.get(name=name) for name in ("Edna", "Fay", "Gus"))
    update_attendance(night=night, player=edna, keeps_table=7, partner_id=fay.pk)
    playing = start_next(night)
    play(playing.tables[0].game, [1000, 900], [500, 800])
    play(playing.tables[1].game, [700, 600])
    set_timer(night=night, sitting_id=playing.sitting.pk, minutes=12, running=False)
    change_attendance(night=night, went=[gus.pk], walk_ins=[["Ida"]])
    start_next(night)
    set_timer(night=night, sitting_id=night.latest_sitting.pk, minutes=12, running=False)
    night.sittings.filter(number=3).update(swapped=True)
    prizes = {"prizes": "$20", "best_game_prize": "A pie", "night_prizes": "$5, $2"}
    ranking = {"rank_by": "wins", "by_pair": False, "best_nights": 8, "least_nights": 1}
    update_standings(night=night, **ranking, **prizes, night_best_game_prize="Tea")
    share_standings(season=night.season)
    return family
