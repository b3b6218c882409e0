"""A round counts for every side or for none, and only for the sides that played it."""

import re

import pytest
from django.urls import reverse

import rules
from scorekeeper.clubs.sittings import end_tables
from scorekeeper.games.actions import change_rules
from scorekeeper.store.loading import load_game
from tests.nights import phone_of, set_up, start_next
from tests.tables import clear, enter, entry_url, play, post_entry, scoreboard, start, text_of

EXACT_CUT = {"bonuses": {"exact_cut": 1}, "partial": True}


def result(game):
    board = scoreboard(game)
    return board.totals, board.winners


def save_anyway(client, game, number, side, points):
    version = load_game(game).version(number, game.sides.all()[side])
    sent = {"kind": "total", "total": points, "was_open": "on", "anyway": "on", "version": version}
    return post_entry(client, game, sent, number, side)


def hidden_on_end_page(client, game):
    page = client.get(reverse("games:end", args=[game.pk])).text
    return {"unfinished": re.findall(r'name="unfinished" value="(\d+)"', page)}


@pytest.fixture
def three(family):
    return start(family, ("Ann", "Bob", "Cy"), "smith")


def test_ending_leaves_out_a_half_round_that_the_page_never_showed(game, member, press):
    play(game, [100, 200])
    shown = hidden_on_end_page(member, game)
    enter(game, 2, 0, 500)
    said = press("end", game, **shown)
    assert result(game) == ((100, 200), (1,))
    assert "Round 2 is left out until every side has counted it. So far: Ann & Bo 500." in said
    press("resume", game)
    assert result(game) == ((600, 200), ())


def test_the_table_may_count_the_half_round_that_it_was_shown_and_no_other(game, member, press):
    play(game, [100, 200], [50, None])
    shown = hidden_on_end_page(member, game)
    enter(game, 3, 0, 500)
    press("end", game, **shown)
    assert result(game) == ((150, 200), (1,))


def test_a_late_round_counts_once_every_side_has_it(three, member, press, board):
    press("end", play(three, [100, 200, 0]))
    assert save_anyway(member, three, 2, 0, 500).url == entry_url(three, 2, 1)
    assert save_anyway(member, three, 2, 1, 5).url == entry_url(three, 2, 2)
    assert result(three) == ((100, 200, 0), (1,))
    assert "So far: Ann 500 and Bob 5. Add the score for Cy" in board(three)
    post_entry(member, three, {"kind": "total", "total": 10}, 2, 2)
    assert result(three) == ((600, 205, 10), (0,))
    assert "left out" not in board(three)
    clear(three, 2, 1)
    assert "Score missing" in board(three)


def test_a_late_score_stays_in_hand_when_another_is_discarded(game, member, press):
    press("end", play(game, [100, 200]))
    save_anyway(member, game, 2, 0, 500)
    post_entry(member, game, {"kind": "total", "total": 5, "set_aside": "on"}, 2, 0)
    save_anyway(member, game, 2, 1, 50)
    assert result(game) == ((600, 250), (0,))


def test_one_sides_late_rounds_all_come_back_when_the_table_carries_on(game, member, press):
    press("end", play(game, [100, 200]))
    for number in (2, 3):
        save_anyway(member, game, number, 0, 500)
    assert result(game) == ((100, 200), (1,))
    press("resume", game)
    assert result(game) == ((1100, 200), ())


@pytest.mark.parametrize(
    ("in_time", "expected"), [(None, ((100, 200), (1,))), (50, ((600, 250), (0,)))]
)
def test_at_a_club_table_after_time_is_up(family, in_time, expected):
    night = set_up(family)
    sitting = start_next(night)
    game = play(sitting.tables[0].game, [100, 200], [None, in_time])
    phone = phone_of(night, game.seats.first().player)
    end_tables(night=night, sitting=sitting.sitting)
    late = {"kind": "total", "total": 500, "was_open": "on"}
    said = "counts only once every side has it" if in_time is None else "With it, round 2 counts"
    assert said in text_of(post_entry(phone, game, late, 2))
    assert save_anyway(phone, game, 2, 0, 500).status_code == 302
    assert result(game) == expected


def test_a_cut_that_was_left_out_is_on_the_late_form(three, member, press):
    press("end", play(three, [100, 200, 0], [EXACT_CUT, None, None]))
    assert member.get(entry_url(three, 2, 0)).context["fields"].values["bonuses.exact_cut"] == "1"


def test_a_side_that_drops_out_has_its_cut_only_if_it_comes_back(three, press):
    ann = three.sides.first().pk
    play(three, [900, 500, 300], [EXACT_CUT, None, None])
    assert "Ann Left after round 1 900" in press("drop_side", three, ann)
    press("end", three)
    press("resume", three)
    assert result(three)[0] == (900, 500, 300)
    press("take_back_side", three, ann)
    assert result(three)[0] == (1000, 500, 300)


def test_a_cut_that_arrives_after_its_side_has_left_does_not_count(three, member, press):
    ann = three.sides.first().pk
    press("drop_side", play(three, [900, 500, 300]), ann)
    post_entry(member, three, {"bonuses.exact_cut": 1, "partial": "on"}, 2)
    assert result(three)[0] == (900, 500, 300)


@pytest.fixture(params=["at the end", "ended early"])
def played_off(request, three, press):
    """Ann and Bob were level on 400, and Bob has won their play-off. Returns its number."""
    if request.param == "at the end":
        play(three, *[[100, 100, 50]] * 4)
    else:
        press("end", play(three, [400, 400, 200]))
    press("another_round", three)
    number = scoreboard(three).current_round
    enter(three, number, 0, 10)
    enter(three, number, 1, 900)
    return number


def play_on(game, press):
    """Presses whichever of Carry on playing and Play one more round Options has."""
    return press("resume" if game.declared else "another_round", game)


def test_playing_on_does_not_revive_a_void_play_off(three, played_off, press):
    enter(three, 1, 0, load_game(three).engine_game.rounds[0][0].total + 5)
    said = play_on(three, press)
    assert result(three) == ((405, 400, 200), ())
    assert f"Score round {played_off}" in said
    assert load_game(three).waiting(played_off) == list(three.sides.all())


def test_playing_on_asks_nobody_for_a_play_off_that_they_sat_out(three, played_off, press):
    assert f"Score round {played_off + 1}" in play_on(three, press)
    assert result(three) == ((410, 1300, 200), ())
    assert not any(round_.waiting for round_ in scoreboard(three).rounds[:played_off])
    for side, points in enumerate((5, 10, 15)):
        enter(three, played_off + 1, side, points)
    press("end", three)
    figures = three.sides.all()[2].figures
    assert (figures[played_off - 1], figures[played_off]["points"]) == (None, 15)


@pytest.mark.parametrize("since", ["nothing", "void", "abandoned"])
def test_fixing_a_play_off_opens_no_other_form(three, played_off, member, press, since):
    if since == "void":
        enter(three, 1, 0, 5000)
    elif since == "abandoned":
        press("abandon", three)
    fix = {"kind": "total", "total": 905, "version": 1}
    assert post_entry(member, three, fix, played_off, 1).url == three.get_absolute_url()


@pytest.fixture
def won_at_400(family, press):
    """Ann and Bob were level on the target, and Bob has won their play-off in round 2."""
    to_400 = rules.preset("smith-10000").changed({"end": {"target": 400}})
    game = play(start(family, ("Ann", "Bob", "Cy"), to_400), [400, 400, 200])
    press("another_round", game)
    enter(game, 2, 0, 10)
    enter(game, 2, 1, 20)
    return game


def test_a_longer_game_asks_nobody_for_a_play_off_that_they_sat_out(won_at_400):
    game = won_at_400
    change_rules(game=game, profile=game.profile.changed({"end": {"target": 1000}}))
    assert result(game) == ((410, 420, 200), ())
    assert scoreboard(game).current_round == 3


def test_fixes_that_put_the_end_further_off_do_not_revive_a_void_play_off(won_at_400):
    game = won_at_400
    enter(game, 1, 0, 390)
    assert result(game) == ((390, 400, 200), (1,))
    enter(game, 1, 1, 395)
    assert result(game) == ((390, 395, 200), ())
    assert load_game(game).waiting(2) == list(game.sides.all())


def test_the_last_late_score_says_that_its_round_will_count(game, member, press):
    press("end", play(game, [100, 200], [500, None]))
    late = post_entry(member, game, {"kind": "total", "total": 50, "was_open": "on"}, 2, 1)
    assert "With it, round 2 counts, which may change the winner." in text_of(late)
