"""A build replaces an earlier one, and never harms a file that it didn't write."""

import json

import pytest
from django.core.management import CommandError, call_command

from scorekeeper.on_phone.static_build.folder import RECORD, BuildFolder, InTheWay

FIRST = {"index.html": b"one", "static/1/a.js": b"a", "static/1/b.js": b"b", "old/x.css": b"x"}
SECOND = {"index.html": b"two", "static/2/a.js": b"a"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_new_build_removes_only_what_the_last_one_wrote(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"cards.example")
    BuildFolder(tmp_path).write(FIRST)
    (tmp_path / "static/1/photo.png").write_bytes(b"ours")
    (tmp_path / "static/1/b.js").write_bytes(b"edited")
    BuildFolder(tmp_path).write(SECOND)
    theirs = {"CNAME": b"cards.example", "static/1/photo.png": b"ours", "static/1/b.js": b"edited"}
    assert contents(tmp_path) == SECOND | theirs
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("name", ["index.html", "static", "static/2/a.js/inside", RECORD])
def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"Grandma's recipes")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(InTheWay, match=name.removesuffix("/inside")):
        BuildFolder(tmp_path).write(SECOND)
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / name).read_bytes() == b"Grandma's recipes"


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    BuildFolder(elsewhere).write(FIRST)
    record = json.loads((elsewhere / RECORD).read_text())
    site.mkdir()
    (site / "link").symlink_to(elsewhere)
    ways_out = ("../elsewhere", elsewhere, "link")
    stray = {f"{way}/{name}": digests for way in ways_out for name, digests in record.items()}
    (site / RECORD).write_text(json.dumps(stray))
    with pytest.raises(InTheWay, match="link"):
        BuildFolder(site).write({"link/index.html": b"two"})
    BuildFolder(site).write(SECOND)
    assert contents(elsewhere) == FIRST


def test_a_build_that_was_cut_short_can_be_run_again(tmp_path, monkeypatch):
    BuildFolder(tmp_path).write(FIRST)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(BuildFolder, "_remove", lambda *_: 1 / 0)
        BuildFolder(tmp_path).write(SECOND)
    BuildFolder(tmp_path).write({"index.html": b"three"})
    assert contents(tmp_path) == {"index.html": b"three"}


@pytest.mark.django_db(transaction=True)
def test_the_command_refuses_in_a_line(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for folder in (tmp_path, tmp_path / "index.html"):
        with pytest.raises(CommandError, match=r"index\.html is in the way"):
            call_command("build_site", folder)
    with pytest.raises(CommandError, match="no family “Nobody”"):
        call_command("build_site", tmp_path / "site", "--family", "Nobody")
    assert contents(tmp_path) == {"index.html": b"mine"}
