"""Drops, cleared scores and ties: whatever can change the winner but a sum."""

import datetime
import io
import json

import pytest
from django.core.management import call_command
from django.urls import reverse

import rules
from rules.game_file import dump_game, read_game
from scorekeeper.history.actions import log_game
from scorekeeper.models import Game
from scorekeeper.stats.results import read_results
from scorekeeper.store.loading import load_game
from scorekeeper.store.summaries import summarise
from scorekeeper.store.whole_games import WholeGame
from scorekeeper.transfer.game_text import game_text
from tests.tables import clear, enter, play, scoreboard, start, text_of

EXACT_CUT = {"bonuses": {"exact_cut": 1}, "partial": True}


@pytest.fixture
def three(family):
    return start(family, ("Ann", "Bob", "Cy"), "smith")


@pytest.fixture
def tied(three):
    """Ann and Bob on 400, and Cy on 200."""
    return play(three, *[[100, 100, 50]] * 4)


def side_id(game, index):
    return game.sides.all()[index].pk


def winners(game):
    """The winners as they are stored, and so as lists and stats have them."""
    results = read_results(Game.objects.filter(pk=game.pk))
    return [side.name for result in results for side in result.sides if side.won]


def page(client, name, *args):
    return text_of(client.get(reverse(f"games:{name}", args=args)))


def stored_whole(family, engine_game, **details):
    return log_game(family=family, whole_game=WholeGame(engine_game, **details))


def from_paper(family, *rounds, **details):
    tallies = [[points and rules.Tally(total=points) for points in row] for row in rounds]
    sides = [rules.Side(("Ann",)), rules.Side(("Bob",))]
    day = datetime.date(2024, 3, 4)
    return stored_whole(
        family, rules.Game(rules.preset("smith"), sides, tallies, "ended", day), **details
    )


def through_a_file(game):
    file = json.dumps(dump_game(load_game(Game.objects.get(pk=game.pk)).engine_game))
    return stored_whole(game.family, read_game(file.encode()))


def test_a_side_that_dropped_out_neither_wins_nor_plays_again(three, press):
    play(three, [900, 500, 300])
    press("drop_side", three, side_id(three, 0))
    assert "Bob wins by 200" in press("end", three)
    assert winners(three) == winners(through_a_file(three)) == ["Bob"]
    press("play_again", three)
    assert load_game(three.rematch).names == ["Bob", "Cy"]


def test_a_side_with_an_exact_cut_in_the_open_round_drops_out(three, press):
    play(three, [900, 500, 300], [0, 0, 0], [0, 0, 0], [EXACT_CUT, None, None])
    assert "Ann Left after round 3 900" in press("drop_side", three, side_id(three, 0))
    enter(three, 4, 1, 5)
    enter(three, 4, 2, 5)
    assert winners(three) == ["Bob"]


def test_a_side_that_never_scored_leaves_and_is_taken_back(three, press, member):
    cy = side_id(three, 2)
    assert "Cy" not in press("drop_side", three, cy)
    assert "Take back Cy" in page(member, "table", three.pk)
    assert "Cy 0 Score round 1" in press("take_back_side", three, cy)


def test_a_side_that_never_scored_is_in_no_list_or_stats(three, press, board):
    press("drop_side", three, side_id(three, 2))
    play(three, *[[-5, -10, None]] * 4)
    assert "Cy" not in board(three)
    (result,), (summary,) = read_results(Game.objects.all()), summarise([three])
    assert [s.name for s in result.sides] == [s.name for s in summary.sides] == ["Ann", "Bob"]
    assert winners(three) == winners(through_a_file(three)) == ["Ann"]


def test_a_player_who_left_without_scoring_may_sit_down_again(three, press):
    press("drop_side", three, side_id(three, 2))
    play(three, [5, 5, None])
    press("table", three, names="Cy")
    assert [side.first_round for side in three.sides.all()] == [1, 1, 2]
    press("drop_side", three, side_id(three, 2))
    ann, bob = (f"side{side_id(three, index)}" for index in (0, 1))
    press("table", three, starter="Ann", **{f"{ann}-1": "Ann", f"{ann}-2": "Cy", f"{bob}-1": "Bob"})
    assert load_game(three).names == ["Ann & Cy", "Bob"]


def test_in_singles_an_added_player_plays_alone(three, press, member):
    said = page(member, "table", three.pk)
    assert (said.count("Add a player"), said.count("Add a partner for")) == (1, 3)
    press("table", three, names="Di, Ed")
    assert load_game(three).names == ["Ann", "Bob", "Cy", "Di", "Ed"]


def test_an_opening_ignores_what_another_side_has_missing(family, board):
    game = play(start(family, ("Ann", "Bob", "Cy"), "smith-10000"), [2400, 5, 5], [900, 5, 5])
    clear(game, 1, 2)
    assert "Ann Open with 120" in board(game)


@pytest.mark.parametrize("rounds", [([900, 500],), ([600, 400], [300, 100])])
def test_a_paper_game_waits_for_a_cleared_score(family, board, rounds):
    game = from_paper(family, *rounds, totals_only=len(rounds) == 1)
    clear(game, 1, 0)
    assert "Round 1 is still missing Ann" in board(game)
    assert "Leads" not in board(game)
    assert winners(game) == winners(through_a_file(game)) == []
    enter(game, 1, 0, 700)
    assert winners(game) == ["Ann"]


def test_a_game_ended_early_waits_even_for_a_whole_cleared_round(game, press, board):
    play(game, [100, 200], [900, 0])
    press("end", game)
    clear(game, 2, 0)
    clear(game, 2, 1)
    assert "Score missing" in board(game)
    assert "Abandoned" not in game_text(load_game(game))
    enter(game, 2, 1, 0)
    assert winners(game) == []
    enter(game, 2, 0, 800)
    assert winners(game) == ["Ann & Bo"]


def test_a_game_does_without_the_scores_that_it_was_ended_without(family, board, press):
    game = from_paper(family, [100, None], [900, 500])
    enter(game, 1, 1, 5000)
    clear(game, 1, 1)
    assert winners(game) == ["Ann"]
    clear(game, 2, 0)
    assert "Score round 2" in board(game)
    assert "Round 1 is still missing" not in board(game)
    assert "Bob wins" in press("end", game, unfinished=[1, 2])


def test_only_the_tied_sides_play_off(tied, press, board):
    said = press("another_round", tied)
    assert "settles the tie between Ann and Bob" in said
    assert "Cy Sits this round out 200" in said
    enter(tied, 5, 2, 5000)
    enter(tied, 5, 0, -500)
    enter(tied, 5, 1, -600)
    assert "Ann wins by 100" in board(tied)
    assert "leave out Cy's 5,000" in board(tied)
    assert winners(tied) == winners(through_a_file(tied)) == ["Ann"]


def test_a_play_off_ends_a_game_that_was_ended_early(three, press):
    play(three, [100, 100, 50])
    press("end", three)
    for number, bobs in ((2, 5), (3, 10)):
        press("another_round", three)
        assert winners(three) == []
        enter(three, number, 0, 5)
        enter(three, number, 1, bobs)
    assert winners(three) == ["Bob"]


@pytest.mark.parametrize("played", [False, True])
def test_a_play_off_goes_when_a_correction_breaks_the_tie(tied, press, played):
    press("another_round", tied)
    if played:
        enter(tied, 5, 0, 0)
        enter(tied, 5, 1, 900)
    enter(tied, 1, 0, 105)
    assert "Ann wins by 5" in press("another_round", tied, query={"only_if_tied": ""})
    assert scoreboard(tied).totals == (405, 400, 200)
    enter(tied, 1, 0, 100)
    assert winners(tied) == ["Bob"] * played


def test_ending_during_a_play_off_shares_the_win(tied, press):
    press("another_round", tied)
    enter(tied, 5, 0, 500)
    press("end", tied)
    assert winners(tied) == ["Ann", "Bob"]
    assert "Ann Counted 900" in press("resume", tied)


def test_carrying_on_makes_a_play_off_a_round_like_any_other(three, press):
    play(three, [100, 100, 50])
    for button in ("end", "another_round", "resume"):
        press(button, three)
    for side, points in enumerate([0, 0, 500]):
        enter(three, 2, side, points)
    assert "Cy wins" in press("end", three)


def test_abandoning_a_play_off_can_be_taken_back_with_two_taps(three, press):
    play(three, [100, 100, 50])
    for button in ("end", "another_round", "abandon"):
        press(button, three)
    for _ in range(2):
        assert "settles the tie" in press("resume", three, query={"only_if_abandoned": ""})


def test_a_spreadsheet_keeps_these_winners(tied, family, press, tmp_path):
    press("another_round", tied)
    enter(tied, 5, 0, -500)
    enter(tied, 5, 1, -600)
    dropped = play(start(family, ("Ann", "Bob", "Cy")), [900, 500, 300])
    press("drop_side", dropped, side_id(dropped, 0))
    press("end", dropped)
    file, quiet = tmp_path / "games.csv", {"stdout": io.StringIO()}
    call_command("export_games", family=family.name, format="csv", output=file, **quiet)
    call_command("import_games", file, family="Elsewhere", **quiet)
    there = Game.objects.filter(family__name="Elsewhere").order_by("pk")
    assert [winners(game) for game in there] == [["Ann"], ["Bob"]]


@pytest.mark.parametrize("button", ["abandon", "delete"])
def test_nobody_leads_a_game_that_counts_for_nothing(game, press, board, button):
    assert "Leads by 100" in board(play(game, [100, 200]))
    assert "Leads" not in press(button, game)


def test_play_again_leaves_out_a_retired_player(three, press, member):
    three.family.players.filter(name="Cy").update(retired=True)
    assert "Play again" not in page(member, "new", three.family_id)
    press("play_again", three)
    assert load_game(three.rematch).names == ["Ann", "Bob"]


def test_play_again_asks_who_plays_when_a_partner_has_retired(game, press):
    game.family.players.filter(name="Bo").update(retired=True)
    assert "Bo is retired. Who is playing?" in press("play_again", game)
    assert game.rematch is None


def test_home_gives_no_place_to_a_side_that_left(three, press, member):
    def home():
        return text_of(member.get(three.family.get_absolute_url()))

    press("drop_side", play(three, [400, 500, 300]), side_id(three, 0))
    assert "Bob 500 Cy 300 Ann (left) 400 Continue" in home()
    press("end", three)
    assert "Bob won 500 Cy 300 Ann (left) 400" in home()


def test_home_puts_the_loser_of_a_play_off_second(tied, press, member):
    press("another_round", tied)
    enter(tied, 5, 0, -500)
    enter(tied, 5, 1, -600)
    assert "Ann won −100 Bob −200 Cy 200" in text_of(member.get(tied.family.get_absolute_url()))
