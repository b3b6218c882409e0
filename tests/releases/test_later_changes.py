"""What later_changes.py stored is still in use, in a release's data folder."""

import csv
import json

import pytest

import rules
from rules.game_file import read_game
from tests.releases.later_changes import NEW_SETTINGS, OWN_PAGE, RULING, SHEET
from tests.releases.upgraded import RELEASES
from tests.twin.test_own_rules import ask

# Releases 1.0.0 and 1.1.0 had none of this.
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("version", RELEASES[2:])]


def points_at(phone, night):
    assert phone.request(f"{night}results.csv") == 200
    rows = csv.DictReader(phone.body.decode("utf-8-sig").splitlines())
    return {row["Player"]: int(row["Points"] or 0) for row in rows}


def imported_totals(phone):
    assert phone.request("/families/1/export.json") == 200
    games = [game for game in json.loads(phone.body)["games"] if game.get("date") == "2020-05-01"]
    kept = [game for game in games if "deleted_at" not in game]
    return [entry["counted"]["total"] for game in kept for entry in game["entries"]]


def test_its_own_rules_hold_in_a_game_and_in_a_printed_link(site):
    member, game = site.phone("member"), site.held["later"]["own rules"]
    assert member.announcement(game) == "Round 2 of 4. Ann 995; Grandpa −40."
    assert member.request(f"{game}export.json") == 200
    stored = read_game(member.body).profile
    [linked] = ask([["unpack", site.held["qr_codes"]["rules in a link"].partition("=")[2]]])
    for profile in (stored, rules.Profile.load(linked)):
        assert profile.changed(NEW_SETTINGS) == profile
        assert profile.written[-1].text == RULING
    assert stored.own_page == OWN_PAGE
    assert member.find(f"{game}rules/?q=lemonade", "Whoever spills the")


def test_its_import_is_undone_and_its_labels_and_former_names_are_remembered(site):
    member = site.phone("member")
    (site.install.folder / "more.csv").write_text(SHEET.format("2020-06-01", 1000))
    said = site.install.run("import_games", "more.csv", "--family", "Parkers", "--dry-run").stdout
    assert "Grandpa" in said and "New players" not in said

    assert imported_totals(member) == [3000, 2500]
    assert member.follow(site.held["later"]["undo"], {"undo": ""}) == 200
    assert imported_totals(member) == [3000, 2000]


def test_its_changed_night_keeps_its_scores_and_a_deleted_one_comes_back(site):
    member = site.phone("member")
    assert member.find(site.held["later"]["erased table"], "was taken back")
    assert member.path == "/nights/2/"
    assert points_at(member, "/nights/2/")["Zed"] == 900

    assert member.follow("/nights/3/bring-back/", {"back": ""}) == 200
    points = sorted(filter(None, points_at(member, "/nights/3/").values()))
    assert points == [200, 200, 300, 300, 400, 400, 700, 700]


def test_its_table_still_tells_of_the_seat_that_changed_phones(site):
    assert site.phone("host").find(f"{site.held['table']}players/", "Seats that changed phones")
