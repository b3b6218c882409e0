"""Winners that release 1.0.0 cached wrongly are put right. Its own code made these files."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

FILES = Path(__file__).with_name("wrong_winners")
# Each game of make.py: its state, and the place of its winner.
AS_RELEASED = [("finished", place) for place in (0, 0, 1, 1, 0, 1, 0)]
RIGHT = [
    ("finished", 1),
    ("finished", 1),
    ("playing", None),
    ("finished", 1),
    ("finished", 0),
    ("playing", None),
    ("finished", 0),
]


def cached(database):
    query = """
        SELECT state, position FROM scorekeeper_game AS game
        LEFT JOIN scorekeeper_side ON game_id = game.id AND won ORDER BY game.id
    """
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(query).fetchall()


@pytest.fixture
def database(install):
    return install.folder / "handfoot.sqlite3"


@pytest.mark.parametrize("command", ["links", "migrate"])
def test_on_upgrade(install, database, command):
    shutil.copy(FILES / "database.sqlite3", database)
    assert cached(database) == AS_RELEASED
    install.run(command)
    assert cached(database) == RIGHT


def test_on_restoring_a_backup_and_after_an_upgrade_that_was_cut_short(install, database):
    install.run("restore", FILES / "database.sqlite3")
    assert cached(database) == RIGHT
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE scorekeeper_game SET state = 'stale'")
    install.run("links")
    assert cached(database) == RIGHT


def test_on_importing_its_export(install, database):
    install.run("import_games", FILES / "family.json", "--family", "Parkers")
    assert cached(database) == RIGHT
