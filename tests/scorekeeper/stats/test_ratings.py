import math

import pytest

from tests.scorekeeper.stats.histories import career_of, five_games, log, stats_of


def ratings(family):
    return {career.player.name: career.rating for career in stats_of(family).careers.values()}


def by_the_paper(games):
    """Weng and Lin (2011), algorithm 4. A game is a list of (names, place), with even sides."""
    mu, variance = {}, {}
    for game in games:
        for name in (name for names, _ in game for name in names):
            mu.setdefault(name, 1500)
            variance[name] = variance.get(name, 100**2) + 3**2
        places = [place for _, place in game]
        doubts = [sum(variance[name] for name in names) for names, _ in game]
        c = math.sqrt(sum(doubt + 150**2 for doubt in doubts))
        strengths = [math.exp(sum(mu[name] for name in names) / c) for names, _ in game]
        for i, (names, place) in enumerate(game):
            omega = delta = 0
            for q, other in enumerate(places):
                if other <= place:
                    left = (s for s, p in zip(strengths, places, strict=True) if p >= other)
                    chance = strengths[i] / sum(left)
                    omega += ((q == i) - chance) / places.count(other)
                    delta += chance * (1 - chance) / places.count(other)
            for name in names:
                mu[name] += variance[name] / c * omega
                variance[name] *= 1 - variance[name] / c**2 * math.sqrt(doubts[i]) / c * delta
    return {name: round(rating) for name, rating in mu.items()}


def test_the_ratings_are_those_of_the_published_method(family):
    five_games(family)
    assert ratings(family) == by_the_paper(
        [
            [(["Ann", "Bo"], 2), (["Cy", "Di"], 1)],
            [(["Ann", "Cy"], 1), (["Bo", "Di"], 2)],
            [(["Ann", "Bo"], 1), (["Cy", "Di"], 1)],
            [(["Ann"], 1), (["Bo"], 3), (["Cy"], 2)],
            [(["Ann", "Gus"], 1), (["Cy", "Di"], 2)],
        ]
    )


@pytest.mark.parametrize(("totals", "alone"), [((900, 100), 1517), ((100, 900), 1483)])
def test_one_against_two_is_an_even_match(family, totals, alone):
    # 10,009 / √(2 × (20,018 + 22,500)) × ½ = 17.2
    log(family, "Ann/Bo Cy", totals)
    assert ratings(family) == {"Ann": alone, "Bo": 3000 - alone, "Cy": 3000 - alone}


def test_a_win_beside_a_strong_partner_counts_for_less(family):
    for _ in range(5):
        log(family, "Strong/Weak", (900, 100))
    log(family, "Ann Strong/Cy Di", (900, 100))
    log(family, "Bo Weak/Ed Flo", (900, 100))
    assert 1500 < ratings(family)["Ann"] < ratings(family)["Bo"]


@pytest.mark.parametrize("games", [2, 4, 30])
def test_one_lucky_game_does_not_top_the_table(family, games):
    for turn in range(games):
        log(family, "Ann/Bo", (900, 100) if turn % 2 else (100, 900))
    log(family, "Lucky/Ann/Bo", (9000, 100, 100))
    stats = stats_of(family)
    assert max(ratings(family), key=ratings(family).get) == "Lucky"
    assert [career.player.name for career in stats.unranked] == ["Lucky"]
    assert stats.standings[-1].player.name == "Lucky"


def test_a_long_career_is_drawn_from_evenly_spaced_games_and_the_last(family):
    for _ in range(125):
        log(family, "Ann/Bo", (900, 100))
    history = career_of(stats_of(family), "Ann").history
    assert [appearance.number for appearance in history] == [*range(1, 126, 2)]
