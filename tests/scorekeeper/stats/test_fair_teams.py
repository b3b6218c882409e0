from itertools import permutations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.stats.fair_teams import fairest_order, fairest_seating
from scorekeeper.store.seating import into_sides, splits
from tests.tables import play, start

RATING = st.integers(1200, 1800)


def unevenness(ratings, sides):
    return sum((fmean(side) - fmean(ratings)) ** 2 for side in into_sides(ratings, sides))


def test_the_winners_are_parted_whatever_the_spelling(family):
    play(start(family), *[(900, 100)] * 4)
    family.refresh_from_db()
    seated = fairest_seating(family, ["ann", "Cy", "BO", "Di"], 2)
    assert sorted(seated) == ["BO", "Cy", "Di", "ann"]
    assert [len({"ann", "BO"} & set(side)) for side in into_sides(seated, 2)] == [1, 1]


def test_newcomers_stay_where_they_sit(family):
    names = ["Zed", "Ann", "Mo", "Bo", "Cy", "Al"]
    assert fairest_seating(family, names, 3) == names


def test_uneven_sides_are_matched_by_their_average():
    ratings = [1600, 1400, 1500]
    assert into_sides(fairest_order(ratings, 2), 2) == [[0, 1], [2]]


@given(st.lists(RATING, min_size=2, max_size=6), st.integers(2, 3))
def test_no_seating_is_fairer(ratings, sides):
    sides = min(sides, len(ratings))
    found = [ratings[place] for place in fairest_order(ratings, sides)]
    best = min(unevenness(order, sides) for order in permutations(ratings))
    assert unevenness(found, sides) == pytest.approx(best, abs=1e-5)


@pytest.mark.parametrize("split", splits(12), ids=lambda split: split.label)
def test_twelve_players_all_keep_a_seat(split):
    ratings = [1400 + 7 * n * n for n in range(12)]
    assert sorted(fairest_order(ratings, split.sides)) == list(range(12))
