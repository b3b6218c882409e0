"""The address that phones are given, on a machine whose adapters are made up."""

import re
import socket
from pathlib import PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import pytest

from scorekeeper.hosting import addresses
from scorekeeper.hosting.sqlite_files import uri_of
from scorekeeper.web.reaching import address_news, note_served_address, served_url
from tests.tables import text_of

LAPTOP = {
    "lo": ("127.0.0.1", True),
    "eth0": ("192.168.0.5", False),
    "docker0": ("172.17.0.1", True),
    "br-3f2a9c1d4e5b": ("192.168.16.1", True),
    "vboxnet0": ("192.168.56.1", True),
    "wlan0": ("10.0.0.7", True),
}


@pytest.fixture(autouse=True)
def adapters(monkeypatch, settings, tmp_path):
    """Each adapter's address, and whether it is up."""
    settings.DATA_DIR, held, Thing = tmp_path, dict(LAPTOP), SimpleNamespace

    def each(describe):
        return lambda: {name: describe(name, *facts) for name, facts in held.items()}

    found = each(lambda name, ip, _: Thing(nice_name=name, ips=[Thing(ip=ip)]))
    system = Thing(
        net_if_stats=each(lambda _, ip, up: Thing(isup=up)),
        net_if_addrs=each(lambda _, ip, up: [Thing(address=ip)]),
    )
    monkeypatch.setattr(addresses, "ifaddr", Thing(get_adapters=lambda: found().values()))
    monkeypatch.setattr(addresses, "psutil", system)
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen.lan")
    return held


def invitation(member, family, **query):
    url = f"/families/{family.pk}/invitation/"
    page = member.get(url, query, headers={"Host": "localhost:8000"})
    return re.search(r'value="(http://[^/]+)/join/#', page.text)[1], page


def test_the_code_has_an_adapter_that_is_up_and_the_page_offers_the_rest(member, family):
    site, page = invitation(member, family)
    assert site == served_url() == "http://10.0.0.7:8000"
    assert re.findall(r'href="\?at=([^"]+)"', page.text) == ["192.168.56.1", "kitchen.local"]
    site, page = invitation(member, family, at="kitchen.local")
    assert (site, "10.0.0.7" in text_of(page)) == ("http://kitchen.local:8000", True)
    assert invitation(member, family, at="elsewhere.test")[0] == "http://10.0.0.7:8000"


def test_a_named_host_comes_first(monkeypatch):
    monkeypatch.setenv("HANDFOOT_HOSTS", ".example.test, 192.168.1.20")
    assert served_url() == "http://192.168.1.20:8000"


def test_a_change_of_address_is_said_once_even_after_a_start_with_no_network(adapters):
    def news_on_starting():
        note_served_address("0.0.0.0", 8000)
        return " ".join(address_news())

    del adapters["vboxnet0"]
    assert [news_on_starting(), news_on_starting()] == ["", ""]
    adapters["wlan0"] = ("10.0.0.7", False)
    assert "connect it to the Wi-Fi" in news_on_starting()
    adapters["wlan0"] = ("10.0.0.9", True)
    assert "it was http://10.0.0.7:8000. Each phone joins again" in news_on_starting()
    assert news_on_starting() == ""


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PureWindowsPath(r"\\nas\our share\a.sqlite3"), "file:////nas/our%20share/a.sqlite3"),
        (PureWindowsPath(r"C:\a?.sqlite3"), "file:///C:/a%3F.sqlite3"),
        (PurePosixPath("/a#b"), "file:///a%23b"),
    ],
)
def test_sqlite_is_given_no_host_in_a_uri(file, uri):
    assert uri_of(file) == uri
