"""A table that was saved in format 1 plays on the same, in any later release and any Python."""

import datetime
import json
import random
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.test import Client

import rules
from rules import play
from scorekeeper.models import DealtGame, DealtMove
from scorekeeper.store.online_tables import claim_seat
from tests.online import dealt_table, phone_at, press, url
from tests.practice import new_cards
from tests.rules.play.positions import rules_with

MIGRATIONS = Path(apps.get_app_config("scorekeeper").path, "migrations")
# Never change this file. A new format gets a new one, and this one must still open.
SAVED = json.loads(Path(__file__).with_name("table_format_1.json").read_text())


@pytest.fixture(autouse=True)
def _another_python(monkeypatch):
    """Python promises nothing of how these fall, so here they are not to be used."""
    for name in ("shuffle", "sample", "choices"):
        monkeypatch.delattr(random.Random, name)
        monkeypatch.delattr(random, name)


def test_a_new_table_stores_every_card_in_a_numbered_format(family):
    position = dealt_table(family).dealt.position
    assert position["format"] == 1 and position.keys() == SAVED["position"].keys()
    stacks = [*position["hands"], *position["feet"], position["pile"], position["stock"]]
    assert sum(map(len, stacks)) + sum(position["red_threes"]) == 5 * 54


def test_a_later_format_is_refused_and_not_misread():
    with pytest.raises(rules.RulesError, match="format"):
        play.load(SAVED["position"] | {"rules": "partners", "format": 2})


def test_a_saved_table_plays_on_through_a_shuffle_of_the_pile(family):
    table = dealt_table(family, profile=rules_with(pile__reshuffled=True))
    game = table.dealt
    DealtGame.objects.update(position=SAVED["position"], version=len(SAVED["moves"]))
    DealtMove.objects.bulk_create(DealtMove(game=game, **move) for move in SAVED["moves"])
    phone = phone_at(table, 0)
    page = phone.get(url("play", table)).text
    assert "You drew" in page and "Qs" in new_cards(page)
    press(phone, "play", table, stamp=f"{game.pk}/1", move="discard Jh")
    position = DealtGame.objects.get().position
    # The pile's places in the order of `printf 5eed/pile0/PLACE | b2sum -l 128`.
    assert position["stock"] == ["4h", "10h", "7h", "Kh", "6h", "8h", "9h", "5h"]
    assert (position["pile"], position["turn"]) == (["Jh"], 1)


def test_upgrading_ends_a_used_link_and_a_claim_from_before_the_deal(family):
    table = dealt_table(family, ["Ann", "Bo", "Cy"])
    ann, bo, cy = (seat.phone for seat in table.seats.all())
    # As release 1.1.0 stored it: Ann has moved to a tablet, and Bo's seat was another's at first.
    copied = {"seat": ann.seat, "token": ann.token, "claimed_at": ann.claimed_at}
    tablet = table.visits.create(key="tablet", **copied)
    table.seats.filter(phone=ann).update(phone=tablet)
    an_hour_ago = bo.claimed_at - datetime.timedelta(hours=1)
    table.visits.create(key="early", seat=bo.seat, token="e" * 32, claimed_at=an_hour_ago)

    [name] = MIGRATIONS.glob("*_order_seat_claims.py")
    import_module(f"scorekeeper.migrations.{name.stem}").order_claims(apps, None)
    assert set(table.visits.exclude(seat=None)) == {ann, tablet, bo, cy}
    assert [seat.phone for seat in table.seats.all()] == [tablet, bo, cy]
    opened = [Client().post("/join/", {"invitation": each.token}).status_code for each in (ann, cy)]
    assert opened == [200, 302]
    claim_seat(table=table, visit=ann)
    assert table.seats.first().claims.get() == ann
