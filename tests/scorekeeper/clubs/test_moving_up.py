"""Winners move up: the draw follows every result, and the ranking follows who played with whom."""

import datetime

import pytest
from django.urls import reverse

from scorekeeper.clubs.actions import change_attendance
from scorekeeper.clubs.standings.report import standings_of
from scorekeeper.games.lineup import drop_side
from scorekeeper.models import Night
from tests.nights import loaded, night_url, phone_of, set_up, start_next, type_totals
from tests.scorekeeper.clubs.pages import form_of, send
from tests.tables import clear, enter, play, text_of


def top_table(night, number=2):
    return set(loaded(night, number).tables[0].players)


def start(phone, night, number=2):
    sent = {"sitting": night.sittings.get(number=number).pk, "open": "leave"}
    return send(phone, night_url(night, "start"), sent)


@pytest.fixture
def night(family, member):
    """Game 1 was scored by phone, the first sides won, and game 2 is drawn."""
    night = set_up(family, 8, format="move_up")
    for table in start_next(night).tables:
        play(table.game, [500, 100], [500, 100])
    send(member, night_url(night, "draw"))
    return night


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_tie_that_is_corrected_to_a_win_moves_the_winners_up(family, member, winner, seed):
    night = set_up(family, 8, format="move_up")
    Night.objects.update(seed=seed)
    top, second = start_next(night).tables
    type_totals(night, 1, [900, 100], [500, 500])
    send(member, night_url(night, "draw"))
    url = night_url(night, "paper", 1)
    page = send(member, url, form_of(member, url) | {f"table-2-{winner}": "600"})
    assert "That changes who moves up. Game 2 is drawn." in page
    assert top_table(night) == {*top.sides[0].players, *second.sides[winner].players}


def test_a_correction_on_a_board_holds_back_the_old_draw(night, member):
    top, second = loaded(night, 1).tables
    phone = phone_of(night, second.players[0])
    enter(second.game, 2, 1, 5000)
    assert "Game 2:" not in text_of(phone.get(night_url(night)))
    page = text_of(member.get(night_url(night)))
    assert "A result has changed since game 2 was drawn" in page
    assert "Draw game 2" in page
    slips = member.get(reverse("printing:night_slips", args=[night.pk]), {"game": 2})
    assert "That game has not been drawn" in text_of(slips)

    assert "The draw has changed" in start(member, night)
    assert night.latest_sitting.number == 1
    assert top_table(night) == {*top.sides[0].players, *second.sides[1].players}
    assert "Game 2 of 3" in start(member, night)


def test_a_score_that_is_cleared_and_typed_again_keeps_the_draw(night, member):
    game, drawn = loaded(night, 1).tables[1].game, loaded(night, 2).sitting
    clear(game, 2, 1)
    assert "until there is a result from table 2" in start(member, night)
    enter(game, 2, 1, 150)
    start(member, night)
    assert night.latest_sitting == drawn


def test_a_start_that_is_taken_back_follows_a_correction_made_since(night, member):
    top, second = loaded(night, 1).tables
    start(member, night)
    enter(second.game, 2, 1, 5000)
    send(member, night_url(night, "take_back_start"), {"sitting": night.latest_sitting.pk})
    assert top_table(night) == {*top.sides[0].players, *second.sides[1].players}


def test_whoever_is_swapped_into_a_winning_seat_moves_up(night, member):
    winner, loser = loaded(night, 1).tables[1].players[:2]
    send(member, night_url(night, "seats", 1), {"chair": [f"{winner.pk}-2-0", f"{loser.pk}-2-1"]})
    assert top_table(night) & {winner, loser} == {loser}


def test_a_draw_stored_by_an_earlier_release_starts_and_follows_paper_totals(night, member):
    top, second = loaded(night, 1).tables
    night.sittings.update(drawn_from=None)
    assert "Start game 2" in text_of(member.get(night_url(night)))
    url = night_url(night, "paper", 1)
    send(member, url, form_of(member, url) | {"table-2-0": "100", "table-2-1": "600"})
    assert top_table(night) == {*top.sides[0].players, *second.sides[1].players}


def test_a_side_that_dropped_out_does_not_move_up_on_its_points(family):
    night = set_up(family, 12, format="move_up", table_size=6)
    top, second = start_next(night).tables
    play(top.game, [300, 200, 100], [300, 200, 100])
    play(second.game, [9000, 200, 100])
    drop_side(game=second.game, side=second.game.sides.all()[0])
    play(second.game, [None, 200, 100])
    assert set(start_next(night).tables[0].players) & set(second.players) == set(
        second.sides[1].players
    )


def ann_wins(night):
    sitting = start_next(night)
    totals = (
        [1000 if "Ann" in side.name else 100 + 5 * n for n, side in enumerate(table.sides)]
        for table in sitting.tables
    )
    type_totals(night, sitting.sitting.number, *totals)


@pytest.mark.parametrize("partner", ["stayed at home", "left after game 1"])
def test_a_player_whose_partners_changed_has_one_total(family, partner):
    others = ["Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    last_week = family.today() - datetime.timedelta(days=7)
    night = set_up(family, [("Ann", "Bo"), *others], format="move_up", played_on=last_week)
    if partner == "stayed at home":
        night = set_up(family, ["Ann", "Ida", *others], format="move_up")
    ann_wins(night)
    if partner == "left after game 1":
        change_attendance(night=night, went=[family.players.get(name="Bo").pk], walk_ins=[["Ida"]])
    ann_wins(night)
    ann_wins(night)
    rows = {row.name: row for row in standings_of(night).rows}
    assert (rows["Ann"].place, rows["Ann"].totals.points, rows["Ann"].totals.wins) == (1, 3000, 3)


def test_a_substitute_leaves_the_pairs_who_move_up_ranked_as_pairs(family):
    night = set_up(family, [("Ann", "Bo"), ("Cy", "Di")], format="move_up")
    ann_wins(night)
    change_attendance(night=night, went=[family.players.get(name="Bo").pk], walk_ins=[["Ida"]])
    ann_wins(night)
    first, second = standings_of(night).rows
    assert (first.name, first.totals.points, second.name) == ("Ann, Bo & Ida", 2000, "Cy & Di")


@pytest.mark.parametrize(("fourth", "is_told"), [("Bo", True), ("Ida", False)])
def test_the_organiser_is_told_that_last_weeks_pair_fixes_all(family, member, fourth, is_told):
    last_week = family.today() - datetime.timedelta(days=7)
    set_up(family, [("Ann", "Bo"), "Cy", "Di"], format="move_up", played_on=last_week)
    night = set_up(family, ["Ann", "Cy", "Di", fourth], format="move_up")
    assert ("everyone keeps one partner" in text_of(member.get(night_url(night)))) is is_told
