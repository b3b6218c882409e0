"""The room, starting games, swapping seats, the timer and totals from paper."""

import datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

import rules
from scorekeeper.clubs.actions import change_attendance
from scorekeeper.clubs.room import Room, room_stamp
from scorekeeper.clubs.standings.report import standings_of
from scorekeeper.games.actions import abandon_game, delete_game
from scorekeeper.games.lineup import drop_side, reseat
from scorekeeper.models import Game, Night
from scorekeeper.players.actions import update_player
from scorekeeper.store.changes import Refused
from tests.nights import loaded, night_url, phone_of, set_up, start_next, type_totals
from tests.scorekeeper.clubs.pages import form_of, seating, seats_match_places, send
from tests.tables import clear, enter, play, scoreboard, text_of


@pytest.fixture
def night(family):
    """Nine players, with game 1 started at two tables."""
    night = set_up(family, 9, minutes=45)
    start_next(night)
    return night


def chair(table, position):
    return f"{table.players[position].pk}-{table.number}-{position}"


def totals(night, number=1):
    return [[side.total for side in table.sides] for table in loaded(night, number).tables]


def test_the_room_says_how_far_each_table_is(family, member):
    night = set_up(family, 32)
    tables = start_next(night).tables
    games = [table.game for table in tables]
    phone_of(night, tables[0].players[0])
    play(games[1], [5, 5], [5, None])
    enter(games[1], 2, 1, {"books": {"clean": 1}, "partial": True})
    play(games[2], [5, 5], [5, 1200])
    play(games[3], [5, 5], [{"total": 5, "went_out": True}] * 2)
    abandon_game(game=games[4])
    delete_game(game=games[5])
    play(games[6], [5, 5])
    send(member, reverse("clubs:on_paper", args=[games[6].pk]))
    assert [line.status for line in Room(night).lines] == [
        *("Round 1", "Round 2", "✓ Done", "To settle"),
        *("Abandoned", "Deleted", "On paper", "On paper"),
    ]
    clear(games[2], 2, 1)
    assert Room(night).lines[2].status == "Round 2"


def test_the_room_takes_as_many_queries_for_25_tables_as_for_2(family, member):
    def queries(players):
        night = set_up(family, players, game_count=2)
        sitting = start_next(night)
        play(sitting.tables[0].game, [5, 5])
        phones = (member, phone_of(night, sitting.tables[0].players[0]))
        with CaptureQueriesContext(connection) as asked:
            assert [phone.get(night_url(night)).status_code for phone in phones] == [200, 200]
        return len(asked)

    assert queries(101) == queries(9)


def test_a_poll_is_a_204_until_anything_on_the_page_changes(night, member):
    table, url = loaded(night, 1).tables[0], night_url(night, "poll")
    for change in (
        lambda: enter(table.game, 1, 0, 5),
        lambda: phone_of(night, table.players[0]),
        lambda: update_player(
            player=loaded(night, 1).out[0], name="Zed", retired=False, is_occasional=False
        ),
        lambda: start_next(night),
    ):
        stamp = {"stamp": room_stamp(Night.objects.get())}
        assert member.get(url, stamp).status_code == 204
        change()
        assert member.get(url, stamp).status_code == 200


def test_starting_asks_about_open_tables_and_starts_one_game_however_often_it_is_sent(
    night, member
):
    first, second = (table.game for table in loaded(night, 1).tables)
    play(first, [500, 100], [70, None])
    start = {"sitting": night.sittings.get(number=2).pk}
    assert "Game 1: tables 1, 2." in send(member, night_url(night, "start"), start)
    assert night.latest_sitting.number == 1
    for _ in range(2):
        assert "Game 2 of 3" in send(member, night_url(night, "start"), start | {"open": "end"})
    assert (scoreboard(first).winners, scoreboard(first).totals) == ((0,), (500, 100))
    assert not scoreboard(second).finished
    assert night.family.games.count() == 4
    assert "A table of game 1 has no result" in text_of(member.get(night_url(night)))

    stale = {"sitting": night.sittings.get(number=3).pk, "open": "leave"}
    send(member, night_url(night, "draw"), {"seed": night.seed})
    assert "The draw has changed" in send(member, night_url(night, "start"), stale)


def test_a_start_is_taken_back_only_at_once_and_with_no_score(night, member):
    url, before = night_url(night, "take_back_start"), seating(night, 1)
    sent = {"sitting": night.latest_sitting.pk}
    assert "Start game 1" in send(member, url, sent)
    assert (night.family.games.count(), seating(night, 1)) == (0, before)
    enter(start_next(night).tables[0].game, 1, 0, 5)
    assert "can't be taken back" in send(member, url, sent)
    sent = {"sitting": start_next(night).sitting.pk}
    night.sittings.filter(number=2).update(started_at=timezone.now() - datetime.timedelta(hours=1))
    assert "can't be taken back" in send(member, url, sent)


def test_a_night_that_ends_early_can_be_taken_up_again(night, member):
    assert "Night over" in send(member, night_url(night, "end"), {"open": "leave"})
    assert [(each.number, each.time_left) for each in night.sittings.all()] == [(1, None)]
    assert "Games 2 and 3 are drawn" in send(member, night_url(night, "reopen"))


@pytest.mark.parametrize("number", [1, 2], ids=["started", "to come"])
def test_any_two_seats_swap_once(night, member, number):
    url, sitting = night_url(night, "seats", number), loaded(night, number)
    one, two = sitting.tables
    if one.game:
        play(one.game, [500, 100])
    for chairs in (
        [chair(one, 0), chair(two, 1)],
        [chair(one, 1), chair(one, 2)],
        [chair(two, 3), sitting.out[0].pk],
    ):
        assert "have changed places" in send(member, url, {"chair": chairs})
        assert "The seats have changed" in send(member, url, {"chair": chairs})
    assert "Tick two names" in send(member, url, {"chair": [chair(one, 3)]})

    (a, b, c, d), (e, f, g, h), after = one.players, two.players, loaded(night, number)
    assert [table.players for table in after.tables] == [[f, c, b, d], [e, a, g, *sitting.out]]
    assert after.out == [h]
    assert seats_match_places(night)
    assert totals(night, number)[0] == ([500, 100] if one.game else [0, 0])


def test_late_arrivals_step_in_or_make_a_table_and_going_home_is_not_sitting_out(night, member):
    url, first = night_url(night, "seats", 1), loaded(night, 1)
    leaver = first.tables[0].players[0]
    change_attendance(night=night, went=[leaver.pk], walk_ins=[["W"], ["X"], ["Y"], ["Z"]])
    send(member, url, {"chair": [chair(first.tables[0], 0), first.out[0].pk]})
    assert not first.sitting.places.filter(player=leaver).exists()
    late = list(night.family.players.filter(name__in="WXYZ").values_list("pk", flat=True))
    assert "They have a table" in send(member, url, {"chair": late, "new_table": ""})
    assert "The seats have changed" in send(member, url, {"chair": late, "new_table": ""})
    assert set().union(*seating(night, 1)[3]) == set("WXYZ")
    assert seats_match_places(night)


def test_the_timer_pauses_runs_on_and_tells_the_boards(night, member):
    url, game = night_url(night, "timer"), loaded(night, 1).tables[0].game
    sent = {"sitting": night.latest_sitting.pk}
    assert 44 * 60 < night.latest_sitting.time_left.seconds <= 45 * 60
    for _ in range(2):
        assert "Paused" in send(member, url, sent | {"pause": ""})
    held = night.latest_sitting.time_left
    assert night.latest_sitting.time_left == held
    send(member, url, sent)
    assert held - datetime.timedelta(seconds=30) < night.latest_sitting.time_left < held
    send(member, url, sent | {"minutes": 5})
    assert 4 * 60 < night.latest_sitting.time_left.seconds <= 5 * 60
    assert member.get(f"{game.get_absolute_url()}poll/?version={game.version}").status_code == 200
    send(member, url, sent | {"minutes": 0})
    assert night.latest_sitting.time_left is None
    start_next(night)
    assert "no longer being played" in send(member, url, sent | {"minutes": 5})


def test_paper_totals_are_saved_corrected_and_never_half_read(night, member):
    url = night_url(night, "paper", 1)
    opened = form_of(member, url)
    page = member.post(url, opened | {"table-1-0": "4,500", "table-2-0": "x", "table-2-1": "1"})
    assert "Table 1 needs a total for every side" in text_of(page)
    assert 'value="4,500"' in page.text
    assert totals(night) == [[0, 0], [0, 0]]

    typed = opened | {"table-1-0": "4,500", "table-1-1": "−120"}
    assert "1 table saved" in send(member, url, typed)
    assert "saved" not in send(member, url, typed)
    # Another organiser's page, opened before, leaves table 1 alone.
    send(member, url, opened | {"table-2-0": "0", "table-2-1": "10+5"})
    assert totals(night) == [[4500, -120], [0, 15]]
    clash = member.post(url, opened | {"table-1-0": "1", "table-1-1": "2"})
    assert "Table 1 has just changed" in text_of(clash)

    start_next(night)
    send(member, url, form_of(member, url) | {"table-1-1": "5000"})
    table = loaded(night, 1).tables[0]
    assert [(side.total, side.won) for side in table.sides] == [(4500, False), (5000, True)]
    assert table.has_result and table.game.totals_only


def test_paper_totals_stand_in_for_a_phones_rounds_which_can_come_back(night, member):
    url, game = night_url(night, "paper", 1), loaded(night, 1).tables[0].game
    opened = form_of(member, url)
    play(game, [500, 100], [70, None])
    assert "has just changed" in send(member, url, opened | {"table-1-0": 1, "table-1-1": 2})
    type_totals(night, 1, [900, 950])
    type_totals(night, 1, [900, 990])
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((900, 990), (1,))
    send(member, url, form_of(member, url) | {"table-1-0": "", "table-1-1": ""})
    assert (scoreboard(game).totals, scoreboard(game).current_round) == ((570, 100), 2)


def test_a_tables_own_pages_put_nobody_at_two_tables(night, member):
    one, two = loaded(night, 1).tables
    game, sides = one.game, list(one.game.sides.all())
    names = [[player.name for player in side.players] for side in one.sides]
    for players in (
        {sides[0].pk: [names[0][0], two.players[0].name]},
        {sides[0].pk: names[1], sides[1].pk: names[0]},
    ):
        with pytest.raises(Refused, match="use Swap seats"):
            reseat(game=game, players=players)
    url = reverse("games:table", args=[game.pk])
    assert "use Swap seats" in send(member, url, {"names": "Zed & " + two.players[0].name})
    reseat(game=game, players={}, starter=one.players[2].name)
    play(game, [5, 1], [5, 1])
    assert "a table of a club night" in send(member, reverse("games:play_again", args=[game.pk]))
    assert (night.family.games.count(), seats_match_places(night)) == (2, True)


def test_a_tables_options_offer_only_the_changes_that_it_takes(night, member):
    table = loaded(night, 1).tables[0]
    url = reverse("games:table", args=[table.game.pk])
    page = member.get(url).text
    assert 'type="text"' not in page
    assert night_url(night, "seats", 1) in page
    send(member, url, form_of(member, url) | {"starter": table.players[2].name})
    assert Game.objects.get(pk=table.game.pk).first_seat == 2


def test_a_side_that_left_gets_its_rounds_back_when_the_totals_are_emptied(family):
    night = set_up(family, 3, format="singles", sit_out=False, profile=rules.preset("partners"))
    game = start_next(night).tables[0].game
    play(game, [10, 20, 30], [100, 200, 300])
    drop_side(game=game, side=game.sides.all()[2])
    before = list(game.sides.values_list("total", "last_round"))
    assert before == [(110, None), (220, None), (330, 2)]
    type_totals(night, 1, [500, 600, 330])
    type_totals(night, 1, None)
    assert list(game.sides.values_list("total", "last_round")) == before


def test_swaps_outlast_a_latecomer_but_not_a_fresh_draw(night, member):
    one, two = loaded(night, 3).tables
    send(member, night_url(night, "seats", 3), {"chair": [chair(one, 0), chair(two, 0)]})
    url = night_url(night, "who_came")
    assert "swapped" not in send(member, url, {"walk_ins": "Xan\nZed"})
    assert [loaded(night, 3).table_of(table.players[0]).number for table in (one, two)] == [2, 1]
    assert "You swapped seats in game 3" in text_of(member.get(night_url(night, "menu")))
    page = send(member, url, {"walk_ins": "Yul", "afresh": night.seed})
    assert page.count("swapped") == page.count("swapped in game 3 went with its old draw") == 1


def test_going_back_to_a_new_night_points_to_the_one_that_is_set_up(night, member):
    url = reverse("clubs:new_night", args=[night.family_id])
    assert "is set up already. This page makes another" in text_of(member.get(url))
    again = form_of(member, url) | {"uid": night.uid, "walk_ins": "Al, Bo, Cy, Di"}
    assert "This night was set up already" in send(member, url, again)
    send(member, night_url(night, "end"), {"open": "leave"})
    assert "set up already" not in text_of(member.get(url))


def test_corrected_totals_change_who_moves_up_until_the_next_game_starts(family, member):
    night = set_up(family, 8, format="move_up")
    top, second = start_next(night).tables
    type_totals(night, 1, [900, 100], [900, 100])
    send(member, night_url(night, "draw"))
    url, drawn = night_url(night, "paper", 1), loaded(night, 2).sitting
    send(member, url, form_of(member, url) | {"table-2-0": "950"})
    assert loaded(night, 2).sitting == drawn
    page = send(member, url, form_of(member, url) | {"table-2-1": "1000"})
    assert "That changes who moves up. Game 2 is drawn." in page
    winners = {*top.sides[0].players, *second.sides[1].players}
    assert set(start_next(night).tables[0].players) == winners
    assert "moves up" not in send(member, url, form_of(member, url) | {"table-2-1": "10"})


@pytest.mark.parametrize("undone", [False, True])
def test_giving_a_seat_to_a_late_arrival_is_sitting_out(family, member, undone):
    night = set_up(family, 4)
    [table] = start_next(night).tables
    giver, url = table.players[0], night_url(night, "seats", 1)
    change_attendance(night=night, walk_ins=[["Zed"]])
    zed = family.players.get(name="Zed")
    send(member, url, {"chair": [chair(table, 0), zed.pk]})
    if undone:
        send(member, url, {"chair": [f"{zed.pk}-1-0", giver.pk]})
    type_totals(night, 1, [3000, 1000])
    points = {row.name: row.totals.points for row in standings_of(night).rows}
    assert (points.get(giver.name), points.get("Zed")) == ((3000, None) if undone else (2000, 3000))
    assert seats_match_places(night)
