"""A big import lets go of the write lock between its batches, and one cut short can be finished."""

import json

import pytest
from django.db import connection

from scorekeeper.families.actions import create_family
from scorekeeper.models import Import, Night, Side
from scorekeeper.store.changes import Refused
from scorekeeper.this_computer.actions import add_exported_family
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.undoing import undo_import
from tests.scorekeeper.transfer.files import read
from tests.scorekeeper.transfer.test_club_nights import bring_in, export, stored, undo
from tests.tables import enter, play, start

pytestmark = pytest.mark.django_db(transaction=True)
THE_FILES = {"copies": {"": "file"}}


@pytest.fixture
def between_batches(monkeypatch):
    """Makes batches two games long. Takes what to do in each pause, and lists what that returns."""
    monkeypatch.setattr("scorekeeper.transfer.batches._GAMES_AT_A_TIME", 2)
    monkeypatch.setattr("scorekeeper.transfer.undoing.pause_for_writers", lambda: None)

    def do(action):
        def pause():
            assert not connection.in_atomic_block
            results.append(action())

        results = []
        monkeypatch.setattr("scorekeeper.transfer.actions.pause_for_writers", pause)
        return results

    return do


@pytest.fixture
def corrected(family):
    """An export in which each of the family's five games has 200 points for its 100."""
    for _ in range(5):
        play(start(family, ["Ann", "Bo"]), [100, 50])
    copy = create_family(name="Copy")
    bring_in(copy, export(family))
    for game in copy.games.all():
        enter(game, 1, 0, 200)
    return export(copy)


def totals(family):
    sides = Side.objects.filter(game__family=family, position=0).order_by("game")
    return [side.total for side in sides]


def restore(content):
    rows = GameRows(read(content))
    return add_exported_family(name="Copy", invitation="copy", rows=rows, only_if_empty=False)


def test_copies_are_updated_by_batches_and_all_put_back(family, corrected, between_batches):
    seen = between_batches(lambda: totals(family).count(200))
    plan = bring_in(family, corrected, **THE_FILES)
    assert (seen, totals(family)) == ([2, 4], [200] * 5)
    assert plan.about_copies == " Brought 5 games up to date."
    undo(family)
    assert totals(family) == [100] * 5


def test_a_score_saved_between_batches_is_kept(family, corrected, between_batches):
    last = family.games.latest("pk")
    between_batches(lambda: totals(family).count(200) == 2 and enter(last, 1, 0, 300))
    plan = bring_in(family, corrected)
    assert totals(family) == [200, 200, 200, 200, 300]
    assert len(plan.undecided_games) == 1


def test_an_update_that_is_cut_short_can_be_undone(family, corrected, between_batches):
    between_batches(lambda: 1 / (4 - totals(family).count(200)))
    with pytest.raises(ZeroDivisionError):
        bring_in(family, corrected, **THE_FILES)
    assert totals(family) == [200, 200, 200, 200, 100]
    undo(family)
    assert totals(family) == [100] * 5


def test_an_undo_between_batches_stops_the_import(family, corrected, between_batches):
    listed = []

    def undo_what_was_first_listed():
        listed.append(Import.objects.get(family=family))
        if len(listed) == 2:
            undo_import(file_import=listed[0])

    between_batches(undo_what_was_first_listed)
    with pytest.raises(Refused, match="undone before it had finished"):
        bring_in(family, corrected, **THE_FILES)
    assert totals(family) == [100] * 5


def test_a_clubs_nights_come_by_batches_even_after_a_crash(club, between_batches):
    content = export(club)
    between_batches(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        restore(content)
    assert Night.objects.exclude(family=club).count() == 1
    between_batches(lambda: None)
    assert stored(restore(content)) == stored(club)

    other = create_family(name="Other")
    seen = between_batches(other.nights.count)
    bring_in(other, content)
    other.refresh_from_db()
    assert seen == [1]
    assert export(other).replace('"Other"', json.dumps(club.name)) == content
