import pytest
from django.urls import reverse

from scorekeeper.stats.ratios import Ratio
from tests.scorekeeper.stats.histories import five_games, lasting, log
from tests.tables import text_of


def the_year(member, family):
    return member.get(reverse("stats:year", args=[family.pk, 2025]))


def test_the_year_in_review(family, member):
    five_games(family)
    response = the_year(member, family)
    words = text_of(response)
    assert "3 games 2 days of cards 5 players" in words
    assert "The first game was dealt on January 1, and the latest on February 1." in words
    assert "we scored 43,200 points. The busiest month was February, with 2 games." in words
    assert "Ann The winning hand Won 3 games, more than anyone else." in words
    assert "Gus A red-letter day Won a game on February 1." in words
    assert "Games by month: January 1, February 2" in response.text
    assert all(link in response.text for link in ("2025.pdf", "2025/certificate.pdf"))


def test_one_box_has_the_records_of_the_rules_that_were_played_most(family, member):
    for points in (900, 800):
        log(family, "Ann/Bo", (points, -100), by=lasting(1))
    log(family, "Cy/Bo", (5000, 4995), by=lasting(1, "smith"))
    for _ in range(3):
        log(family, "Di/Bo", (7000, 6990), totals_only=True, rules_known=False)
    records = text_of(the_year(member, family)).split("The year’s records")
    assert records[1].startswith(
        " Best round 900 Ann · Jan 1, 2025 Best game 900 Ann · Jan 1, 2025"
        " Closest finish by 5 Cy · Jan 1, 2025 Longest streak 3 wins Di · Jan 1, 2025"
        " Scores and comebacks are from 2 games by the same rules: Classic partners."
    )
    assert len(records) == 2


def test_the_story_names_all_who_are_level(family, member):
    for month, place in enumerate(("Home", "home", "The lake", "The lake", "Church"), start=1):
        log(family, "Ann Bo/Cy Di", (900, 900), on=f"2025-0{month}-01", place=place)
    words = text_of(the_year(member, family))
    assert "The favorite tables were The lake and Home, with 2 games each." in words
    assert "As partners, Ann & Bo won all 5 games, as did Cy & Di." in words
    assert "busiest" not in words


@pytest.mark.parametrize(
    ("wins", "games", "words"),
    [
        (1, 1, "the one game played"),
        (1, 2, "1 of 2 games"),
        (2, 2, "both games"),
        (999, 1000, "999 of 1,000 games"),
    ],
)
def test_wins_in_words(wins, games, words):
    assert Ratio(wins, games).of_games == words
