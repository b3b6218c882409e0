"""Numbered cards are printed matter. Never change these digests: see rules/draws/numbered.py."""

import hashlib
import json

import pytest

from rules.draws import numbered

# By players and games. Between them they start from each kind of design, and from random seats.
PRINTED = {
    (4, 3): "a29b9babbc09",
    (8, 3): "54508b3130ed",
    (8, 7): "51ecf66082f2",
    (9, 4): "b48100c3a378",
    (12, 4): "b091832def42",
    (13, 6): "7f91dcbc9948",
    (14, 15): "f7683f47a6fc",
    (16, 5): "667e92b3c959",
    (19, 4): "b74b6b2ea0d4",
    (20, 5): "72f54bf45d06",
    (21, 4): "0f6aae9a0184",
    (24, 7): "e8dbe4d95b97",
    (26, 8): "405c06ffebee",
    (32, 9): "d122ebfa3e22",
    (100, 6): "70ca6074f5fe",
}


@pytest.mark.parametrize(("players", "games"), PRINTED)
@pytest.mark.slow
def test_a_set_of_cards_is_as_it_was_first_printed(players, games):
    night = numbered(players, games)
    seats = [[[[table.number, table.sides] for table in game.tables], game.out] for game in night]
    assert hashlib.sha256(json.dumps(seats).encode()).hexdigest()[:12] == PRINTED[players, games]
