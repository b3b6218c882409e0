"""An exact cut counts however its side is then scored."""

import json

import pytest

import rules
from rules.game_file import dump_game, read_game
from scorekeeper.games.actions import change_rules
from scorekeeper.store.loading import load_game
from tests.tables import enter, entry_url, post_entry, scoreboard, start, text_of

CUT = {"bonuses.exact_cut": 1, "partial": "on"}
TYPED = [{"kind": "base_and_count", "base": 800, "count": 300}, {"kind": "total", "total": 1100}]


@pytest.fixture
def game(family):
    return start(family, ("Ann", "Bo"), "smith")


@pytest.mark.parametrize("typed", TYPED)
def test_a_cut_is_added_to_a_typed_score_and_to_its_fix(member, game, typed):
    post_entry(member, game, CUT)
    for change, points in ((typed, 1200), ({"adjustment": 5}, 1205)):
        opened = member.get(entry_url(game)).context["fields"].values
        post_entry(member, game, opened | change)
        assert scoreboard(game).totals == (points, 0)
    assert "1 exact cut 100" in text_of(member.get(entry_url(game, name="working")))
    from_file = read_game(json.dumps(dump_game(load_game(game).engine_game)).encode())
    assert rules.score_game(from_file).totals == (1205, 0)


@pytest.mark.parametrize("typed", TYPED)
def test_a_cut_from_another_phone_joins_a_typed_score(member, game, typed):
    post_entry(member, game, CUT)
    assert "Use both: 1,200" in text_of(post_entry(member, game, typed))
    post_entry(member, game, typed | {"add_to": 1})
    assert scoreboard(game).totals == (1200, 0)


def test_a_cut_that_two_phones_recorded_counts_once_with_no_question(member, game):
    post_entry(member, game, CUT)
    assert post_entry(member, game, TYPED[1] | {"bonuses.exact_cut": 1}).status_code == 302
    assert scoreboard(game).totals == (1200, 0)


def test_a_cut_that_had_not_seen_a_typed_score_may_join_it(member, game):
    enter(game, 1, 0, 1100)
    assert "Use both: 1,200" in text_of(post_entry(member, game, CUT))
    post_entry(member, game, CUT | {"add_to": 1})
    assert scoreboard(game).totals == (1200, 0)


def test_any_other_bonus_is_in_the_typed_score_already(member, game):
    post_entry(member, game, TYPED[0] | {"bonuses.red_three_caught": 1})
    assert scoreboard(game).totals == (1100, 0)
    file = dump_game(load_game(game).engine_game)
    file["rounds"][0][0]["bonuses"] = {"red_three_caught": 1}
    with pytest.raises(rules.RulesError, match="not a mix"):
        read_game(json.dumps(file).encode())


def test_a_cut_keeps_its_points_when_it_is_no_longer_asked_at_the_deal(game):
    enter(game, 1, 0, {"total": 1100, "bonuses": {"exact_cut": 1}})
    change_rules(game=game, profile=game.profile.changed({"bonuses.exact_cut.at_deal": False}))
    assert scoreboard(game).rounds[0].tallies[0] == rules.Tally(total=1100, adjustment=100)
