"""A save that names its game and side by uid, sent to an address that now means another."""

import re
import uuid

import pytest

from scorekeeper.families.actions import create_family
from scorekeeper.models import Entry
from tests.tables import enter, entry_url, join, scoreboard, start


def send(client, to, meant, **more):
    """Sends 500 for the second side of the game `meant`, to the first side's address in `to`."""
    uids = {"game_uid": meant.uid, "side_uid": meant.sides.last().uid}
    sent = {"kind": "total", "total": 500, "version": 0, "save_id": uuid.uuid4(), **uids, **more}
    return client.post(entry_url(to), sent, headers={"Accept": "application/json"})


def test_it_goes_to_the_game_that_it_was_meant_for(member, family, game):
    meant = start(family)
    assert send(member, game, meant).json()["saved"]
    assert (scoreboard(game).totals, scoreboard(meant).totals) == ((0, 0), (0, 500))


def test_the_address_may_be_a_strangers_game(member, game):
    assert send(member, start(create_family(name="Others")), game).json()["saved"]
    assert Entry.objects.get().game == game


def test_a_clash_says_where_the_game_is_now(member, family, game):
    meant = start(family)
    enter(meant, 1, 1, 700)
    reply = send(member, game, meant)
    assert (reply.status_code, reply["Content-Location"]) == (409, entry_url(meant, side=1))


@pytest.mark.parametrize("field", ["game_uid", "side_uid"])
@pytest.mark.parametrize("uid", [uuid.UUID(int=1), "garbled", ""])
def test_it_goes_nowhere_if_its_game_or_side_is_gone(member, game, field, uid):
    assert send(member, game, game, **{field: uid}).status_code == 404
    assert not Entry.objects.exists()


def test_uids_let_nobody_in(family, game, guest, outsider):
    other = start(family)
    stranger = join(create_family(name="Others").invitation)
    for client in (guest, outsider, stranger):
        reply = send(client, game, other)
        assert reply.status_code == 404
        assert "Content-Location" not in reply
    assert not Entry.objects.exists()
    assert send(guest, game, game).json()["saved"]


def test_a_form_without_javascript_carries_them_too(member, game):
    page = member.get(entry_url(game, side=1)).content.decode()
    sent = dict(re.findall(r'name="(\w+_uid)" value="([^"]*)"', page))
    assert sent == {"game_uid": str(game.uid), "side_uid": str(game.sides.last().uid)}
