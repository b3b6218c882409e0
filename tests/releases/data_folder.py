"""Uses a release's real server as phones would, and keeps its data folder and what they hold.

make.py does this for a new release. For 1.0.0, given a checkout of it:
python -m tests.releases.data_folder 1.0.0 CHECKOUT
"""

import html
import io
import json
import re
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlencode, urljoin

from pypdf import PdfReader

from tests.players import Player
from tests.servers import ROOT, Install

KEPT_FILES = ("handfoot.sqlite3", "secret-key", "address")


@contextmanager
def in_use(release, checkout=ROOT):
    """Serves a release's database. Yields the port, and what phones hold, to add to."""
    with tempfile.TemporaryDirectory() as scratch:
        command = (sys.executable, Path(checkout) / "manage.py")
        install = Install(Path(scratch), command, PYTHONPATH=str(checkout))
        shutil.copy(release / "database.sqlite3", install.folder / "handfoot.sqlite3")
        (install.folder / "secret-key").write_text("this-key-is-only-for-tests\n")
        try:
            port = install.serve()
            held = visit(port, install.run("links").stdout.split()[-1])
            yield port, held
        finally:
            install.kill()
        with closing(sqlite3.connect(install.folder / "handfoot.sqlite3")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (release / "data").mkdir(exist_ok=True)
        for name in KEPT_FILES:
            shutil.copy(install.folder / name, release / "data")
        if (notes := install.folder / "notes").exists():
            shutil.copytree(notes, release / "data/notes")
    held["at"] = round(time.time())
    (release / "held.json").write_text(json.dumps(held, indent=1) + "\n")


def visit(port, invitation):
    """A member scores a round of a new game, and invites a guest and a watcher to it."""
    member = Player(port, invitation)
    game = member.start_game(rules="partners")
    state = member.state(game)
    one, two = (side["id"] for side in state.get("game", state)["sides"])
    assert [member.save(game, 1, one, 2450), member.save(game, 1, two, 1290)] == [200, 200]

    [code] = member.find(f"{game}invite/", r'class="code">(\w+) (\w+)<')
    [watch_link] = set(member.find(f"{game}invite/", r"/join/#\w{32}"))
    guest_link = f"/join/#{''.join(code)}"
    phones = {
        "member": member,
        "guest": Player(port, guest_link),
        "watcher": Player(port, watch_link),
    }
    return {
        "game": game,
        "qr_codes": {
            "member": printed_invitation(member),
            "guest": guest_link,
            "watcher": watch_link,
            "rules": member.find(f"{member.home}rules/1/share/", r"/published/\w+/")[0],
        },
        "links": crawl(member, member.home, "/rules/", changed_preset(member)),
        "cookies": {role: phone.kept_cookies() for role, phone in phones.items()},
    }


def printed_invitation(member):
    """The link on the family's card, less the host."""
    assert member.request(f"{member.home}invitation.pdf") == 200
    link = PdfReader(io.BytesIO(member.body)).pages[0].annotations[0]
    return re.sub(r"^\w+://[^/]+", "", link.get_object()["/A"]["/URI"])


def changed_preset(phone):
    """A page that links to sheets with changes signed into their addresses."""
    change = "/rules/partners/print/change/"
    if start := phone.find(change, r'name="start" value="(.*?)">'):
        phone.follow(change, {"start": start[0], "name": "Ours"})
        return phone.path
    # Up to release 1.1.0.
    answers = dict(phone.find("/rules/which/", r'type="radio" name="([^"]+)" value="([^"]+)"'))
    return f"/rules/which/ours/?{urlencode(answers)}"


def crawl(phone, *starts):
    """One address of each kind that the pages lead to. PDFs are listed without being made."""
    found = {kind_of(start): start for start in starts}
    pages = list(starts)
    for page in pages:
        assert phone.follow(page) == 200, page
        for href in re.findall(r'<a [^>]*href="([/?][^"#]*)', phone.body.decode(errors="replace")):
            link = urljoin(page, html.unescape(href))
            if kind_of(link) not in found:
                found[kind_of(link)] = link
                pages += [link] * (".pdf" not in link)
    return sorted(found.values())


def kind_of(link):
    """A link less its ids, its preset and its query's values."""
    return re.sub(r"\d+|=[^&]*|(?<=^/rules/)(?!which/|compare/)[\w-]+", "*", link)


if __name__ == "__main__":
    version, checkout = sys.argv[1:]
    with in_use(Path(__file__).with_name(version), Path(checkout).resolve()):
        pass
