"""At a public address, the first family needs the set-up link."""

import datetime
import io
import re

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from scorekeeper.models import Family
from tests.tables import text_of


@pytest.fixture(autouse=True)
def _public(settings, db):
    settings.PUBLIC_URL = "https://scores.example.org"


def links():
    printed = io.StringIO()
    call_command("links", stdout=printed)
    return printed.getvalue()


def setup_link():
    """The set-up link that `handfoot links` prints, if it prints one."""
    found = re.search(r"within a day: (https://scores\.example\.org/join/#\w+)", links())
    return found and found[1]


def form_behind(phone, link):
    """Opens a link, and returns the hidden fields of the page that follows."""
    page = phone.post("/join/", {"invitation": link}, follow=True).content.decode()
    return dict(re.findall(r'type="hidden" name="(setup|nonce)" value="(\w+)"', page))


def name_family(phone, link, name):
    return phone.post("/families/new/", form_behind(phone, link) | {"name": name}, follow=True)


def test_a_stranger_cannot_take_an_empty_site(outsider):
    front = outsider.get("/")
    assert front.status_code == 200
    assert "set-up link" in text_of(front)
    for page in (front, outsider.get("/families/new/"), outsider.get("/scorer/move/")):
        assert "What is your family or club called?" not in text_of(page)
    for guess in ({}, {"setup": ""}, {"setup": "0" * 32}, {"setup": "é\0"}):
        assert outsider.post("/families/new/", {"name": "Mine", **guess}).status_code == 404
    assert not Family.objects.exists()


def test_the_link_makes_one_family(outsider):
    link, late = setup_link(), Client()
    assert "Set up this site" in text_of(outsider.post("/join/preview/", {"invitation": link}))
    form, late_form = form_behind(outsider, link), form_behind(late, link)
    assert form["setup"].encode() in outsider.post("/families/new/", form | {"name": ""}).content
    for _ in range(2):
        named = outsider.post("/families/new/", form | {"name": "The Lees"}, follow=True)
        assert "Who is playing?" in text_of(named)

    assert late.post("/families/new/", late_form | {"name": "Others"}).status_code == 404
    assert "opens nothing" in text_of(late.post("/join/", {"invitation": link}))
    assert Family.objects.get().name == "The Lees"
    assert setup_link() is None


def test_back_after_naming_a_family_needs_no_form_sent_again(outsider):
    opened = outsider.post("/join/", {"invitation": setup_link()})
    assert (opened.status_code, opened.url) == (302, "/families/new/")
    outsider.post(opened.url, {"name": "The Lees"})
    back = outsider.get(opened.url, follow=True)
    assert back.redirect_chain[-1] == (Family.objects.get().get_absolute_url(), 302)


def test_deleting_the_only_family_opens_the_site_to_no_stranger_and_no_used_link(outsider):
    used = setup_link()
    name_family(outsider, used, "The Lees")
    deleted = outsider.post(f"/families/{Family.objects.get().pk}/delete/", follow=True)
    assert "open the set-up link" in text_of(deleted)
    assert name_family(Client(), used, "Strangers").status_code == 404
    name_family(outsider, setup_link(), "The Club")
    assert Family.objects.get(deleted_at=None).name == "The Club"


@pytest.mark.parametrize(("days", "families"), [(1, 1), (2, 0)])
def test_the_link_lasts_a_day_but_not_two(outsider, monkeypatch, days, families):
    link, later = setup_link(), timezone.now() + datetime.timedelta(days=days)
    monkeypatch.setattr(timezone, "now", lambda: later)
    name_family(outsider, link, "The Lees")
    assert Family.objects.count() == families


def test_a_house_password_does_instead(outsider, settings):
    settings.MANY_FAMILIES, settings.HOUSE_PASSWORD = True, "open sesame"
    assert setup_link() is None
    assert "with the house password at https://scores.example.org/" in links()
    outsider.post("/families/new/", {"name": "Lees", "password": "open sesame"})
    assert Family.objects.get().name == "Lees"
