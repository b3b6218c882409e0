"""What each release stored still opens, whole. The figures are worked out from make.py."""

import json
from pathlib import Path

import pytest
from django.core.management import call_command

from rules.game_file import read_game
from rules.report import as_json
from rules.rule_file import read_rules
from scorekeeper.models import Family
from tests.drawn import announcement_of, json_in
from tests.releases.on_postgres import copy_to_postgres
from tests.tables import join, scoreboard

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/export.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
BOARDS = [
    "Ann & Bo win. Ann & Bo 2,455; Cy & Di 760.",
    "Round 2, to 10,000. Ann 1,400; Łucja 5; 李 −745; Ed 0.",
    "Abandoned game. Ann & Bo 5; Cy & Di 10.",
    "Cy & Di win. Ann & Bo 0; Cy & Di 20.",
]


def holds_all_of(now, then):
    """A later release may add keys to an export, but not lose or change any."""
    if isinstance(then, dict):
        return all(holds_all_of(now[key], then[key]) for key in then if key != "format")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds_all_of, now, then))
    return now == then


def check_export(file, release):
    now, then = (json.loads(each.read_bytes()) for each in (file, release / "export.json"))
    assert holds_all_of(now, then)
    assert now["rules"] == then["rules"]


@each_release
@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_its_database_opens_whole(release, engine, new_install, request):
    if engine == "postgres":
        install = new_install(DATABASE_URL=request.getfixturevalue("postgres").url)
        copy_to_postgres(release / "database.sqlite3", install)
    else:
        install = new_install()
        install.run("restore", release / "database.sqlite3")
    install.run("export_games", "--family", "Parkers", "--format", "json", "--output", "now.json")
    check_export(install.folder / "now.json", release)


@each_release
def test_its_export_comes_in_whole(release, db, tmp_path):
    call_command("import_games", release / "export.json", "--family", "Parkers")
    call_command("export_games", family="Parkers", format="json", output=tmp_path / "now.json")
    check_export(tmp_path / "now.json", release)
    family = Family.objects.get()
    member, games = join(family.invitation), family.games.order_by("pk")[:4]
    pages = [member.get(game.get_absolute_url()).text for game in games]
    assert [announcement_of(json_in(page, "state")) for page in pages] == BOARDS


@each_release
def test_its_files_open(release):
    game = read_game((release / "game.json").read_bytes())
    assert as_json(game)["rounds"] == [[2400, 260], [55, 500]]
    assert read_rules((release / "rules.toml").read_bytes()) == game.profile
    assert (game.profile.name, game.profile.cards.laid["8"]) == ("Ours", 5)


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_a_phones_file_of_games_comes_into_a_family(release, family):
    call_command("import_games", release / "phone_games.json", "--family", family.name)
    totals = [list(scoreboard(game).totals) for game in family.games.order_by("pk")]
    assert totals == [[1000, 800], [70, 5]]
