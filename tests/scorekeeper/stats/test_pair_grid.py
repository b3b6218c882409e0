import pytest
from django.urls import reverse

from scorekeeper.stats.pair_grid import PairGrid
from tests.scorekeeper.stats.histories import five_games, log, stats_of
from tests.tables import text_of


def figures(grid):
    return {one.name: [cell and cell.figure for cell in cells] for one, cells in grid.rows}


def story(member, family, one, other):
    ids = (family.players.get(name=name).pk for name in (one, other))
    query = {"pair": "-".join(map(str, ids))}
    return text_of(member.get(reverse("stats:pairs", args=[family.pk]), query))


def test_each_row_is_seen_from_its_players_side(family):
    five_games(family)
    assert figures(PairGrid(stats_of(family), False, "")) == {
        "Ann": [None, "1/2", "1/1", None],
        "Bo": ["1/2", None, None, "0/1"],
        "Cy": ["1/1", None, None, "2/3"],
        "Di": [None, "0/1", "2/3", None],
    }
    assert figures(PairGrid(stats_of(family), True, "")) == {
        "Ann": [None, "2–0", "2–1", "2–1"],
        "Bo": ["0–2", None, "0–3", "0–1"],
        "Cy": ["1–2", "3–0", None, "1–0"],
        "Di": ["1–2", "1–0", "0–1", None],
    }


@pytest.mark.parametrize(
    ("one", "other", "told"),
    [
        ("Di", "Cy", "Won 2 of 3 together. As rivals, Cy leads 1 to 0. Best game together: 5,000"),
        ("Ann", "Di", "Never partners. As rivals, Ann leads 2 to 1, with 1 tie."),
        ("Bo", "Di", "1 game together, with a win still to come."),
    ],
)
def test_a_pairs_story(family, member, one, other, told):
    five_games(family)
    assert f"{one} and {other} {told}" in story(member, family, one, other)


def test_rivals_who_are_level_in_a_family_with_no_partners(family, member):
    log(family, "Ann/Bo", (500, 500))
    assert "As rivals, they tied 1 game." in story(member, family, "Ann", "Bo")
    log(family, "Ann/Bo", (900, 100))
    log(family, "Ann/Bo", (100, 900))
    words = story(member, family, "Ann", "Bo")
    assert "Ann 1–1 Bo 1–1" in words
    assert "they are level at 1 to 1, with 1 tie." in words
    assert "Won together" not in words


def test_a_big_club_has_its_thirty_keenest_and_the_rest_on_their_own_pages(family, member):
    for number in [*range(0, 32, 2), *range(2, 32, 2)]:
        log(family, f"P{number}/P{number + 1}", (900, 100))
    grid = PairGrid(stats_of(family), True, "")
    assert set(figures(grid)) == {f"P{number}" for number in range(2, 32)}
    assert "the 30 who have played most" in story(member, family, "P2", "P3")
    url = reverse("players:detail", args=[family.pk, family.players.get(name="P1").pk])
    assert "P0 Never partners. As rivals, P0 leads 1 to 0." in text_of(member.get(url))
