import datetime
import errno
import os
import shutil
from pathlib import Path

import pytest
from django.utils import timezone

from scorekeeper.families.actions import create_family
from scorekeeper.hosting.notes import erase_notes
from scorekeeper.management.maintenance import copy_to_second_folder
from tests.tables import play, start, text_of

REMINDER = "only on the computer that runs this site"


def choose(host, folder):
    return text_of(host.post("/computer/second-folder/", {"folder": folder}, follow=True))


def finish_a_game(family):
    return play(start(family), *[[10, 5]] * 4)


def names_in(folder):
    return sorted(file.name for file in folder.iterdir())


@pytest.fixture
def go_to(monkeypatch):
    """go_to(day) sets the clock to that day of March 2031, in the family's afternoon."""

    def go(day):
        moment = datetime.datetime(2031, 3, day, 22, tzinfo=datetime.UTC)
        monkeypatch.setattr(timezone, "now", lambda: moment)

    return go


def test_each_day_with_a_change_has_a_file_that_is_the_export(host, member, family, stick, go_to):
    game = start(family)
    secrets = (family.invitation, game.code, game.watch_token, game.guest_key)
    assert "has every family's games" in choose(host, f'"{stick}"')
    (first,) = stick.iterdir()
    go_to(1)
    copy_to_second_folder()
    assert names_in(stick) == [first.name]
    go_to(2)
    for _ in range(2):
        play(game, [10, 5])
        copy_to_second_folder()
    assert names_in(stick) == [first.name, "the-parkers-2031-03-02.json"]

    copy = (stick / "the-parkers-2031-03-02.json").read_text()
    assert copy.count('"total":10') == 2
    assert [secret for secret in secrets if secret in copy] == []


def test_no_namesake_and_no_restore_replaces_a_file(host, family, stick):
    create_family(name=family.name, time_zone=family.time_zone)
    choose(host, stick)
    before = {file: file.read_bytes() for file in stick.iterdir()}
    assert len(before) == 2
    erase_notes("family-*")
    finish_a_game(family)
    copy_to_second_folder()
    assert len(names_in(stick)) == 4
    assert {file: file.read_bytes() for file in before} == before


def test_a_missing_folder_is_said_and_tried_again(host, family, stick, caplog):
    choose(host, stick)
    shutil.rmtree(stick)
    copy_to_second_folder()
    assert "is missing" in text_of(host.get("/computer/"))
    assert ("is missing" in caplog.text, stick.exists()) == (True, False)
    stick.mkdir()
    copy_to_second_folder()
    assert len(names_in(stick)) == 1
    assert "is missing" not in text_of(host.get("/computer/"))


def fill_up(file, content):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize(
    ("write", "words"), [(fill_up, "is full"), (lambda *_: 0, "did not keep what was written")]
)
def test_a_bad_write_is_said_spoils_nothing_and_is_tried_again(
    host, member, family, stick, monkeypatch, write, words
):
    choose(host, stick)
    (file,) = stick.iterdir()
    good = file.read_bytes()
    finish_a_game(family)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write)
        copy_to_second_folder()
    assert words in text_of(host.get("/computer/"))
    assert (names_in(stick), file.read_bytes()) == ([file.name], good)
    assert REMINDER in text_of(member.get(family.get_absolute_url()))

    copy_to_second_folder()
    assert words not in text_of(host.get("/computer/"))
    assert file.read_bytes() == member.get(f"/families/{family.pk}/export.json").getvalue()


def test_a_folder_that_wont_do_is_refused_and_one_can_be_given_up(host, family, stick, settings):
    for typed in (stick / "nowhere", "", "stick", "~nobody-at-all/x", "x" * 999):
        assert "field-error" in host.post("/computer/second-folder/", {"folder": typed}).text
    assert "the site's own folder" in choose(host, settings.DATA_DIR)
    choose(host, stick)
    stopped = host.post("/computer/second-folder/", {"stop": ""}, follow=True)
    assert "Choose a memory stick" in text_of(stopped)


def test_home_reminds_until_there_is_a_copy(host, member, family, stick):
    def reminds():
        return REMINDER in text_of(member.get(family.get_absolute_url()))

    play(start(family), [10, 5])
    assert not reminds()
    finish_a_game(family)
    member.get(f"/families/{family.pk}/export.csv")
    assert reminds()
    member.get(f"/families/{family.pk}/export.json")
    assert not reminds()
    finish_a_game(family)
    assert reminds()
    choose(host, stick)
    assert not reminds()


def test_the_empty_folder_that_an_unplugged_disk_leaves_is_missing(
    host, member, family, stick, monkeypatch
):
    with monkeypatch.context() as plugged_in:
        plugged_in.setattr(os.path, "ismount", lambda path: Path(path) == stick)
        assert "has every family's games" in choose(host, stick)
    shutil.rmtree(stick)
    stick.mkdir()
    finish_a_game(family)
    copy_to_second_folder()
    assert names_in(stick) == []
    assert "Is it plugged in?" in text_of(host.get("/computer/"))
    assert REMINDER in text_of(member.get(f"/families/{family.pk}/"))
