"""A swollen file is refused by a process with 500 MB and 10 s of CPU. Big real ones come in."""

import json
import re
import subprocess
import sys

import pytest

from rules.game_file import read_game
from scorekeeper.transfer import files, xlsx
from scorekeeper.transfer.family_export import family_json
from scorekeeper.workers.budget import Budget
from tests.scorekeeper.transfer import swollen
from tests.scorekeeper.transfer.files import games_in, read, refusal
from tests.servers import FROM_CHECKOUT, ROOT, Install
from tests.tables import enter

MAX_MEMORY, MAX_SECONDS = 500_000_000, 10
READ_RULES = """
import sys
from rules import RulesError
from rules.rule_file import read_rules
try:
    read_rules(open(sys.argv[1], "rb").read())
except RulesError as error:
    sys.exit(str(error))
"""
ONE_GAME = [{"date": None, "sides": [["Ann"], ["Bo"]], "totals": [1055, 2345]}]


def each(cases):
    return pytest.mark.parametrize(("make", "words"), cases.values(), ids=cases)


def capped(*command):
    if sys.platform != "linux":
        pytest.skip("only Linux caps a process's memory")
    caps = f'ulimit -v {MAX_MEMORY // 1024} && ulimit -t {MAX_SECONDS} && exec "$@"'
    return ("sh", "-c", caps, "sh", *command)


def saved(folder, content):
    file = folder / "swollen"
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return file


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Install(tmp_path_factory.mktemp("capped"))
    site.new_family()
    site.command = capped(*FROM_CHECKOUT)
    return site


@each(swollen.WORKBOOKS | swollen.GAME_FILES | swollen.OTHER_FILES)
def test_an_import_is_refused_within_the_caps(site, make, words):
    file = saved(site.folder, make())
    done = site.run("import_games", file, "--family", "The Parkers", check=False)
    assert done.returncode == 1
    assert re.search(words, done.stderr.splitlines()[-1].removeprefix(f"CommandError: {file}"))
    assert "Traceback" not in done.stderr


def test_scoring_a_game_file_is_refused_within_the_caps(site):
    make, words = swollen.GAME_FILES["a million unknown keys"]
    assert words in site.refusal("score", saved(site.folder, make()))


@each(swollen.RULE_FILES)
def test_a_rules_file_is_refused_within_the_caps(tmp_path, make, words):
    command = capped(sys.executable, "-c", READ_RULES, saved(tmp_path, make()))
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert words in done.stderr


def test_running_out_of_memory_is_a_refusal(monkeypatch):
    monkeypatch.setattr(files, "read_text", lambda *_: bytearray(2**62))
    assert "hasn't the memory" in refusal("Ann,Bo\n5,10")


def test_a_sheet_with_millions_of_styled_blanks_comes_in():
    row = "".join(
        f'<c r="{a}{b}#" s="0"/>' for a in "ABCDEFGH" for b in "ABCDEFGHIJKLMNOPQRSTUVWXY"
    )
    rows = "".join(f'<row r="#">{row}</row>'.replace("#", str(n)) for n in range(4, 10_004))
    assert games_in(swollen.with_rows(rows + '<row r="1048576" s="0"/>')) == ONE_GAME


@pytest.mark.parametrize("make", swollen.ODD_WORKBOOKS.values(), ids=swollen.ODD_WORKBOOKS)
def test_an_odd_workbook_is_read_within_the_caps(site, make):
    done = site.run(
        "import_games", saved(site.folder, make()), "--family", "The Parkers", "--dry-run"
    )
    assert "1 game" in done.stdout


def test_cells_that_hold_values_earn_the_time_to_read_them(monkeypatch):
    budget = Budget(memory=2**40, seconds=600)
    monkeypatch.setattr(xlsx, "Budget", lambda **_: budget)
    xlsx.read_workbook(swollen.with_rows(f"<row>{'<c/>' * 900}</row>" * 10))
    # Only the nine cells of its one game.
    assert budget.seconds == pytest.approx(600 + 9 * 50e-6, abs=1e-9)


def test_the_longest_game_comes_in():
    tally = {"books": {"clean": 2, "dirty": 1}, "melded": {"4": 3, "K": 4}, "leftover": {"A": 1}}
    sides = [{"players": [f"Player {number}"]} for number in range(24)]
    file = {"rules": "partners", "sides": sides, "rounds": [[tally] * 24] * 500}
    game = read_game(json.dumps(file).encode())
    assert (len(game.rounds), len(game.sides)) == (500, 24)


def test_an_export_comes_back_with_as_many_corrections_as_a_game_may_have(game):
    enter(game, 1, 0, {"books": {"clean": 2}, "melded": 485})
    export = json.loads("".join(family_json(game.family)))
    entries = export["games"][0]["entries"]
    entries += [entries[0] | {"version": version} for version in range(2, 20_001)]
    plan = read(export)
    assert plan.reading.problems == []
    assert (plan.games[0].totals, len(plan.games[0].found.history.entries)) == ([1485, 0], 20_000)
