import datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from scorekeeper.models import Game
from tests.clock import days_later
from tests.tables import enter, join, play, text_of


def url(name, game):
    return reverse(name, args=[game.pk])


def leave_alone(game, hours):
    Game.objects.update(updated_at=timezone.now() - datetime.timedelta(hours=hours))


@pytest.mark.parametrize("who", ["member", "guest", "watcher"])
def test_an_unchanged_poll_is_a_204_of_at_most_two_queries_and_no_write(request, game, who):
    phone = request.getfixturevalue(who)
    with days_later(2), CaptureQueriesContext(connection) as queries:
        response = phone.get(url("games:poll", game), {"version": game.version})
    assert (response.status_code, response.cookies) == (204, {})
    assert len(queries) <= 2
    assert all(query["sql"].startswith("SELECT") for query in queries)


@pytest.mark.parametrize("name", ["games:poll", "games:big_poll"])
def test_a_poll_after_a_change_brings_the_record(game, watcher, name):
    for points, seen in enumerate(range(game.version, game.version + 2)):
        enter(game, 1, 0, points)
        state = watcher.get(url(name, game), {"version": seen}).json()
        [entry] = state["game"]["entries"].values()
        assert (state["version"], entry["tally"]) == (seen + 1, {"total": points})


def test_a_change_is_loaded_once_for_the_whole_table(game, member, django_assert_num_queries):
    enter(game, 1, 0, 1295)
    for queries in (3, 1, 1):
        with django_assert_num_queries(queries):
            assert member.get(url("games:poll", game)).json()["version"] == game.version


def test_a_watcher_is_sent_nothing_that_only_scoring_needs(game, member, watcher):
    waiting = game.family.players.create(name="Zelda")
    Game.objects.update(sitting_out=waiting)
    play(game, [100, 200])
    uids = [
        str(each.uid) for each in (*game.sides.all(), *game.family.players.exclude(name="Zelda"))
    ]
    for_scorers = [*uids, "Zelda", '"player"', '"retired"']
    for name in ("games:poll", "games:big_poll", "games:board", "games:big_board"):
        scorers, watchers = (phone.get(url(name, game)).text for phone in (member, watcher))
        assert [each for each in for_scorers if each not in scorers] == []
        secrets = [
            game.code,
            game.guest_key,
            game.family.invitation,
            game.family.get_absolute_url(),
        ]
        assert [each for each in (*for_scorers, *secrets) if each in watchers] == []


def test_a_code_has_no_look_alike_letters(game):
    assert len(game.code) >= 8
    assert not set(game.code) & set("0OQ1IL2Z5S6G8BV")


def test_a_code_lapses_a_day_after_the_last_change_and_stays_lapsed(game, member, guest, outsider):
    code = game.code
    leave_alone(game, 23)
    join(code)
    leave_alone(game, 25)
    assert "opens nothing" in text_of(outsider.post("/join/", {"invitation": code}))
    enter(game, 1, 0, 100)
    assert "opens nothing" in text_of(outsider.post("/join/", {"invitation": code}))
    member.post(url("games:invite", game), {"do": "renew_code"})
    assert join(Game.objects.get().code).get(game.get_absolute_url()).status_code == 200
    assert guest.get(game.get_absolute_url()).status_code == 200


@pytest.mark.parametrize(
    ("reset", "statuses"), [("reset_code", [404, 200]), ("reset_watch_link", [200, 404])]
)
def test_each_invitation_is_reset_apart(game, member, guest, watcher, reset, statuses):
    member.post(url("games:invite", game), {"do": reset})
    assert [p.get(game.get_absolute_url()).status_code for p in (guest, watcher)] == statuses


def test_a_guest_follows_play_again_but_cannot_start_it(game, member, guest):
    again = url("games:play_again", play(game, *[[5, 10]] * 4))
    assert guest.post(again).status_code == 404
    rematch = member.post(again).url
    assert guest.get(rematch).status_code == 404
    assert "Join the next game" in text_of(guest.get(game.get_absolute_url()))
    assert "Round 1 of 4" in text_of(guest.post(again, follow=True))

    member.post(url("games:invite", Game.objects.latest("pk")), {"do": "reset_code"})
    assert guest.post(again).status_code == guest.get(rematch).status_code == 404


def test_a_guest_can_leave(game, guest):
    guest.post(url("families:leave_game", game))
    assert guest.get(game.get_absolute_url()).status_code == 404
