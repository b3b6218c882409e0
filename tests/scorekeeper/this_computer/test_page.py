import datetime
import re

import pytest
from django.test import Client
from django.utils import timezone

from scorekeeper.models import Family
from tests.scorekeeper.this_computer.conftest import printed_link
from tests.tables import join, text_of


def opens(link):
    browser = Client()
    browser.post("/computer/open/", {"link": link})
    return browser.get("/computer/").status_code == 200


def test_no_address_and_no_invitation_opens_it(member, family):
    for headers in ({}, {"Host": "localhost"}, {"X-Forwarded-For": "127.0.0.1"}):
        reply = member.get("/computer/", headers=headers, REMOTE_ADDR="127.0.0.1")
        assert (reply.status_code, family.invitation in reply.text) == (404, False)
    link = printed_link()
    lapses, signature = link.rpartition("#")[2].split(".")
    guesses = ("", family.invitation, link[:-1], f"{int(lapses) + 1}.{signature}", "é\0.")
    assert [opens(each) for each in (link, *guesses)] == [True] + [False] * len(guesses)


def test_the_secret_is_in_the_fragment_and_is_not_the_cookie(host):
    link, cookie = printed_link(), host.cookies["handfoot_computer"]
    address, secret = link.split("#")
    assert address.endswith("/computer/open/")
    assert (cookie["httponly"], cookie["path"], opens(cookie.value)) == (True, "/computer/", False)
    host.cookies["handfoot_computer"] = secret
    assert host.get("/computer/").status_code == 404


@pytest.mark.parametrize(("hours", "works"), [(23, True), (25, False)])
def test_the_link_and_the_cookie_last_a_day(host, monkeypatch, hours, works):
    link, later = printed_link(), timezone.now() + datetime.timedelta(hours=hours)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert (opens(link), host.get("/computer/").status_code == 200) == (works, works)


def test_it_is_never_cached_and_can_be_locked(host):
    assert "no-store" in host.get("/computer/")["Cache-Control"]
    host.post("/computer/close/")
    assert host.get("/computer/").status_code == 404


def test_a_club_is_added_once_and_every_invitation_is_shown(host, family, settings):
    settings.HOUSE_PASSWORD = "not asked of the host"
    nonce = re.search(r'name="nonce" value="(\w+)"', host.get("/computer/").text)[1]
    for _ in range(2):
        sent = {"name": "Tuesday <Club>", "nonce": nonce}
        page = host.post("/computer/families/new/", sent, follow=True)
    assert "Tuesday <Club> is added" in text_of(page)
    links = re.findall(r'value="(http://\S+/join/#\w+)"', page.text)
    homes = [join(link).get("/", follow=True).context["family"].name for link in links]
    assert homes == ["The Parkers", "Tuesday <Club>"]
    assert "required" in text_of(host.post("/computer/families/new/", {"name": " "}))
    assert Family.objects.count() == 2


@pytest.mark.parametrize("name", ["../secret-key", "/etc/hostname", "", "a\0b"])
def test_only_a_listed_file_is_restored(host, settings, name):
    (settings.DATA_DIR / "backups").mkdir()
    (settings.DATA_DIR / "secret-key").write_text("key")
    page = host.get("/computer/restore/confirm/", {"file": name}, follow=True)
    assert "no longer here" in text_of(page)
