from unittest.mock import Mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.clubs.standings import summaries
from scorekeeper.clubs.standings.report import standings_of
from scorekeeper.clubs.standings.television import screens
from scorekeeper.games.actions import abandon_game, delete_game
from scorekeeper.models import Attendance, Game
from scorekeeper.players.actions import merge_players
from scorekeeper.store.changes import rebuild_caches
from tests.nights import set_up, start_next, type_totals
from tests.scorekeeper.clubs.standings.results import add_crowd, add_game, add_night
from tests.tables import add_player, enter, play, start


def points(scope):
    return {row.name: row.totals.points for row in standings_of(scope).rows}


def test_a_nights_rows_prizes_and_best_game(night):
    found = standings_of(night)
    assert [
        (r.place, r.name, r.figure, r.second_figure, r.prize, r.remark) for r in found.rows
    ] == [
        (1, "Bo", "6,000", "3", "$20", "Played 2, sat out 1 (+2,000)"),
        (2, "Ed", "5,400", "1.5", "$10", "Played 2, sat out 1 (+1,800)"),
        (3, "Di", "2,400", "1.5", "", "Played 2, sat out 1 (+800)"),
        (4, "Ann", "2,200", "2", "", ""),
        (5, "Cy", "2,000", "0", "", ""),
    ]
    assert [(game.name, game.points) for game in found.best_games] == [("Bo & Ed", 3000)]


def test_corrections_follow_and_only_finished_games_count(night):
    first, second, third = Game.objects.order_by("pk")
    assert points(night)["Cy"] == points(night.season)["Cy"] == 2000
    enter(first, 1, 1, 9000)
    assert points(night)["Cy"] == points(night.season)["Cy"] == 10_100
    delete_game(game=second)
    abandon_game(game=third)
    assert points(night) == {"Cy": 9000, "Di": 9000, "Ed": 5000, "Ann": 1000, "Bo": 1000}


def test_a_result_reads_only_its_own_night_again(night, family, monkeypatch):
    later = add_night(night.season, 10)
    [game] = add_game(later, {"Ann Fay": 100, "Bo Cy": -50})
    assert points(night.season)["Ann"] == 2300
    read = Mock(wraps=summaries.read_results)
    monkeypatch.setattr(summaries, "read_results", read)
    enter(game, 1, 0, 700)
    assert points(night.season)["Ann"] == 2900
    read.assert_called_once_with({later.pk})


def test_after_a_restart_a_season_reads_only_the_nights_that_have_changed(night, monkeypatch):
    later = add_night(night.season, 10)
    [game] = add_game(later, {"Ann Fay": 100, "Bo Cy": -50})
    assert points(night.season)["Ann"] == 2300
    summaries.stored_summaries.cache_clear()
    read = Mock(wraps=summaries.read_results)
    monkeypatch.setattr(summaries, "read_results", read)
    enter(game, 1, 0, 700)
    assert points(night.season)["Ann"] == 2900
    read.assert_called_once_with({later.pk})


def test_a_season_follows_what_changes_no_score(night, family):
    [game] = add_game(add_night(night.season, 10), {"Ann Fay": 100, "Bo Cy": -50}, out=["Gus"])
    Attendance.objects.create(night=game.sitting.night, player=family.players.get(name="Gus"))
    game.sides.filter(total=100).update(total=150)
    assert (points(night.season)["Fay"], points(night.season)["Gus"]) == (150, 50)
    merge_players(player=family.players.get(name="Gus"), into=add_player(family=family, name="G"))
    assert points(night.season)["G"] == 50
    rebuild_caches(family)
    assert points(night.season)["Fay"] == 100
    delete_game(game=game)
    assert "Fay" not in points(night.season)


def test_a_season_has_only_its_own_nights(night, family):
    add_game(add_night(night.season, 10), {"Ann Fay": 100, "Bo Cy": -50})
    add_game(add_night(family.seasons.create(name="Summer"), 17), {"Ann": 7, "Bo": 8})
    play(start(family), *[[5, 6]] * 4)
    expected = {"Bo": 5950, "Ed": 5400, "Di": 2400, "Ann": 2300, "Cy": 1950, "Fay": 100}
    assert points(night.season) == expected


def test_an_occasional_player_has_a_place_on_the_night_alone(night, family):
    family.players.filter(name="Bo").update(is_guest=True)
    assert standings_of(night).rows[0].name == "Bo"
    season = standings_of(night.season)
    assert [(row.place, row.name) for row in season.rows[::4]] == [(1, "Ed"), (None, "Bo")]
    assert season.notes[-1].startswith("Occasional players")


def test_a_night_of_fixed_pairs_is_by_pair(family):
    night = add_night(family.seasons.create(name="Spring"), format="pairs")
    add_game(night, {"Bo Ann": 300, "Cy Di": 200})
    add_game(night, {"Cy Di": 50, "Ann Bo": 20})
    assert points(night) == {"Ann & Bo": 320, "Cy & Di": 250}
    assert points(night.season) == {"Ann": 320, "Bo": 320, "Cy": 250, "Di": 250}


def test_a_pair_keeps_its_total_when_a_substitute_comes_in(family):
    night = add_night(family.seasons.create(name="Spring"), format="pairs", prizes="$20, $10")
    add_game(night, {"Ann Bo": 500, "Cy Di": 400})
    add_game(night, {"Ann Zed": 500, "Cy Di": 400})
    add_game(night, {"Zed Ann": 500, "Cy Di": 400})
    assert [(row.name, row.totals.points, row.prize) for row in standings_of(night).rows] == [
        ("Ann, Bo & Zed", 1500, "$20"),
        ("Cy & Di", 1200, "$10"),
    ]


def test_two_players_whose_partners_left_each_keep_a_total(family):
    night = add_night(family.seasons.create(name="Spring"), format="pairs")
    add_game(night, {"Ann Bo": 500, "Cy Di": 400}, out=["Ed", "Flo"])
    add_game(night, {"Ann Cy": 300, "Ed Flo": 100})
    assert points(night) == {"Ann & Bo": 800, "Cy & Di": 700, "Ed & Flo": 200}


def test_a_bigger_season_takes_no_more_queries(night):
    def queries():
        summaries.stored_summaries.cache_clear()
        with CaptureQueriesContext(connection) as made:
            standings_of(night.season), standings_of(night)
        return len(made)

    add_crowd(add_night(night.season, 17), 4)
    at_first = queries()
    add_crowd(night, 40)
    add_crowd(add_night(night.season, 10), 40)
    assert queries() == at_first


@pytest.mark.parametrize(
    ("players", "lines"),
    [(0, []), (8, [[8]]), (13, [[7, 6]]), (28, [[10, 10, 8]]), (100, [[17] * 3, [17, 17, 15]])],
)
def test_a_television_shows_everyone(players, lines):
    pages = screens(range(players), by_pair=False).pages
    assert [[len(column) for column in page] for page in pages] == lines
    assert [row for page in pages for column in page for row in column] == list(range(players))


def test_a_drawn_night_counts_paper_totals_and_the_player_who_sits_out(family):
    night = set_up(family, 9)
    first = start_next(night)
    type_totals(night, 1, [4000, 1000])
    found = standings_of(night)
    winners, losers = ({p.name for p in side.players} for side in first.tables[0].sides)
    expected = dict.fromkeys(winners, 4000) | dict.fromkeys(losers, 1000)
    assert points(night) == expected | {first.out[0].name: 2500}
    assert found.tables_playing == 1

    abandon_game(game=first.tables[1].game)
    assert standings_of(night).tables_playing == 0
    assert standings_of(night).version != found.version


def test_pairs_who_move_up_together_are_ranked_together(family):
    night = set_up(family, [("Ann", "Bo"), ("Cy", "Di")], format="move_up")
    start_next(night)
    type_totals(night, 1, [700, 700])
    assert [(row.place, row.name) for row in standings_of(night).rows] == [
        (1, "Ann & Bo"),
        (1, "Cy & Di"),
    ]


def test_a_long_word_in_a_name_leaves_the_podium_standing(family):
    night = add_night(family.seasons.create(name="Spring"))
    add_game(night, {"Wolfeschlegelstein": 900, "Al": 100})
    steps = [[row.name for row in step] for step in standings_of(night).podium]
    assert steps == [["Wolfeschlegelstein"], ["Al"]]
