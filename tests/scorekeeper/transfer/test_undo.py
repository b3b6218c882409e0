"""Undoing an import says what will go, and keeps whatever has been done since."""

import datetime
import json

import pytest
from django.urls import reverse

from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import delete_game, start_game, update_game
from scorekeeper.house_rules import actions as house_actions
from scorekeeper.models import Game, RulesCopy
from scorekeeper.players.actions import merge_players, update_player
from scorekeeper.transfer import actions
from scorekeeper.transfer.family_export import family_json
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.undoing import undo_import
from tests.scorekeeper.transfer.files import read
from tests.tables import add_player, enter, join, start, text_of

SHEET = "Date,Flo,Gus,Hal\n2024-11-28,3105,2980,\n2024-12-25,4485,,4140\n2025-01-01,2000,2500,"


def bring_in(family, content, **choices):
    rows = GameRows(read(content, **choices))
    actions.import_at_once(family=family, file_name="old.csv", rows=rows)
    return reverse("transfer:undo", args=[family.pk, family.imports.latest("pk").pk])


def names(family):
    return [player.name for player in family.players.all()]


def test_it_lists_what_will_go_and_takes_only_that(member, family, game, monkeypatch):
    monkeypatch.setattr("scorekeeper.transfer.batches._GAMES_AT_A_TIME", 1)
    url = bring_in(family, SHEET)
    later = start(family, ["Flo", "Ann"])
    erased, _, kept = text_of(member.get(url)).partition("Will stay")
    assert "3 games, Nov 28, 2024 to Jan 1, 2025 2 players: Gus, Hal" in erased.replace(" ,", ",")
    assert "1 player in games that stay: Flo" in kept

    assert "3 games taken out" in text_of(member.post(url, follow=True))

    assert set(Game.objects.all()) == {game, later}
    assert names(family) == ["Ann", "Bo", "Cy", "Di", "Flo"]
    for again in (member.post, member.get):
        assert "no longer here to undo" in text_of(again(url, follow=True))


@pytest.mark.parametrize(
    "change",
    [
        lambda game: enter(game, 1, 0, 3205),
        lambda game: update_game(game=game, played_on=game.played_on, place="Lake", note=""),
    ],
)
def test_a_game_changed_since_stays_with_its_players(member, family, change):
    url = bring_in(family, SHEET)
    first, second, _ = family.games.order_by("played_on")
    change(first)
    delete_game(game=second)
    page = text_of(member.get(url))
    assert "1 game changed since" in page
    assert "Thu, Nov 28, 2024" in page

    assert "2 games taken out. Kept 1 game" in text_of(member.post(url, follow=True))

    assert (list(family.games.all()), names(family)) == ([first], ["Flo", "Gus"])
    bring_in(family, SHEET)
    assert family.games.count() == 3


def test_a_player_merged_in_or_edited_since_stays(member, family):
    url = bring_in(family, SHEET)
    flo, gus, hal = family.players.all()
    merge_players(player=add_player(family=family, name="Florence"), into=flo)
    update_player(player=gus, name="Gustav", retired=False, is_occasional=False)
    update_player(player=hal, name="Hal", retired=False, is_occasional=False)
    assert "1 player: Hal" in text_of(member.get(url))
    member.post(url)
    assert (family.games.count(), names(family)) == (0, ["Flo", "Gustav"])


def edit(house):
    profile = house.profile.changed({"books.clean.points": 900})
    house_actions.edit_rules(house=house, profile=profile, version=house.version)


def play_by(house):
    start_game(family=house.family, profile=house.profile, seating=[("Ann", 0), ("Bo", 1)])


def make_default(house):
    house_actions.choose_default(family=house.family, choice=house.choice)


@pytest.mark.parametrize(
    ("work", "why"),
    [
        (edit, "Ours, edited since"),
        (lambda house: house_actions.publish_rules(house=house), "Ours, shared by a link"),
        (play_by, "Ours, used by a game that stays"),
        (make_default, "Everything else"),
    ],
)
@pytest.mark.slow
def test_house_rules_worked_on_since_stay_and_stay_the_default(lived_in, work, why):
    family = create_family(name="Others")
    url, cousin = bring_in(family, "".join(family_json(lived_in))), join(family.invitation)
    assert "House rules: Ours" in text_of(cousin.get(url)).partition("Will stay")[0]
    work(family.house_rules.get())
    house = family.house_rules.get()
    erased, _, kept = text_of(cousin.get(url)).partition("Will stay")
    assert ("Ours" in erased, why in kept) == (False, True)

    cousin.post(url)

    family.refresh_from_db()
    assert (family.house_rules.get().data, family.default_rules) == (house.data, house.choice)


def test_games_from_a_fast_clock_go_with_their_copies_of_the_rules(lived_in):
    file = json.loads("".join(family_json(lived_in)))
    for game in file["games"]:
        game["updated_at"] = datetime.datetime(2999, 1, 1, tzinfo=datetime.UTC).isoformat()
    lived_in.delete()
    bring_in(family := create_family(name="Others"), file)
    assert undo_import(file_import=family.imports.get()) == 6
    assert not RulesCopy.objects.exists()
