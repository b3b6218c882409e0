"""What `build_site` writes, crawled as if it lay in a folder of some host."""

import io
import json
import re
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

import pytest
from django.core.management import call_command

import rules
from benchmarks.static_site import MOST_KB, first_screen_kb
from scorekeeper.house_rules.actions import add_rules, publish_rules
from scorekeeper.on_phone.static_build.folder import RECORD
from tests.tables import play, start

TOP = "https://host.test/some/folder/"
HOUSE = 'Lake <b> href="/x"'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        # Those that scripts are given, as JSON.
        self.addresses, self.ids = re.findall(r'": ?"(\.*/[^"]*)"', html), set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            assert not name.startswith("hx-")
            if name == "id":
                self.ids.add(value)
            elif name in ("href", "src", "action") or re.match(r"\.*/", value or ""):
                self.addresses.append(value)


def path_of(url):
    assert url.startswith(TOP), url
    return re.sub(r"(^|/)$", r"\1index.html", urldefrag(url).url.removeprefix(TOP))


def crawl(files):
    """Follows every link and import from the top, and returns the paths that it reached."""
    seen, wanted, pages = set(), [TOP], {}
    while wanted:
        url = wanted.pop()
        path, anchor = path_of(url), urldefrag(url).fragment
        assert path in files, url
        if path.endswith(".html") and path not in pages:
            pages[path] = Page(files[path].decode())
        # A fragment with = in it is for a script to read.
        assert not anchor or "=" in anchor or anchor in pages[path].ids, url
        if path in seen:
            continue
        seen.add(path)
        found = pages[path].addresses if path in pages else []
        if path.endswith(".js"):
            found = re.findall(r'(?:from|import)\s*\(?"([^"]+\.js)"', files[path].decode())
        elif path.endswith(".webmanifest"):
            described = json.loads(files[path])
            found = [described["start_url"], *(icon["src"] for icon in described["icons"])]
        elif path == "index.html":
            digests = re.search(r'name="scorer-rules" content="(.*?)"', files[path].decode())[1]
            found += [f"games/{digest}/" for digest in digests.split()]
        wanted += [urljoin(url, address) for address in found]
    return seen


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_a_familys_build_is_whole_and_has_no_player_or_score(family, tmp_path):
    play(start(family, ["Marisol", "Thaddeus"]), [987_650, 5])
    house = add_rules(family=family, profile=rules.preset("club").changed({"name": HOUSE}))
    publish_rules(house=house)
    house.refresh_from_db()

    call_command("build_site", tmp_path, "--family", "the parkers", stdout=io.StringIO())

    paths = (path for path in tmp_path.rglob("*") if path.is_file() and path.name != RECORD)
    files = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in paths}
    worker = files.pop("service-worker.js").decode()
    assert crawl(files) == set(files)
    kept = json.loads(re.match(r"self.BUILD = (.*);", worker)[1])["addresses"]
    assert {path_of(urljoin(TOP, address)) for address in kept} == set(files)
    assert first_screen_kb(files) <= MOST_KB

    ours = f"ours-{house.pk}"
    assert re.findall(r'<option value="(.*?)"', files["new/index.html"].decode()) == [
        ours,
        "preset",
        *rules.preset_keys(),
    ]
    for key in (ours, *rules.preset_keys()):
        assert b'role="search"' in files[f"rules/{key}/index.html"]
        assert f"rules/{key}/print/{key}-cheat-sheet-a4.html" in files
    sheet = files[f"rules/{ours}/print/{ours}-score-sheet-2-sides-a4.html"]
    assert b"css/print/a4.css" in sheet
    assert b"The Parkers" in sheet

    everything = b"".join(files.values())
    private = ("Marisol", "Thaddeus", "987,650", "987650", family.invitation, house.published_as)
    for text in (*private, "Lake <b>"):
        assert text.encode() not in everything
    for path in (path for path in files if path.endswith(".html")):
        assert not re.search(rb"Referee|into a family", files[path]), path
