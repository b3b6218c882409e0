import pytest
from django.urls import reverse

from scorekeeper.models import Game
from tests.scorekeeper.house_rules.editing import fields_of
from tests.tables import enter, play, scoreboard, text_of

# 1,000 + 100 + 100 by the default rules, against 300 + 40.
ROUND = [
    {"books": {"clean": 2}, "bonuses": {"red_three": 1}, "melded": 100},
    {"books": {"dirty": 1}, "melded": {"8-K": 4}},
]


def url(name, game):
    return reverse(f"house_rules:{name}", args=[game.pk])


def vary(client, game, changes):
    address = url("vary_game", game)
    return client.post(address, fields_of(client.get(f"{address}?all"), changes))


def agree(client, game, page):
    return client.post(url("apply_to_game", game), fields_of(page))


def test_a_change_is_shown_first_and_made_only_when_asked(member, family, game):
    page = vary(member, play(game, ROUND), {"books.0.points": "600"})
    assert "Ann & Bo 1,200 → becomes 1,400 +200 Cy & Di stays 340" in text_of(page)
    assert scoreboard(game).totals == (1200, 340)
    assert [agree(member, game, page).status_code for _ in range(2)] == [302, 302]
    assert scoreboard(game).totals == (1400, 340)
    assert Game.objects.get().profile.name == "Classic partners, varied"
    assert game.events.count() == 1 and not family.house_rules.exists()


def test_switching_to_a_familys_set_or_a_preset(member, game, house):
    address = url("change_game", play(game, ROUND))
    agree(member, game, member.get(address, {"to": house.choice}))
    assert scoreboard(game).totals == (1600, 340)
    page = member.get(address, {"to": "simpson"})
    assert "1 red three laid would no longer score" in text_of(page)
    assert "1,600 → becomes 700" in text_of(page)
    agree(member, game, page)
    assert scoreboard(game).totals == (700, 140)


def test_a_score_that_arrives_meanwhile_is_shown_before_the_change(member, game):
    page = vary(member, play(game, ROUND), {"books.0.points": "600"})
    enter(game, 2, 0, {"books": {"clean": 1}})
    page = agree(member, game, page)
    assert "the game moved on" in text_of(page) and "1,700 → becomes 2,000" in text_of(page)
    assert scoreboard(game).totals[0] == 1700
    agree(member, game, page)
    assert scoreboard(game).totals[0] == 2000


def test_what_cannot_be_counted_again_is_said(member, game):
    said = text_of(vary(member, play(game, ROUND, [55, 0]), {"cards.laid.8": "5", "end.rounds": 2}))
    assert "The game would be over, and won by Ann & Bo." in said
    assert "typed as a total" in said and "keep that sum" in said and "keep their old value" in said


def test_a_finished_game_that_would_go_on_says_so(member, game):
    play(game, *[[10, 0]] * 4)
    assert "would no longer be over" in text_of(vary(member, game, {"end.rounds": 5}))


def test_going_back_to_the_editor_keeps_the_changes(member, game):
    page = vary(member, game, {"deal.hand": "13"})
    assert fields_of(member.post(url("vary_game", game), fields_of(page)))["deal.hand"] == ["13"]


def test_no_change_is_no_change(member, game):
    assert "has these rules already" in text_of(vary(member, game, {}))


@pytest.mark.parametrize("bad", ["", "\0", "house:999", "x = ["])
def test_nonsense_changes_nothing(member, game, bad):
    assert "Those rules are gone" in text_of(member.get(url("change_game", game), {"to": bad}))
    sent = {"proposed": bad, "shown": bad}
    assert "nothing was changed" in text_of(
        member.post(url("apply_to_game", game), sent, follow=True)
    )
    assert Game.objects.get().rules_id == game.rules_id
