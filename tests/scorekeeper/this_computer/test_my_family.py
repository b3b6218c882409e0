"""Restore my family, on an empty site. Backups need a real server: see test_restoring.py."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from scorekeeper.families.first_family import setup_secret
from scorekeeper.models import Family
from tests.servers import ROOT
from tests.tables import play, start, text_of

BACKUP = (ROOT / "tests/releases/1.0.0/database.sqlite3").read_bytes()


@pytest.fixture
def export(member, family):
    """The export of a family with one game, which the site then no longer has."""
    play(start(family), *[[1000, 5]] * 4)
    content = member.get(f"/families/{family.pk}/export.json").getvalue()
    family.delete()
    return content


def restore(phone, content, url="/restore/", **fields):
    sent = {"file": SimpleUploadedFile("ours", content), **fields}
    return phone.post(url, sent, follow=True)


def test_an_export_comes_back_once_though_the_reply_is_lost(outsider, export):
    assert "Restore my family" in text_of(outsider.get("/"))
    for phone in (Client(), outsider):
        home = text_of(restore(phone, export, nonce="one form"))
        assert "The Parkers" in home and "4,000" in home
    assert "Download a copy" not in home
    assert Family.objects.get().games.count() == 1
    assert outsider.get("/restore/").status_code == 302
    assert restore(Client(), export, nonce="another").status_code == 404


def test_a_public_site_needs_the_set_up_link(outsider, export, settings):
    settings.PUBLIC_URL = "https://scores.example.org"
    assert (outsider.get("/restore/").status_code, restore(outsider, export).status_code) == (
        404,
        404,
    )
    page = outsider.post("/join/", {"invitation": setup_secret()}, follow=True)
    assert "Restore my family" in text_of(page)
    assert "The Parkers" in text_of(restore(outsider, export))


def test_a_house_password_is_asked_for_and_tries_are_counted(outsider, export, settings):
    settings.MANY_FAMILIES, settings.HOUSE_PASSWORD = True, "sesame"
    for _ in range(10):
        assert "not the house password" in text_of(restore(outsider, export, password="no"))
    assert restore(outsider, export, password="sesame").status_code == 429
    assert not Family.objects.exists()


def test_a_site_that_is_open_to_strangers_takes_no_database_from_one(outsider, settings):
    settings.PUBLIC_URL, settings.MANY_FAMILIES = "https://scores.example.org", True
    assert "only be restored from This computer" in text_of(restore(outsider, BACKUP))


def test_a_deleted_family_is_not_restored_over(outsider, member, family):
    member.post(f"/families/{family.pk}/delete/")
    assert restore(outsider, BACKUP).status_code == 404


def test_what_cant_be_restored_is_named_and_leaves_nothing(outsider, export, settings):
    is_sqlite = connection.vendor == "sqlite"
    for content, words in (
        (b"Date,Ann,Bo\n2024-01-01,5,10\n", "neither a backup nor a family's export"),
        (export[: len(export) // 2], "JSON"),
        (BACKUP[: len(BACKUP) // 2], "damaged" if is_sqlite else "on PostgreSQL"),
        (BACKUP, "can't pause" if is_sqlite else "on PostgreSQL"),
    ):
        error = restore(outsider, content).context["form"].errors["file"][0]
        assert words in error
    assert not Family.objects.exists()
    assert list(settings.DATA_DIR.glob("backups/*")) == []


def test_this_computer_adds_an_export_beside_other_families(host, export):
    host.post("/computer/families/new/", {"name": "The Club"})
    page = restore(host, export.decode().encode("utf-16"), "/computer/restore/")
    assert "Nothing will be lost" in text_of(page)
    assert Family.objects.count() == 1
    done = host.post(page.redirect_chain[-1][0], {"nonce": "a"}, follow=True)
    assert "The Parkers is restored" in text_of(done)
    assert [each.games.count() for each in Family.objects.order_by("pk")] == [0, 1]


def test_an_export_is_not_restored_beside_its_own_family(host, export):
    for nonce, words in (("a", "The Parkers is restored"), ("b", "The Parkers is here already")):
        confirm = restore(host, export, "/computer/restore/").redirect_chain[-1][0]
        assert words in text_of(host.post(confirm, {"nonce": nonce}, follow=True))
    assert Family.objects.get().games.count() == 1


def test_this_computer_takes_an_export_that_is_too_big_to_import(host, export, monkeypatch):
    monkeypatch.setattr("scorekeeper.transfer.limits.MAX_FILE_SIZE", 1)
    host.post(restore(host, export, "/computer/restore/").redirect_chain[-1][0], {"nonce": "a"})
    assert Family.objects.get().games.count() == 1
