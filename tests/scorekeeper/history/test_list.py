import re

from django.urls import reverse

from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import delete_game
from scorekeeper.stats.scope import scope_choices
from tests.scorekeeper.stats.histories import five_games, log
from tests.tables import start, text_of


def history(member, family, **query):
    return member.get(reverse("history:list", args=[family.pk]), query)


def listed(member, family, **query):
    return [summary.game for summary in history(member, family, **query).context["games"]]


def test_newest_first_with_unfinished_games_marked_and_deleted_ones_left_out(family, member):
    games = five_games(family)
    undated = log(family, "Ann/Bo", (5, 0), on=None)
    assert listed(member, family)[2:] == [*reversed(games), undated]
    words = text_of(history(member, family))
    assert "Under way" in words
    assert re.search(r"April 2025 Tue 1 \D+ [^.]*? Abandoned", words)
    assert "March 2024 Fri 1 Cy & Di won 3,200 Ann & Bo 1,900 The lake" in words
    assert "No date Ann won 5 Bo 0" in words


def test_by_player_year_and_rules(family, member):
    games = five_games(family)
    gus, di = (family.players.get(name=name).pk for name in ("Gus", "Di"))
    classic = games[0].rules.game_fingerprint
    assert listed(member, family, player=gus) == [games[4]]
    assert listed(member, family, year=2024) == [games[1], games[0]]
    assert listed(member, family, rules="unknown") == [games[4]]
    assert listed(member, family, player=di, year=2025, rules=classic)[1:] == [games[2]]
    assert "No game fits" in text_of(history(member, family, player=gus, year=2024))


def test_the_rules_of_a_game_under_way_can_be_chosen(family, member, game):
    other = start(family, profile="smith")
    assert listed(member, family, rules=other.rules.game_fingerprint) == [other]


def test_pages_keep_the_filter_and_miss_no_game(family, member):
    games = [log(family, "Ann/Bo", (5, 0)) for _ in range(40)]
    assert b"?year=2025&amp;page=2" in history(member, family, year=2025).content
    assert listed(member, family) + listed(member, family, page=2) == games[::-1]
    assert "Older" not in text_of(history(member, family, page=2))
    assert listed(member, family, page=3) == listed(member, family)


def test_with_no_games_it_offers_one(family, member):
    assert "No games yet" in text_of(history(member, family))


def test_the_years_offered_are_those_with_a_game_that_is_kept(family, member):
    for day in ("0987-01-01", "2019-12-31", "2020-01-01", "2020-12-31", "2024-06-01", None):
        log(family, "Ann/Bo", (5, 0), on=day)
    log(family, "Ann/Bo", (5, 0), on="2022-01-01", status="abandoned")
    delete_game(game=log(family, "Ann/Bo", (5, 0), on="2021-01-01", by="smith"))
    log(create_family(name="Next door"), "Ed/Flo", (5, 0), on="2023-01-01", by="club")
    choices = history(member, family).context["form"].choices
    assert choices.years == [2024, 2022, 2020, 2019, 987]
    assert list(choices.rules.values()) == ["Classic partners"]
    assert scope_choices(family).years == [2024, 2020, 2019, 987]
