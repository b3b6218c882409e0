"""What a member's phone is given to keep."""

import pytest
from django.urls import reverse

import rules
from scorekeeper.games.actions import delete_game
from scorekeeper.house_rules.actions import add_rules
from tests.tables import add_player, play, start, text_of

CABIN = rules.preset("club").changed({"name": "Cabin"})


@pytest.fixture
def kit(member, family):
    return lambda: member.get(reverse("out_of_reach:kit", args=[family.pk])).json()


@pytest.mark.slow
def test_it_has_the_last_games_and_a_page_for_each_set_of_rules(kit, member, family):
    house = add_rules(family=family, profile=CABIN)
    finished = [play(start(family), *[[10, n]] * 4) for n in range(6)]
    varied = start(family, profile=CABIN.changed({"name": "Tonight only"}))
    delete_game(game=start(family, profile="smith"))
    kept = kit()
    listed = [varied, *reversed(finished[1:])]
    assert [each["url"] for each in kept["games"]] == [game.get_absolute_url() for game in listed]
    read_at = {house.get_absolute_url(), f"{varied.get_absolute_url()}rules/"}
    read_at |= {f"/rules/{key}/" for key in rules.preset_keys()}
    pages = set(kept["stamps"])
    assert {*read_at, "/scorer/file/", *kept["stand_ins"].values()} < pages
    assert len([page for page in pages if "/offline/games/" in page]) == 2 + len(
        rules.preset_keys()
    )
    assert {member.get(page).status_code for page in pages} == {200}


def test_a_pages_stamp_changes_only_with_what_it_shows(kit, member, family, game):
    new_game = reverse("out_of_reach:new_game", args=[family.pk])
    blank = reverse("out_of_reach:game", args=[family.pk, game.rules_id])
    stamps = [kit()["stamps"]]
    for change in (
        lambda: add_player(family=family, name="Marisol"),
        lambda: family.players.filter(name="Marisol").update(retired=True),
        lambda: add_rules(family=family, profile=CABIN),
        lambda: member.post(reverse("navigation:more"), {"text_size": "large"}),
    ):
        change()
        stamps.append(kit()["stamps"])
    assert [len({each[page] for each in stamps}) for page in (new_game, blank)] == [5, 2]
    play(game, [10, 20])
    assert kit()["stamps"] == stamps[-1]


def test_keeping_a_page_does_not_use_up_a_message(member, family):
    member.post(reverse("families:settings", args=[family.pk]), {"name": "The Lees"})
    assert "Saved." not in text_of(member.get(reverse("out_of_reach:home", args=[family.pk])))
    assert "Saved." in text_of(member.get(family.get_absolute_url()))
