"""Names that are typed together sit as partners."""

import re
import uuid

import pytest
from django.urls import reverse

from scorekeeper.models import Game
from scorekeeper.store.loading import load_game

PAIRS = ["Ann & Bob", "Cy & Dee"]


def send(client, family, **sent):
    return client.post(reverse("games:new", args=[family.pk]), {"uid": uuid.uuid4(), **sent})


@pytest.mark.parametrize(
    ("typed", "sides"),
    [
        ("Ann & Bob, Cy & Dee", PAIRS),
        ("Ann & Bob and Cy & Dee", PAIRS),
        ("Ann and Bob vs. Cy and Dee", PAIRS),
        ("Ann/Bob; Cy + Dee", PAIRS),
        ("Bob, Jr. & Ann, Cy & Dee", ["Bob, Jr. & Ann", "Cy & Dee"]),
        ("Ann & Bob, Cy & Dee, Ed & Flo", [*PAIRS, "Ed & Flo"]),
        ("Ann & Bob, Cy & Dee & Ed", ["Cy, Dee & Ed", "Ann & Bob"]),
        ("Ann, Bob, Cy & Dee", ["Ann & Cy", "Bob & Dee"]),
        ("Ann & Bob", ["Ann", "Bob"]),
    ],
)
def test_what_is_typed_is_seated(member, family, typed, sides):
    send(member, family, typed=typed)
    assert load_game(Game.objects.get()).names == sides


def test_pairs_may_be_added_in_turn_with_no_script(member, family):
    carried = {}
    for typed in ("Ann & Bob", "Cy & Dee", "Ed & Flo"):
        page = send(member, family, typed=typed, redraw="add", **carried).text
        order, pair = (
            re.findall(f'name="{name}" value="(.+?)"', page) for name in ("order", "pair")
        )
        carried = {"players": order, "order": order, "pair": pair}
    send(member, family, **carried)
    assert load_game(Game.objects.get()).names == [*PAIRS, "Ed & Flo"]
