import re

import pytest

import rules
from scorekeeper.store.changes import Refused, commit_change, family_change, lock_game
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import load_game
from tests.servers import ROOT
from tests.tables import play


def stamp(family):
    family.refresh_from_db()
    return family.stats_stamp


def test_a_loaded_game_follows_an_entry_that_is_added_to_it(game):
    loaded = load_game(lock_game(play(game, [100, 50])))
    assert loaded.scoreboard.totals == (100, 50)
    append_entry(loaded, 1, loaded.sides[1], rules.Tally(total=70))
    assert loaded.scoreboard.totals == (100, 70)
    assert loaded.entry_at(1, loaded.sides[1], 2).tally.total == 70


def test_only_a_finished_games_change_expires_the_stats(family, game):
    before = stamp(family)
    play(game, *[[100, 50]] * 3)
    assert stamp(family) == before
    play(game, [100, 50])
    finished = stamp(family)
    commit_change(lock_game(game))
    assert len({before, finished, stamp(family)}) == 3


def test_a_familys_change_expires_the_stats_or_is_undone_whole(family):
    before = stamp(family)
    with pytest.raises(Refused), family_change(family):
        family.players.create(name="Ed", key="ed")
        raise Refused
    assert (stamp(family), family.players.count()) == (before, 0)
    with family_change(family):
        family.players.create(name="Ed", key="ed")
    assert stamp(family) != before


def test_a_finished_games_rounds_are_cached_by_name(game):
    play(game, [{"books": {"clean": 2, "dirty": 3}, "went_out": True}, 5], *[[0, 0]] * 3)
    cached = game.sides.first().figures[0]
    assert (cached["points"], cached["books"], cached["clean_books"]) == (2000, 5, 2)


def test_nothing_outside_the_store_writes_an_entry_or_expires_the_stats():
    writes = re.compile(
        r"\.expire_stats\(|(?<!class )\bEntry\(|(Entry\.objects|entries)\.\w*create"
    )
    files = (ROOT / "scorekeeper").rglob("*.py")
    assert {f.parent.name for f in files if writes.search(f.read_text("utf-8"))} == {"store"}
