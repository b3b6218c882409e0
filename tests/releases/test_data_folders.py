"""A release's data folder is served by today's code, to the phones that joined it then."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.players import Player
from tests.releases.data_folder import printed_invitation
from tests.releases.test_releases import BOARDS
from tests.servers import Install

HERE = Path(__file__).parent
RELEASES = sorted(file.parent.name for file in HERE.glob("*/held.json"))


class Upgraded:
    """Today's server on a copy of a release's data folder. `held` is what phones held then."""

    def __init__(self, version, folder):
        self.held = json.loads((HERE / version / "held.json").read_text())
        shutil.copytree(HERE / version / "data", folder, dirs_exist_ok=True)
        self.install = Install(folder, (sys.executable, HERE / "rewound.py", str(self.held["at"])))

    def serve(self):
        self.port = self.install.serve()

    def phone(self, name):
        phone = Player(self.port)
        phone.cookies.load(self.held["cookies"][name])
        return phone


@pytest.fixture(scope="module", params=RELEASES)
def site(request, tmp_path_factory):
    site = Upgraded(request.param, tmp_path_factory.mktemp("data"))
    try:
        site.serve()
        yield site
    finally:
        site.install.kill()


def test_its_phones_are_still_in_with_every_total_and_score_on(site):
    game = site.held["game"]
    member, guest, watcher = map(site.phone, ("member", "guest", "watcher"))
    assert [member.state(f"/games/{n}/")["announcement"] for n in (1, 2, 3, 4)] == BOARDS
    assert watcher.state(game)["announcement"] == "Round 2 of 4. Ann & Bo 2,450; Cy & Di 1,290."

    one, two = guest.sides(game)
    assert watcher.save(game, 2, one, 999) == 404
    assert [member.save(game, 2, one, 50), guest.save(game, 2, two, 10)] == [200, 200]
    assert watcher.state(game)["announcement"] == "Round 3 of 4. Ann & Bo 2,500; Cy & Di 1,300."
    assert [phone.request("/games/1/") for phone in (guest, watcher)] == [404, 404]


def test_its_qr_codes_let_a_new_phone_in(site):
    codes, game = site.held["qr_codes"], site.held["game"]
    member, guest, watcher = (Player(site.port, codes[n]) for n in ("member", "guest", "watcher"))
    assert [member.home, guest.home, watcher.home] == ["/families/1/", game, game]
    assert printed_invitation(member) == codes["member"]
    assert Player(site.port).find(codes["rules"], "<title>Ours")


def test_its_links_lead_somewhere(site):
    member, links = site.phone("member"), site.held["links"]
    pages = [link for link in links if ".pdf" not in link]
    # PDFs are slow, and test_interface.py holds their routes. This one has a signature to check.
    signed = next(link for link in links if "cheat-sheet.pdf" in link and "changes=" in link)
    assert [link for link in (*pages, signed) if member.follow(link) != 200] == []
