"""Old paths and names lead to the very things that the new ones do."""

import dataclasses
import re
import subprocess
import sys
from importlib import import_module
from pkgutil import resolve_name

import pytest

import rules.former_names
import scorekeeper.former_names
from scorekeeper.store.loading import load_game
from tests.servers import ROOT
from tests.tables import play

TABLE = rules.former_names.FORMER_NAMES | scorekeeper.former_names.FORMER_NAMES


@pytest.mark.parametrize("path", TABLE)
def test_each_row_leads_somewhere(path):
    former, module = TABLE[path], import_module(path)
    assert import_module(former.path or path) is module
    for old, new in former.names.items():
        assert getattr(module, old) is resolve_name(new if ":" in new else f"{path}:{new}")


def test_old_paths_work_first_thing_and_the_engine_loads_no_site():
    script = (
        "import sys, rules; from rules.words import figure; from rules.sums import *\n"
        "print(figure(LARGEST) == rules.words.figure(rules.sums.MAX_NUMBER), figure(1050))\n"
        "print('scorekeeper' in sys.modules or 'django' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.split() == ["True", "1,050", "False"]


def test_a_script_written_against_the_first_release_still_scores(game):
    from scorekeeper.games.sheet import load_sheet
    from scorekeeper.rounds.entries import append_entry

    from scorekeeper.games import changes, records

    game = changes.lock(play(game, [100, 50]))
    sheet = load_sheet(game)
    assert sheet.standings.totals == (100, 50)
    append_entry(sheet=sheet, round_number=2, side=sheet.sides[1], tally=rules.Tally(total=70))
    changes.publish(game, sheet=sheet)
    assert [side.total for side in game.sides.all()] == [100, 120]

    record = dataclasses.replace(records.GameRecord(played=None), played=sheet.played)
    (copy,) = records.store_games(family=game.family, records=[record])
    assert load_game(copy).scoreboard.totals == (100, 120)
    assert game.family.games.kept().count() == 2


def test_a_patch_by_the_old_name_reaches_the_new(monkeypatch):
    monkeypatch.setattr("rules.sums.LARGEST", 10)
    with pytest.raises(ValueError, match="11"):
        import_module("rules.text.sums").read_sum("11")


def test_our_own_code_imports_by_no_old_path():
    paths = "|".join(re.escape(former.path) for former in TABLE.values() if former.path)
    files = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("benchmarks/*.py")]
    using = [f.name for f in files if re.search(rf"(?m)^from ({paths}) ", f.read_text("utf-8"))]
    assert using == []
