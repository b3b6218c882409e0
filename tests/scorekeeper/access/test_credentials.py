"""Staying joined: late, repeated and lost replies, copies of cookies, and 1.0.0's sessions."""

import copy
import hashlib

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.test import Client
from django.urls import reverse

from scorekeeper.families.actions import create_family, reset_invitation
from scorekeeper.games.actions import play_again
from scorekeeper.models import Family, Visit
from tests.clock import days_later
from tests.tables import join, post_entry, start, text_of


def copy_of(phone):
    """Its cookies as they are now: a home-screen app, or a request whose reply is late or lost."""
    other = Client()
    other.cookies = copy.deepcopy(phone.cookies)
    return other


def opens(phone, *things):
    return [phone.get(thing.get_absolute_url()).status_code == 200 for thing in things]


def held(phone):
    return {name: c.value for name, c in phone.cookies.items() if "_in_" in name and c.value}


def reset(phone, family, **form):
    return phone.post(reverse("families:reset_invitation", args=[family.pk]), form)


def invitation_page(phone, family):
    return phone.get(reverse("families:invitation", args=[family.pk]))


@pytest.fixture
def club(db):
    return create_family(name="The Club")


def test_the_phone_that_resets_stays_in_though_it_hears_nothing(family, member):
    other = join(family.invitation)
    stamp = invitation_page(member, family).context["stamp"]
    links = set()
    for _ in range(2):
        assert reset(copy_of(member), family, replacing=stamp).status_code == 302
        links.add(Family.objects.get().invitation)
    (link,) = links
    assert link != family.invitation
    assert link in invitation_page(member, family).content.decode()
    assert opens(other, family) == [False]
    assert reset(other, family, replacing=stamp).status_code == 404


def test_a_reload_that_overtakes_the_reset_keeps_the_phone_in(family, member):
    invitation_page(member, family)
    on_its_way = copy_of(member)
    invitation_page(member, family)
    reset(on_its_way, family)
    assert opens(member, family) == [True]


def test_of_two_resets_that_raced_only_the_first_holds(family):
    stale = Family.objects.get()
    reset_invitation(family=family, by="first")
    reset_invitation(family=stale, by="second")
    assert Family.objects.values_list("invitation", "reset_by").get() == (
        family.invitation,
        "first",
    )


def test_a_reset_puts_out_a_copied_or_planted_cookie_and_the_last_phone_to_reset(family, member):
    reset(member, family)
    planter = join(Family.objects.get().invitation)
    victim = copy_of(planter)
    invitation_page(victim, family)
    reset(victim, family)
    assert [opens(p, family) for p in (victim, planter, member)] == [[True], [False], [False]]


def test_planted_cookies_gain_nothing_from_a_later_join(family, game, club):
    planter = Client()
    planter.get("/join/")
    planter.post("/join/", {"invitation": game.watch_token})
    victim = copy_of(planter)
    for secret in (game.code, club.invitation, family.invitation):
        victim.post("/join/", {"invitation": secret})
    assert opens(victim, club, family) == [True, True]
    assert opens(planter, club, family) == [False, False]
    assert post_entry(planter, game, {"kind": "total", "total": 5}).status_code == 404


def test_replies_in_any_order_keep_every_admission(family, club, member):
    games = [start(create_family(name=name)) for name in ("Lees", "Kims")]
    secrets = [club.invitation, club.invitation, games[0].code, games[1].watch_token]
    home_screen = copy_of(member)
    with days_later(2):
        replies = [copy_of(member).get(family.get_absolute_url())]
        replies += [copy_of(member).post("/join/", {"invitation": each}) for each in secrets]
        for order in (replies, replies[::-1]):
            phone = copy_of(member)
            for reply in order:
                phone.cookies.update(reply.cookies)
            assert opens(phone, family, club, *games) == [True] * 4
    assert opens(home_screen, family, club) == [True, False]


def test_a_credential_opens_nothing_else_that_gets_the_same_id(family, game, member, guest):
    ids = family.pk, game.pk
    reset(member, family)
    family.delete()
    family = Family.objects.create(pk=ids[0], name="Strangers")
    game = family.games.create(pk=ids[1])
    assert opens(member, family, game) + opens(guest, game) == [False] * 3
    assert "Strangers" not in text_of(member.get("/"))


def test_a_cookie_that_is_changed_or_renamed_opens_nothing(family, member):
    ((name, value),) = held(member).items()
    for cookies in ({name: "9" + value}, {name + "0": value}, {name: "é:.."}):
        phone = Client()
        phone.cookies.load(cookies)
        assert opens(phone, family) == [False]


@pytest.mark.parametrize("who", ["member", "guest"])
def test_a_phone_stays_in_for_a_year_from_its_last_visit(request, game, who):
    phone = request.getfixturevalue(who)
    unused = copy_of(phone)
    (name,) = held(phone)
    assert name not in phone.get(game.get_absolute_url()).cookies
    with days_later(364):
        renewed = phone.get(game.get_absolute_url()).cookies[name]
    assert (renewed["max-age"], renewed["httponly"]) == (365 * 24 * 60 * 60, True)
    with days_later(400):
        assert opens(phone, game) + opens(unused, game) == [True, False]


def test_a_phones_cookies_fit_a_proxys_headers(family, club):
    phone = Client()
    families = [create_family(name=f"Family {n}") for n in range(20)]
    games = [start(club, ("Ann", "Bo")) for _ in range(22)]
    for secret in [*(each.invitation for each in families), *(game.code for game in games)]:
        assert phone.post("/join/", {"invitation": secret}).status_code == 302
    for _ in range(3):
        invitation_page(phone, families[0])
    assert "20 families at most" in text_of(phone.post("/join/", {"invitation": family.invitation}))
    assert all(opens(phone, *families))
    assert opens(phone, *games[:3], games[-1]) == [False, False, True, True]
    assert len("; ".join(map("=".join, held(phone).items()))) < 6000
    with days_later(2):
        assert 0 < len(phone.get(families[0].get_absolute_url()).cookies.output()) < 2500


def old_phone(**secrets):
    """A phone as release 1.0.0 left it, given `family_3=invitation` and the like."""
    session = SessionStore()
    for name, secret in secrets.items():
        session[name.replace("_", ":")] = hashlib.sha256(secret.encode()).hexdigest()[:20]
    session["renewed"] = "2026-01-01"
    session.save()
    phone = Client()
    phone.cookies["handfoot_session"] = session.session_key
    return phone


def test_a_session_of_the_first_release_carries_over_and_so_does_its_copy(family, club):
    scored, watched, lost = (start(club) for _ in range(3))
    secrets = {
        f"family_{family.pk}": family.invitation,
        f"family_{club.pk}": "a link that was reset",
        f"guest_{scored.pk}": scored.guest_key,
        f"watcher_{watched.pk}": watched.watch_token,
        f"guest_{lost.pk}": "a code that was reset",
    }
    phone = old_phone(**secrets)
    for each in (phone, copy_of(phone)):
        assert opens(each, family, scored, watched, club, lost) == [True] * 3 + [False] * 2
        assert not each.cookies["handfoot_session"].value
    total = {"kind": "total", "total": 5}
    assert [post_entry(phone, game, total).status_code for game in (scored, watched)] == [302, 404]
    assert Visit.objects.count() == 2
    rematch = play_again(game=scored)
    assert phone.post(reverse("games:follow", args=[scored.pk])).url == rematch.get_absolute_url()


def test_an_old_session_can_reset_and_leave(family):
    phone, other = (old_phone(**{f"family_{family.pk}": family.invitation}) for _ in range(2))
    reset(copy_of(phone), family)
    assert opens(copy_of(phone), family) + opens(other, family) == [True, False]
    phone.post(reverse("families:leave", args=[family.pk]))
    assert opens(phone, family) == [False]


def test_an_old_session_does_not_bring_a_removed_guest_back(game, member):
    phone = old_phone(**{f"guest_{game.pk}": game.guest_key})
    assert opens(copy_of(phone), game) == [True]
    member.post(reverse("games:invite", args=[game.pk]), {"remove": Visit.objects.get().phone})
    assert opens(phone, game) == [False]


@pytest.mark.parametrize("days", [0, -1])
def test_a_reset_puts_out_a_copy_though_the_clock_stood_still_or_went_back(family, days):
    with days_later(0):
        planter = join(family.invitation)
        victim = copy_of(planter)
        with days_later(days):
            invitation_page(victim, family)
            reset(victim, family)
    assert [opens(each, family) for each in (victim, planter)] == [[True], [False]]
