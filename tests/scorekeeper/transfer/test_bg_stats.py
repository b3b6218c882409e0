import json

import pytest

from tests.scorekeeper.transfer.files import SAMPLES, games_in, read, refusal


@pytest.fixture
def export():
    return json.loads((SAMPLES / "bgstats.json").read_bytes())


def scores(export):
    return export["plays"][0]["playerScores"]


@pytest.mark.parametrize("title", ["Hand & Foot", "HAND, KNEE AND FOOT", "Canasta", "Samba"])
def test_relatives_are_taken(export, title):
    export["games"][0]["name"] = title
    assert games_in(export)[0]["totals"] == [6245, 7830]


def test_other_games_are_offered_and_can_be_picked(export):
    export["games"][0]["name"] = "Grandma's game"
    assert "The file has “Grandma's game” and “Dominoes”" in refusal(export)
    assert len(games_in(export, titles=["grandma's game"])) == 1
    assert "no plays of “Chess”" in refusal(export, titles=["Chess"])


def test_an_ignored_play_stays_out(export):
    export["plays"].append(export["plays"][0] | {"uuid": "other", "ignored": True})
    assert len(games_in(export)) == 1


def test_a_team_scores_once_even_if_a_partner_has_no_score(export):
    scores(export)[0]["score"] = None
    scores(export)[3]["score"] = 7830
    assert games_in(export)[0]["totals"] == [6245, 7830]


def test_partners_whose_scores_differ_are_refused(export):
    scores(export)[3]["score"] = "100"
    assert refusal(export) == "plays[1]: Cy and Di are partners, but have different scores."


def test_without_teams_each_player_is_a_side_and_null_is_no_zero(export):
    export["plays"][0]["usesTeams"] = False
    scores(export)[1]["score"] = None
    assert read(export).games[0].points == [[6245, None, 7830, 7830]]


def test_a_late_play_keeps_its_own_day_its_place_and_its_comment(export):
    export["locations"] = [{"id": 3, "name": "The lake"}]
    export["plays"][0] |= {"playDate": "2025-03-09 23:59:00", "locationRefId": 3, "comments": "Pie"}
    (game,) = read(export).games
    found = (str(game.engine_game.date), game.found.place, game.found.note)
    assert found == ("2025-03-09", "The lake", "Pie")


def test_anonymous_players_are_told_apart(export):
    export["players"][1]["isAnonymous"] = True
    scores(export)[3]["playerRefId"] = 2
    assert games_in(export)[0]["sides"] == [["Ann", "Anonymous 1"], ["Cy", "Anonymous 2"]]


def test_a_play_with_no_scores_is_left_out_with_a_word(export):
    export["plays"].append({"gameRefId": 7, "playerScores": [{"playerRefId": 1}]})
    plan = read(export)
    assert len(plan.games) == 1
    assert plan.reading.remarks == ["plays[3]: Left out, as it has no scores for two sides."]
