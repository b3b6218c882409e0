"""What a host's machine and data folder may hold."""

import datetime
import logging
import sqlite3
from contextlib import closing
from zoneinfo import ZoneInfo

import pytest
from django.core.exceptions import ImproperlyConfigured

from scorekeeper.hosting import environment
from scorekeeper.hosting.locks import Busy, locked
from scorekeeper.hosting.logs import OnceAMinute
from tests.servers import Visitor, free_port

PRINT_ZONES = """
from datetime import datetime
from scorekeeper.hosting.backups import add_backup
from scorekeeper.models import Family
print(int(Family().zone.utcoffset(datetime(2025, 1, 1)).total_seconds()))
print(add_backup("daily").stem)
"""


@pytest.mark.parametrize(("named", "hours"), [("Pacific/Kiritimati", 14), ("XYZ+11", -11)])
def test_backups_and_families_with_no_zone_use_the_hosts(new_install, named, hours):
    install = new_install(TZ=named)
    install.new_family()
    offset, name = install.run("shell", "--no-imports", "-c", PRINT_ZONES).stdout.split()[-2:]
    assert int(offset) == hours * 3600
    made = datetime.datetime.strptime(f"{name} {hours:+03}00", "daily-%Y-%m-%d-%H%M%S-%f %z")
    assert abs(datetime.datetime.now(datetime.UTC) - made) < datetime.timedelta(minutes=30)


def test_django_is_given_a_zones_name_only_if_it_has_one():
    assert environment.zone_name(ZoneInfo("Asia/Tokyo")) == "Asia/Tokyo"
    assert environment.zone_name(datetime.timezone(datetime.timedelta(hours=9))) == "UTC"


@pytest.mark.parametrize("held", [b"", b"\n", b"  \r\n", bytes(65)])
def test_a_blank_key_is_made_again_and_then_kept(tmp_path, held):
    (tmp_path / "secret-key").write_bytes(held)
    key = environment.secret_key(tmp_path)
    assert len(key) == 64
    assert "\0" not in key
    assert environment.secret_key(tmp_path) == key


def test_an_unreadable_key_or_lock_gets_one_line(new_install):
    garbled, shut = new_install(), new_install()
    (garbled.folder / "secret-key").write_bytes(b"\x81\xff\xfe")
    assert "secret-key doesn't hold a key" in garbled.refusal("links")
    (jammed := new_install()).folder.joinpath("migrating.lock").write_bytes(b"garbled" * 1000)
    assert "migrating.lock" in jammed.refusal("links")
    for name in ("migrating.lock", "serving.lock", "secret-key"):
        (shut.folder / name).unlink(missing_ok=True)
        (shut.folder / name).mkdir()
        assert name in shut.refusal("serve", "--host", "127.0.0.1", "--port", free_port())


def test_a_lock_is_shared_or_held_alone(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    with locked("serving", shared=True), locked("serving", shared=True), pytest.raises(Busy):
        locked("serving").__enter__()
    with locked("serving"), pytest.raises(Busy):
        locked("serving", shared=True).__enter__()


@pytest.mark.parametrize(
    ("given", "ipv6", "address"),
    [
        ("", False, "127.0.0.1"),
        ("LocalHost", True, "::1"),
        (" 127.0.0.2 ", False, "127.0.0.2"),
        ("[0:0:0:0:0:0:0:1]", True, "::1"),
        ("*", False, "*"),
    ],
)
def test_the_proxy_is_named_as_the_server_sees_it(monkeypatch, given, ipv6, address):
    monkeypatch.setenv("HANDFOOT_PROXY", given)
    assert environment.proxy_address(ipv6=ipv6) == address


@pytest.mark.parametrize("given", ["nginx", "127.0.0.1:443", "127.0.0.0/8", "::1"])
def test_a_proxy_that_could_never_match_is_refused(monkeypatch, given):
    monkeypatch.setenv("HANDFOOT_PROXY", given)
    with pytest.raises(ImproperlyConfigured, match="one IPv4 address"):
        environment.proxy_address(ipv6=False)


def test_a_proxy_on_localhost_is_trusted(public_site):
    site = public_site(HANDFOOT_PROXY="localhost")
    assert Visitor(site.port, tls=True).request("/join/") == 200


def test_sqlite_writes_past_the_drives_cache(tmp_path):
    options = environment.sqlite(tmp_path / "database")["OPTIONS"]
    with closing(sqlite3.connect(tmp_path / "database")) as database:
        database.executescript(options["init_command"])
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_line_is_logged_once_a_minute():
    seldom = OnceAMinute()
    lines = [("full", 0), ("full", 30), ("gone", 40), ("full", 61)]
    records = (logging.makeLogRecord({"msg": line, "created": at}) for line, at in lines)
    assert [seldom.filter(record) for record in records] == [True, False, True, True]
