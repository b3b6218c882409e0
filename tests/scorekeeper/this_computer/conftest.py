import io

import pytest
from django.core.management import call_command
from django.test import Client


def printed_link():
    printed = io.StringIO()
    call_command("links", "--computer", stdout=printed)
    return printed.getvalue().strip()


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()


@pytest.fixture
def host(db):
    """A browser that has opened the secret link."""
    browser = Client()
    assert browser.post("/computer/open/", {"link": printed_link()}).url == "/computer/"
    return browser


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"
