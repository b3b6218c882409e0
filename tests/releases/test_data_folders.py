"""A release's data folder is served by today's code, to the phones that joined it then."""

import csv

import pytest

from tests.players import AGAINST_THE_COMPUTER, Player, take_turns
from tests.releases.club_and_cards import NIGHT
from tests.releases.data_folder import printed_invitation
from tests.releases.test_releases import BOARDS
from tests.releases.upgraded import RELEASES

# Release 1.0.0 had no club nights, and dealt no cards.
since_1_1 = pytest.mark.parametrize("version", RELEASES[1:])
each_release = pytest.mark.parametrize("version", RELEASES)
pytestmark = pytest.mark.slow


@each_release
def test_its_phones_are_still_in_with_every_total_and_score_on(site):
    game = site.held["game"]
    member, guest, watcher = map(site.phone, ("member", "guest", "watcher"))
    assert [member.announcement(f"/games/{n}/") for n in (1, 2, 3, 4)] == BOARDS
    assert watcher.announcement(game) == "Round 2 of 4. Ann & Bo 2,450; Cy & Di 1,290."

    one, two = guest.sides(game)
    assert watcher.save(game, 2, one, 999) == 404
    assert [member.save(game, 2, one, 50), guest.save(game, 2, two, 10)] == [200, 200]
    assert watcher.announcement(game) == "Round 3 of 4. Ann & Bo 2,500; Cy & Di 1,300."
    assert [phone.request("/games/1/") for phone in (guest, watcher)] == [404, 404]


@each_release
def test_its_qr_codes_let_a_new_phone_in(site):
    codes, game = site.held["qr_codes"], site.held["game"]
    member, guest, watcher = (Player(site.port, codes[n]) for n in ("member", "guest", "watcher"))
    assert [member.home, guest.home, watcher.home] == ["/families/1/", game, game]
    assert printed_invitation(member) == codes["member"]
    assert Player(site.port).find(codes["rules"], r"<title>\s*Ours")


@each_release
def test_its_links_lead_somewhere(site):
    member, links = site.phone("member"), site.held["links"]
    pages = [link for link in links if ".pdf" not in link]
    # PDFs are slow, and test_interface.py holds their routes. The longest has a signature.
    signed = max((link for link in links if "cheat-sheet.pdf" in link), key=len)
    assert [link for link in (*pages, signed) if member.follow(link) != 200] == []


@since_1_1
def test_its_club_night_keeps_its_standings_and_goes_on(site):
    member, player, codes = site.phone("member"), site.phone("club player"), site.held["qr_codes"]
    assert member.request(f"{NIGHT}results.csv") == 200
    rows = list(csv.DictReader(member.body.decode("utf-8-sig").splitlines()))
    assert [int(row["Points"]) for row in rows] == [4000, 4000, 3000, 3000, 2000, 2000, 1000, 1000]
    assert Player(site.port).find(codes["season"], "4,000")
    assert Player(site.port, codes["night"]).home == f"{NIGHT}name/"

    assert player.find(f"{NIGHT}my-table/", "Alice")
    game = player.path
    side = player.sides(game)[0]
    assert player.save(game, 1, side, 555) == 200
    assert member.saved_totals(game) == {(1, side): 555}


@since_1_1
def test_its_paused_table_resumes_with_the_same_cards_and_plays_on(site):
    host, friend, hands = site.phone("host"), site.phone("friend"), site.held["hands"]
    table = site.held["table"]
    cards = f"{table}play/"
    assert [host.hand(cards), friend.hand(cards)] == [hands["host"], hands["friend"]]
    assert not (host.press(cards, move="draw") or friend.press(cards, move="draw"))

    assert host.follow(f"{table}resume/", {}) == 200
    take_turns(table, host, friend)
    hand = friend.hand(cards)
    assert Player(site.port, site.held["qr_codes"]["seat"]).hand(cards) == hand


@since_1_1
def test_its_game_against_the_computer_plays_on(site):
    phone = site.phone("friend")
    assert phone.hand(AGAINST_THE_COMPUTER) == site.held["hands"]["against the computer"]
    phone.play_the_computer()
