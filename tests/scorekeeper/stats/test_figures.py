"""Every expected figure here is worked out from the games in histories.py, apart from the code."""

import datetime

import pytest

import rules
from scorekeeper.games.actions import bring_back_game, delete_game, update_game
from scorekeeper.stats.player_stats import PlayerStats
from scorekeeper.stats.ratios import Ratio
from scorekeeper.stats.scope import scope_choices
from tests.scorekeeper.stats.histories import (
    career_of,
    five_games,
    lasting,
    log,
    records_of,
    stats_of,
)
from tests.tables import enter

CLASSIC, SMITH, UNKNOWN = "Classic partners", "Smith house rules", "Rules not known"


@pytest.fixture
def games(family):
    return five_games(family)


def table(stats):
    return {
        career.player.name: (career.games, career.wins.sum, career.streak, career.longest_streak)
        for career in stats.standings
    }


def test_games_wins_and_streaks(family, games):
    assert table(stats_of(family)) == {
        "Ann": (5, 4, 4, 4),
        "Bo": (4, 1, -1, 1),
        "Cy": (5, 3, -2, 3),
        "Di": (4, 2, -1, 1),
    }


def test_by_year_and_by_rules(family, games):
    assert table(stats_of(family, year=2024)) == {
        "Ann": (2, 1, 1, 1),
        "Bo": (2, 0, -2, 0),
        "Cy": (2, 2, 2, 2),
        "Di": (2, 1, -1, 1),
    }
    choices = scope_choices(family)
    assert choices.years == [2025, 2024]
    engine_game = {name: stats_of(family, rules=key).games for key, name in choices.rules.items()}
    assert engine_game == {CLASSIC: 3, SMITH: 1, UNKNOWN: 1}


def test_pairs_together_and_against(family, games):
    assert {
        pair.name: (pair.together.sum, pair.together.of, pair.ahead, pair.behind, pair.level)
        for pair in stats_of(family).all_pairs
    } == {
        "Ann & Bo": (1, 2, 2, 0, 0),
        "Ann & Cy": (1, 1, 2, 1, 1),
        "Ann & Di": (0, 0, 2, 1, 1),
        "Bo & Cy": (0, 0, 0, 3, 1),
        "Bo & Di": (0, 1, 0, 1, 1),
        "Cy & Di": (2, 3, 1, 0, 0),
    }


def test_a_players_pairs_are_seen_from_their_side(family, games):
    stats = stats_of(family)
    pairs = stats.pairs.of(career_of(stats, "Cy").player)
    seen = {pair.other.name: (pair.ahead, pair.behind) for pair in pairs}
    assert seen == {"Ann": (1, 2), "Bo": (3, 0), "Di": (1, 0)}
    rivals = PlayerStats(stats, career_of(stats, "Cy")).hardest_rivals
    assert [pair.other.name for pair in rivals] == ["Ann"]


def test_averages_leave_out_what_was_not_counted(family, games):
    stats = stats_of(family)
    averages = dict(stats.averages(career_of(stats, "Cy")))
    assert list(averages) == [CLASSIC, SMITH]
    assert vars(averages[CLASSIC]) == {
        "points": Ratio(500 + 2700 + 1000 + 2000, 4),
        "books": Ratio(6, 2),
        "clean_books": Ratio(4, 6),
        "went_out": Ratio(1, 3),
        "red_threes_caught": Ratio(1, 2),
    }
    assert (averages[SMITH].points, averages[SMITH].books) == (Ratio(4000, 1), Ratio(0, 0))


def test_rules_that_do_not_count_red_threes_have_no_figure_for_them(family):
    by = rules.preset("partners").changed({"bonuses": []})
    log(family, "Ann/Bo", ({"melded": 100}, {"melded": 50}), by=by)
    stats = stats_of(family)
    [(_, averages)] = stats.averages(career_of(stats, "Ann"))
    assert (averages.books.of, averages.red_threes_caught.of) == (1, 0)


def test_records(family, games):
    assert records_of(stats_of(family)) == {
        (CLASSIC, "Best round"): (2700, "Cy & Di"),
        (CLASSIC, "Worst round"): (-200, "Ann & Bo"),
        (CLASSIC, "Most books in a round"): (5, "Cy & Di"),
        (CLASSIC, "Best game"): (5000, "Ann & Bo; Cy & Di"),
        (CLASSIC, "Biggest comeback"): (1600, "Cy & Di"),
        (CLASSIC, "Closest finish"): (0, "Ann & Bo; Cy & Di"),
        (SMITH, "Best round"): (9000, "Ann"),
        (SMITH, "Worst round"): (100, "Bo"),
        (SMITH, "Best game"): (9000, "Ann"),
        (SMITH, "Closest finish"): (5000, "Ann"),
        (UNKNOWN, "Best game"): (20000, "Ann & Gus"),
        (UNKNOWN, "Closest finish"): (19900, "Ann & Gus"),
        ("Any rules", "Longest streak"): (4, "Ann"),
    }
    assert records_of(stats_of(family, year=2024))[CLASSIC, "Closest finish"] == (50, "Ann & Cy")


def test_a_record_is_broken_only_by_beating_an_earlier_game(family):
    first, equal, better = (
        log(family, "Ann/Bo", (best, 0), by=lasting(1)) for best in (900, 900, 905)
    )
    stats = stats_of(family)
    assert stats.broken_by(first.pk) == stats.broken_by(equal.pk) == []
    assert {r.kind.label: r.beaten.game_id for r in stats.broken_by(better.pk)} == {
        "Best round": first.pk,
        "Best game": first.pk,
        "Longest streak": equal.pk,
    }


def test_guests_alone_hold_no_record(family):
    log(family, "Gus/Ann", (900, 100))
    family.players.filter(name="Gus").update(is_guest=True)
    assert {holder for _, holder in records_of(stats_of(family)).values()} == {"Ann"}


def test_a_side_that_dropped_out_finishes_last_and_is_no_lead_to_come_back_from(family):
    sides = [rules.Side(("Ann",)), rules.Side(("Bo",)), rules.Side(("Cy",), last_round=1)]
    log(family, sides, (100, 300, 5000), (600, 100, None), by=lasting(2))
    stats = stats_of(family)
    assert [career.player.name for career in stats.standings] == ["Ann", "Bo", "Cy"]
    assert records_of(stats)[CLASSIC, "Biggest comeback"] == (200, "Ann")
    assert records_of(stats)[CLASSIC, "Closest finish"] == (300, "Ann")


def test_a_new_name_or_note_splits_nothing_and_a_new_value_does(family):
    usual = lasting(1)
    renamed = usual.changed({"name": "Ours", "books.clean.note": "Red on top."})
    log(family, "Ann/Bo", (700, 0), by=usual, on="2023-05-01")
    log(family, "Ann/Bo", (600, 0), by=renamed, on="2023-06-01")
    log(family, "Ann/Bo", (500, 0), by=renamed.changed({"books.clean.points": 700}))
    best = {r: mark for (r, kind), mark in records_of(stats_of(family)).items() if "t g" in kind}
    assert best == {"Ours, until Jun 2023": (700, "Ann"), "Ours": (500, "Ann")}
    assert list(scope_choices(family).rules.values()) == ["Ours", "Ours, until Jun 2023"]


def test_another_ending_shares_the_rounds_records_but_not_the_games(family):
    usual = rules.preset("partners")
    log(family, "Ann/Bo", (700, 0), *[(0, 0)] * 3, by=usual)
    log(family, "Ann/Bo", (0, 800), by=usual.changed({"name": "Short", "end.rounds": 1}))
    records = records_of(stats_of(family))
    assert records[f"Short / {CLASSIC}", "Best round"] == (800, "Bo")
    assert records[CLASSIC, "Best game"] == (700, "Ann")
    assert records["Short", "Best game"] == (800, "Bo")


@pytest.mark.parametrize(
    "rounds",
    [
        [(9000, 8995)],
        [(9000, 8995), (5, None)],
        [(-3000, 8995), (6000, 0), (6000, 0)],
    ],
    ids=["ended early", "ended while counting", "ran over"],
)
def test_a_game_of_another_length_holds_records_only_for_its_rounds(family, rounds):
    log(family, "Ann/Bo", (100, 300), (900, 200), by=lasting(2))
    log(family, "Cy/Di", *rounds, by=lasting(2))
    records = records_of(stats_of(family))
    assert records[CLASSIC, "Best round"][0] >= 8995
    assert records[CLASSIC, "Best game"] == (1000, "Ann")
    assert records[CLASSIC, "Biggest comeback"] == (200, "Ann")
    assert records[CLASSIC, "Closest finish"] == (500, "Ann")


def test_a_game_to_a_target_is_whole_once_that_is_reached(family):
    log(family, "Ann/Bo", (10_000, 7000), by="smith-10000")
    log(family, "Cy/Di", (9995, 9990), by="smith-10000")
    closest = [mark for (_, kind), mark in records_of(stats_of(family)).items() if "Clos" in kind]
    assert closest == [(3000, "Ann")]


def test_a_side_that_joined_late_was_behind_only_once_it_had_scored(family):
    sides = [rules.Side(("Ann",)), rules.Side(("Bo",), first_round=2)]
    log(family, sides, (900, None), (0, 600), (0, 400), by=lasting(3))
    assert records_of(stats_of(family))[CLASSIC, "Biggest comeback"] == (300, "Bo")


def test_a_correction_changes_all_that_rests_on_it(family, games):
    rating = career_of(stats_of(family), "Bo").rating
    enter(games[1], 1, 1, 3500)
    stats = stats_of(family)
    assert (table(stats)["Ann"], table(stats)["Bo"]) == ((5, 3, 3, 3), (4, 2, -1, 2))
    assert records_of(stats)[CLASSIC, "Best round"] == (3500, "Bo & Di")
    assert career_of(stats, "Bo").rating > rating


def test_a_deleted_game_counts_again_when_it_is_brought_back(family, games):
    before = records_of(stats_of(family))
    delete_game(game=games[0])
    assert records_of(stats_of(family))[CLASSIC, "Best round"] == (2000, "Ann & Cy")
    bring_back_game(game=games[0])
    assert records_of(stats_of(family)) == before


@pytest.mark.parametrize("day", [datetime.date(2020, 1, 1), None])
def test_a_back_dated_game_takes_its_place_in_the_streaks(family, games, day):
    assert table(stats_of(family))["Ann"] == (5, 4, 4, 4)
    update_game(game=games[2], played_on=day, place="", note="")
    assert table(stats_of(family))["Ann"] == (5, 4, 3, 3)


@pytest.mark.parametrize(
    ("share", "percent", "whole"),
    [(Ratio(5, 8), 63, 1), (Ratio(1, 3), 33, 0), (Ratio(-745, 4), -18625, -186)],
)
def test_shares_round_as_a_pencil_does(share, percent, whole):
    assert (share.percent, share.whole) == (percent, whole)


def test_a_long_good_record_outranks_one_lucky_game():
    assert Ratio(15, 21).at_least == pytest.approx(0.5004, abs=1e-4)
    assert Ratio(1, 1).at_least == pytest.approx(0.2065, abs=1e-4)


def test_a_place_is_one_place_however_it_was_typed(family):
    for place in ("grandma's", "Grandma's", "Grandma's", "GRANDMA’S", "The lake"):
        log(family, "Ann/Bo", (900, 100), place=place)
    assert stats_of(family).games_by_place == {"Grandma's": 4, "The lake": 1}
