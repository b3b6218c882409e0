"""How far a guest or a watcher gets, and how a member signs one out."""

import datetime

import pytest
from django.db.models import F
from django.test import Client
from django.urls import reverse

from scorekeeper.games.actions import play_again
from scorekeeper.models import Game, Visit
from tests.tables import join, play, post_entry, scoreboard, start, text_of


def url(name, game):
    return reverse(name, args=[game.pk])


def opens(phone, *games):
    return [phone.get(game.get_absolute_url()).status_code == 200 for game in games]


def follow(phone, game):
    return phone.post(url("games:follow", game)).url


def finish_and_play_again(game):
    return play_again(game=play(game, *[[5, 10]] * 4))


def pass_hours(hours):
    ago = datetime.timedelta(hours=hours)
    Game.objects.update(created_at=F("created_at") - ago)
    Visit.objects.update(joined_at=F("joined_at") - ago)


@pytest.mark.parametrize("who", ["guest", "watcher"])
def test_a_visit_reaches_rematches_begun_within_twelve_hours_of_joining(request, game, who):
    phone = request.getfixturevalue(who)
    pass_hours(11.9)
    second = finish_and_play_again(game)
    pass_hours(0.2)
    third = finish_and_play_again(second)
    assert "the next game" in text_of(phone.get(game.get_absolute_url()))
    assert follow(phone, game) == follow(phone, second) == second.get_absolute_url()
    assert phone.post(url("games:play_again", second)).status_code == 404
    assert opens(phone, game, second, third) == [True, True, False]
    assert "within 12 hours of joining" in text_of(phone.get(second.get_absolute_url()))


def test_joining_an_old_game_again_reaches_no_later_rematch(game):
    phone = Client()
    phone.get("/join/")
    phone.post("/join/", {"invitation": game.code})
    second = finish_and_play_again(game)
    follow(phone, game)
    pass_hours(20)
    third = finish_and_play_again(second)
    phone.post("/join/", {"invitation": game.code})
    latecomer = join(game.code)
    follow(phone, second)
    follow(latecomer, game)
    assert opens(phone, third) + opens(latecomer, second) == [False, False]


def test_a_guests_unsent_score_arrives_weeks_later(game, guest):
    second = finish_and_play_again(game)
    follow(guest, game)
    pass_hours(500)
    assert post_entry(guest, second, {"kind": "total", "total": 485}).status_code == 302
    assert scoreboard(second).totals == (485, 0)


def test_a_watcher_follows_as_a_watcher(game, watcher):
    second = finish_and_play_again(game)
    assert "Show the next game" in watcher.get(url("games:big_poll", game)).json()["onward"]
    assert watcher.post(url("games:big_follow", game)).url == url("games:big_board", second)
    assert post_entry(watcher, second, {"kind": "total", "total": 5}).status_code == 404


def test_the_big_board_stays_with_a_game_that_is_still_under_way(game, member):
    play_again(game=game)
    assert "next game" not in text_of(member.get(url("games:big_board", game)))


@pytest.mark.parametrize("at", [0, 1], ids=["first game", "rematch"])
@pytest.mark.parametrize(
    ("reset", "secret"), [("reset_code", "code"), ("reset_watch_link", "watch_token")]
)
def test_a_reset_signs_phones_out_of_rematches_too(game, member, outsider, reset, secret, at):
    old = getattr(game, secret)
    followed, behind = join(old), join(old)
    games = game, finish_and_play_again(game)
    follow(followed, game)
    member.post(url("games:invite", games[at]), {"do": reset})
    assert opens(followed, *games) + opens(behind, *games) == [False] * 4
    assert "opens nothing" in text_of(outsider.post("/join/", {"invitation": old}))
    assert Game.objects.get(pk=game.pk).rematch == games[1]


def test_a_member_sees_guests_and_removes_one(game, member, watcher):
    ann, bo = (Client(headers={"User-Agent": f"Mozilla ({a})"}) for a in ("iPhone", "Android"))
    for phone in (ann, bo):
        phone.get("/join/")
    for phone in (ann, ann, bo, member):
        phone.post("/join/", {"invitation": game.code})
    second = finish_and_play_again(game)
    follow(ann, game)
    guests = list(member.get(url("games:invite", second)).context["guests"])
    assert [guest.device for guest in guests] == ["iPhone", "Android"]

    for _ in range(2):
        member.post(url("games:invite", second), {"remove": guests[0].phone})
    assert second.events.count() == 1
    assert opens(ann, game, second) == [False, False]
    for known in (game, second):
        assert "opens nothing" in text_of(ann.post("/join/", {"invitation": known.code}))
    assert follow(bo, game) == second.get_absolute_url()
    assert opens(watcher, game) == [True]
    assert "iPhone" not in text_of(member.get(url("games:invite", game)))


def test_leaving_one_game_keeps_the_others(family, game, guest):
    other = start(family)
    guest.post("/join/", {"invitation": other.code})
    second = finish_and_play_again(game)
    follow(guest, game)
    guest.post(url("families:leave_game", game))
    assert opens(guest, game, second, other) == [False, True, True]


def test_a_game_under_way_has_a_new_code_after_the_familys_link_is_reset(family, game, member):
    member.post(url("families:reset_invitation", family))
    code = member.get(url("games:invite", game)).context["code"]
    assert code.replace(" ", "") != game.code
    assert opens(join(code), game) == [True]
