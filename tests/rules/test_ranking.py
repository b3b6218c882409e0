import pytest

from rules.ranking import (
    Measure,
    Method,
    SideResult,
    SittingResults,
    night_totals,
    rank_night,
    rank_season,
    read_prizes,
    share_prizes,
)


def table(**sides):
    """table(ab=900, cd=100): each letter is a player."""
    best = max(sides.values())
    return [SideResult(tuple(map(ord, side)), n, n == best) for side, n in sides.items()]


def game(*tables, out=""):
    return SittingResults(tables, [ord(player) for player in out])


def by_name(ranked):
    return {"".join(map(chr, row.entrant)): row for row in ranked}


def added_up(nights, by_pair=False):
    return [night_totals(night, by_pair=by_pair) for night in nights]


def places(ranked):
    return {name: row.place for name, row in by_name(ranked).items()}


NIGHT = [
    game(table(ab=1000, cd=900), out="e"),
    game(table(ac=500, be=3000), out="d"),
    game(table(ad=700, ce=600), out="b"),
]


def test_a_game_sat_out_is_worth_your_own_average():
    found = by_name(rank_night(NIGHT, Method()))
    assert [(name, row.totals.points, row.totals.wins) for name, row in found.items()] == [
        ("b", 4000 + 2000, 3),
        ("e", 3600 + 1800, 1.5),
        ("d", 1600 + 800, 1.5),
        ("a", 2200, 2),
        ("c", 2000, 0),
    ]


def test_until_you_have_played_it_is_worth_the_rooms():
    totals = by_name(rank_night(NIGHT[:1], Method()))["e"].totals
    assert (totals.points, totals.wins, totals.games, totals.sat_out) == (950, 0.5, 0, 1)


@pytest.mark.parametrize("rank_by", [Measure.POINTS, Measure.WINS, Measure.AVERAGE])
def test_someone_who_has_only_sat_out_has_no_place(rank_by):
    method, totals = Method(rank_by), night_totals(NIGHT[:1], by_pair=False)
    for ranked in (rank_night(NIGHT[:1], method), rank_season([totals], method)):
        assert [row.place for row in ranked] == [1, 1, 3, 3, None]


def test_sitting_out_counts_only_once_that_game_has_a_result():
    found = by_name(rank_night([NIGHT[0], game(out="a")], Method()))
    assert found["a"].totals.points == 1000


def test_level_wins_go_by_points():
    ranked = rank_night(NIGHT, Method(Measure.WINS))
    assert places(ranked) == {"b": 1, "a": 2, "e": 3, "d": 4, "c": 5}


def test_level_points_go_by_wins_then_lead_then_best_game():
    night = [
        game(table(a=500, v=0), table(b=500, w=400), table(c=700, x=600), table(d=500, y=-9000)),
        game(table(a=500, v=0), table(b=500, w=400), table(c=300, x=200), table(d=500, y=501)),
    ]
    assert list(places(rank_night(night, Method())).items())[:4] == [
        ("a", 1),
        ("c", 2),
        ("b", 3),
        ("d", 4),
    ]


def test_those_level_on_everything_share_a_place():
    night = [game(table(ab=-50, cd=-100))]
    assert places(rank_night(night, Method())) == {"a": 1, "b": 1, "c": 3, "d": 3}


def test_one_game_of_three_cannot_win_a_night_by_average():
    night = [game(table(a=100, b=50)), game(table(a=100, b=50)), game(table(a=100, c=900))]
    assert places(rank_night(night, Method(Measure.AVERAGE))) == {"a": 1, "b": 2, "c": None}
    assert places(rank_night(night, Method())) == {"c": 1, "a": 2, "b": 3}


def test_a_pair_is_one_in_either_order_and_may_sit_out():
    night = [game(table(ab=300, cd=200), out="ef"), game(table(ba=100, ef=250), out="cd")]
    found = by_name(rank_night(night, Method(by_pair=True)))
    assert [(name, row.totals.points) for name, row in found.items()] == [
        ("ef", 500),
        ("ab", 400),
        ("cd", 400),
    ]


SEASON = [
    [game(table(a=500, b=900))],
    [game(table(a=600, b=700))],
    [game(table(a=800, c=1000))],
    [game(out="c")],
]


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        (Method(), [("a", 1, 1900), ("b", 2, 1600), ("c", 3, 1000)]),
        (Method(best_nights=2), [("b", 1, 1600), ("a", 2, 1400), ("c", 3, 1000)]),
        (Method(Measure.AVERAGE), [("c", 1, 1000), ("b", 2, 1600), ("a", 3, 1900)]),
        (
            Method(Measure.AVERAGE, least_nights=2),
            [("b", 1, 1600), ("a", 2, 1900), ("c", None, 1000)],
        ),
        # Only three nights have been played.
        (Method(least_nights=9), [("a", 1, 1900), ("b", None, 1600), ("c", None, 1000)]),
        (Method(best_nights=1, least_nights=2), [("b", 1, 900), ("a", 2, 800), ("c", None, 1000)]),
    ],
)
def test_a_season(method, expected):
    found = by_name(rank_season(added_up(SEASON, method.by_pair), method))
    assert [(name, row.place, row.totals.points) for name, row in found.items()] == expected


def test_an_unplaced_player_takes_nobodys_place():
    ranked = rank_season(added_up(SEASON), Method(), unplaced={ord("a")})
    assert places(ranked) == {"b": 1, "c": 2, "a": None}


def test_no_results_rank_nobody():
    assert rank_night([], Method()) == rank_season(added_up([[game(out="a")]]), Method()) == []


@pytest.mark.parametrize(
    ("typed", "prizes"),
    [
        ("$20, $10,, a pie ", ["$20", "$10", "a pie"]),
        ("$1,500; 200,100,50", ["$1,500", "200", "100", "50"]),
        ("20,10,5", ["20", "10", "5"]),
        ("", []),
    ],
)
def test_prizes_as_typed(typed, prizes):
    assert read_prizes(typed) == prizes


def test_a_shared_place_shares_the_prizes_that_it_covers():
    won = share_prizes(["$20", "$10", "$5", "$1"], [1, 2, 2, 4, 4, 6, None])
    assert won == {1: "$20", 2: "A share of $10 and $5", 4: "A share of $1"}
