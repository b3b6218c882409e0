"""No guest adds rows to a game or a night without end."""

import uuid

import pytest
from django.test import Client
from django.urls import reverse

from scorekeeper.models import Entry, Event, NightVisit, Receipt, Visit
from tests.nights import set_up
from tests.scorekeeper.on_phone.test_sending import declare
from tests.tables import enter, entry_url, join, post_entry, scoreboard, text_of


def add_visits(game, kind, count, **fields):
    Visit.objects.bulk_create(
        Visit(game=game, kind=kind, key=f"key {n}", phone=f"phone {n}", **fields)
        for n in range(count)
    )


def phone_that_opened_the_site():
    phone = Client()
    phone.get("/join/")
    return phone


def try_joining(phone, secret):
    return phone.post("/join/", {"invitation": secret})


@pytest.mark.parametrize(("kind", "secret"), [("guest", "code"), ("watcher", "watch_token")])
def test_a_game_takes_200_phones_of_a_kind(game, member, kind, secret):
    add_visits(game, kind, 199)
    last = phone_that_opened_the_site()
    assert [try_joining(last, getattr(game, secret)).status_code for _ in range(3)] == [302] * 3
    assert "Too many phones" in text_of(try_joining(Client(), getattr(game, secret)))
    assert game.visits.count() == 200
    assert last.get(game.get_absolute_url()).status_code == 200

    reset = "reset_code" if kind == "guest" else "reset_watch_link"
    member.post(reverse("games:invite", args=[game.pk]), {"do": reset})
    game.refresh_from_db()
    assert join(getattr(game, secret)).get(game.get_absolute_url()).status_code == 200


def test_watchers_take_no_guests_place(game):
    add_visits(game, "watcher", 200)
    assert join(game.code).get(game.get_absolute_url()).status_code == 200


def test_phones_that_left_make_room_but_one_from_1_0_0_stays_out(game):
    add_visits(game, "watcher", 198, ended_at=game.created_at)
    game.visits.create(kind="watcher", key="session", phone="session", ended_at=game.created_at)
    for _ in range(3):
        join(game.watch_token).post(reverse("families:leave_game", args=[game.pk]))
    assert game.visits.count() == 3
    assert game.visits.get(key="session").ended_at


def test_a_night_takes_1000_phones(family, member):
    night = set_up(family)
    NightVisit.objects.bulk_create(NightVisit(night=night, key=f"key {n}") for n in range(999))
    last = phone_that_opened_the_site()
    assert [try_joining(last, night.code).status_code for _ in range(3)] == [302] * 3
    assert "Too many phones" in text_of(try_joining(Client(), night.code))
    assert night.visits.count() == 1000


def test_a_long_log_loses_no_line(game, member):
    Event.objects.bulk_create(Event(game=game, text=f"Line {n}") for n in range(1000))
    for name in ("games:abandon", "games:resume"):
        member.post(reverse(name, args=[game.pk]))
    lines = list(game.events.order_by("pk").values_list("text", flat=True))
    assert (len(lines), lines[0], lines[-1]) == (1002, "Line 0", "The game was taken up again.")


def test_a_game_remembers_its_last_1000_declarations(game, member):
    Receipt.objects.bulk_create(Receipt(game=game, uid=uuid.uuid4()) for _ in range(1000))
    abandoning = str(uuid.uuid4())
    declare(member, game, "abandon", 0, uid=abandoning)
    declare(member, game, "resume", 0)
    declare(member, game, "abandon", 0, uid=abandoning)
    assert game.is_open
    assert game.receipts.count() == 1000


def add_versions(game, count):
    side = game.sides.first()
    Entry.objects.bulk_create(
        Entry(game=game, side=side, round=1, version=n + 1, counted=None) for n in range(count)
    )


def test_a_guest_cannot_change_scores_without_end_and_a_member_still_can(game, guest):
    add_versions(game, 1999)
    assert post_entry(guest, game, {"kind": "total", "total": 5}).status_code == 302
    refused = post_entry(guest, game, {"kind": "total", "total": 1235}, side=1)
    assert "Ask someone in the family" in text_of(refused)
    assert b'value="1235"' in refused.content
    guest.post(entry_url(game, name="restore"), {"to": 0, "version": 2000})
    assert game.entries.count() == 2000
    enter(game, 1, 1, 1235)
    assert scoreboard(game).totals == (5, 1235)


def test_a_member_meets_a_limit_too(game, member, monkeypatch):
    monkeypatch.setattr("scorekeeper.store.entries.MAX_ENTRIES", 3)
    add_versions(game, 3)
    assert "Start a new game" in text_of(post_entry(member, game, {"kind": "total", "total": 5}))
    assert game.entries.count() == 3
