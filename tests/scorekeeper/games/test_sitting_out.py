"""An odd number of players, who sit out in turn across Play again."""

import uuid

import pytest
from django.core.management import call_command
from django.urls import reverse

from scorekeeper.games import lineup
from scorekeeper.games.actions import play_again
from scorekeeper.models import Family, Game
from scorekeeper.players.actions import merge_players
from scorekeeper.store.loading import load_game
from tests.tables import play, text_of


@pytest.fixture
def begin(member, family):
    def post(names, sides="partners-in-turn"):
        sent = {"uid": uuid.uuid4(), "typed": ",".join(names), "sides": sides}
        member.post(reverse("games:new", args=[family.pk]), sent)
        return Game.objects.latest("pk")

    return post


def table(game):
    return load_game(game).names, game.sitting_out and game.sitting_out.name


def finish(game):
    return play(game, *[list(range(game.sides.count()))] * 4)


def test_seven_are_offered_uneven_sides_or_turns(member, family):
    sent = {"typed": "A,B,C,D,E,F,G", "redraw": "add", "sides": "partners-in-turn"}
    words = text_of(member.post(reverse("games:new", args=[family.pk]), sent))
    assert "Partners, one sits out Threes, one sits out Sides of 4 and 3" in words


def test_whoever_sat_out_takes_the_first_chair(begin):
    game = begin("ABCDE")
    assert table(game) == (["A & C", "B & D"], "E")
    assert table(play_again(game=game)) == (["C & E", "B & D"], "A")


@pytest.mark.parametrize("sides", ["partners-in-turn", "threes-in-turn"])
def test_everyone_sits_out_once_before_anyone_does_twice(begin, sides):
    game, out = begin("ABCDEFG", sides), ""
    for _ in range(8):
        names, sitting_out = table(game)
        assert len({len(name) for name in names}) == 1
        out += sitting_out
        game = play_again(game=game)
    assert out == "GABCDEFG"


def test_a_second_tap_takes_no_second_turn(begin, member):
    again = reverse("games:play_again", args=[begin("ABCDE").pk])
    for _ in range(2):
        assert "A sits this game out." in text_of(member.post(again, follow=True))
    assert Game.objects.count() == 2


def test_a_tap_on_an_earlier_board_goes_on_from_the_latest_game(begin):
    first = finish(begin("ABCDE"))
    second = finish(play_again(game=first))
    third = play_again(game=Game.objects.get(pk=first.pk))
    assert (third.sitting_out.name, play_again(game=second)) == ("B", third)


@pytest.mark.parametrize(
    ("retired", "sides"), [("B", ["A & C", "E & D"]), ("E", ["A & C", "B & D"])]
)
def test_once_a_player_retires_nobody_need_sit_out(begin, family, retired, sides):
    game = begin("ABCDE")
    family.players.filter(name=retired).update(retired=True)
    assert table(play_again(game=game)) == (sides, None)


def test_one_who_joined_in_after_all_is_not_seated_twice(begin):
    game = begin("ABCDE")
    lineup.add_side(game=game, names=["E"])
    assert table(play_again(game=game)) == (["A & C", "B & D", "E"], None)


def test_the_turn_follows_a_merge(begin, family):
    game = begin("ABCDE")
    eve = family.players.create(name="Eve", key="eve")
    merge_players(player=game.sitting_out, into=eve)
    assert table(play_again(game=game)) == (["C & Eve", "B & D"], "A")


def test_the_turn_survives_export_and_import(begin, tmp_path):
    play_again(game=begin("ABCDE"))
    call_command("export_games", "--family", "The Parkers", "--output", tmp_path / "family.json")
    call_command("import_games", tmp_path / "family.json", "--family", "Moved")
    moved = Family.objects.get(name="Moved")
    game = moved.games.latest("pk")
    assert game.sitting_out == moved.players.get(name="A")
    assert table(play_again(game=game)) == (["C & E", "D & A"], "B")
