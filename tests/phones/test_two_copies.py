"""Two phones that each have a copy of one game, or that each began the next."""

import pytest

from scorekeeper.games.actions import delete_game
from scorekeeper.players.actions import merge_players, update_player
from scorekeeper.store.loading import load_game
from tests.tables import scoreboard, start

WHOLE_GAME = ([100, 200], [300, 400], [500, 600])


def totals(family):
    """Of each game after the first, in the order that they began."""
    return [scoreboard(game).totals for game in family.games.oldest_first()[1:]]


def logged(game):
    return sorted(entry.tally.total for entry in game.entries.all() if entry.tally)


def again_cut_off(phone, finished, *rounds):
    phone.set_reach("cut off")
    game = phone.play_again(phone.game(finished.uid))
    phone.play(game, *rounds)
    return game


@pytest.mark.parametrize("second_returns_first", [True, False])
def test_two_rematches_with_other_scores_are_two_games_in_the_order_that_they_began(
    family, finished, phones, second_returns_first
):
    a, b, _ = phones
    again_cut_off(a, finished, *WHOLE_GAME)
    again_cut_off(b, finished, [15, 25])
    for phone in (b, a) if second_returns_first else (a, b):
        phone.come_back()
        assert phone.do("waiting") == 0
    assert totals(family) == [(900, 1200), (15, 25)]


def test_two_rematches_with_the_same_scores_are_one_game(family, finished, phones):
    a, b, _ = phones
    again_cut_off(a, finished, *WHOLE_GAME)
    again_cut_off(b, finished, WHOLE_GAME[0])
    b.come_back()
    a.come_back()
    assert totals(family) == [(900, 1200)]


@pytest.mark.parametrize(
    ("is_same", "expected"), [(True, [(900, 1200), (5, 0)]), (False, [(900, 1200), (5, 0), (0, 0)])]
)
@pytest.mark.slow
def test_where_the_scores_do_not_show_it_asks_and_nothing_passes_the_question(
    family, finished, phones, is_same, expected
):
    a, b, _ = phones
    a.save(a.play_again(again_cut_off(a, finished, *WHOLE_GAME)), 1, 0, 5)
    again_cut_off(b, finished)
    b.come_back()
    a.come_back()
    [question] = a.do("questions")
    assert "no scores. This phone's has Ann 900, Bo 1,200, up to round 3." in question["why"]
    assert totals(family) == [(0, 0)]
    a.do("answerIsSame", question["key"], is_same)
    a.come_back()
    assert sorted(totals(family)) == sorted(expected)


@pytest.mark.parametrize("reach", ["in reach", "losing replies"])
@pytest.mark.parametrize("is_same", [False, True])
@pytest.mark.slow
def test_a_game_scored_out_of_reach_under_the_uid_that_the_next_took_is_asked_about(
    family, finished, phones, reach, is_same
):
    a, b, _ = phones
    a.set_reach(reach)
    game = a.play_again(a.game(finished.uid))
    a.catch_up()
    a.set_reach("cut off")
    a.play(game, *WHOLE_GAME[:2])
    a.do("endEarly", game["uid"], False)
    b.catch_up()
    b.play(b.play_again(b.game(finished.uid)), [15, 25])
    a.come_back()
    [question] = a.do("questions")
    assert totals(family) == [(15, 25)]
    a.do("answerIsSame", question["key"], is_same)
    a.come_back()
    if is_same:
        assert ([q["total"] for q in a.do("questions")], totals(family)) == (
            [100, 200],
            [(315, 425)],
        )
    else:
        assert (a.do("waiting"), totals(family)) == (0, [(400, 600), (15, 25)])
        assert [game.state for game in family.games.oldest_first()[1:]] == ["finished", "playing"]


@pytest.mark.parametrize(
    ("others", "expected"),
    [([15, 25], (115, 225)), ([300, 25], (400, 225)), ([15, 400], (115, 600))],
)
@pytest.mark.slow
def test_later_rounds_wait_for_the_question_wherever_the_two_games_part(
    family, finished, phones, others, expected
):
    a, b, _ = phones
    game = a.play_again(a.game(finished.uid))
    a.play(game, WHOLE_GAME[0])
    a.catch_up()
    a.set_reach("cut off")
    a.play(game, *WHOLE_GAME[1:], first=2)
    b.catch_up()
    b.play(game, others, first=2)
    a.come_back()
    [question] = a.do("questions")
    assert totals(family) == [expected]
    a.do("answerIsSame", question["key"], False)
    a.come_back()
    assert (a.do("waiting"), totals(family)) == (0, [(900, 1200), expected])


def test_a_first_round_is_asked_about_if_the_other_phone_has_played_on(family, finished, phones):
    a, b, _ = phones
    game = a.play_again(a.game(finished.uid))
    a.catch_up()
    b.catch_up()
    b.set_reach("cut off")
    a.play(game, *WHOLE_GAME)
    b.play(game, [15, 25])
    b.come_back()
    [question] = b.do("questions")
    b.do("answerIsSame", question["key"], False)
    b.come_back()
    assert sorted(totals(family)) == [(15, 25), (900, 1200)]


def copy_after_round_1(phones):
    first, second, _ = phones
    game = first.new_game(own=True)
    first.play(game, WHOLE_GAME[0])
    second.do("openFile", first.do("saveFile"))
    return first, second, game


@pytest.mark.parametrize("corrector_moves_first", [True, False])
def test_a_correction_and_later_rounds_both_arrive(family, phones, corrector_moves_first):
    first, second, game = copy_after_round_1(phones)
    first.play(game, *WHOLE_GAME[1:], first=2)
    second.save(game, 1, 0, 110)
    for phone in (second, first) if corrector_moves_first else (first, second):
        assert phone.move() == "1 game is now in The Parkers."
    assert totals(family) == [(910, 1200)]
    assert logged(family.games.latest("pk")) == [100, 110, 200, 300, 400, 500, 600]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("file", [(405, 600)]),
        ("family", [(410, 600)]),
        ("both", [(110, 200), (405, 600)]),
        ("", [(110, 200)]),
    ],
)
@pytest.mark.slow
def test_a_move_asks_about_copies_that_went_different_ways(family, phones, answer, expected):
    first, second, game = copy_after_round_1(phones)
    first.play(game, [105], WHOLE_GAME[1])
    second.save(game, 1, 0, 110)
    second.move()
    said = first.move(lambda *_: answer)
    assert totals(family) == expected
    assert ("stays here" in said, any(g["own"] for g in first.games())) == (not answer, not answer)
    if answer in ("file", "family"):
        assert {105, 110} < set(logged(family.games.latest("pk")))


@pytest.mark.parametrize(
    ("answer", "expected"), [("file", [105]), ("phone", [110]), ("both", [105, 110])]
)
def test_so_does_opening_a_file_and_only_once(phones, answer, expected):
    first, second, game = copy_after_round_1(phones)
    first.save(game, 1, 0, 105)
    second.save(game, 1, 0, 110)
    file = first.do("saveFile")
    assert "Say below which are right" in second.do("openFile", file)
    second.do("openFile", file, answer)
    assert second.do("openFile", file) == "This phone has 1 game already."
    assert sorted(g["scores"][0][2] for g in second.games() if g["own"]) == expected


def test_a_score_that_a_file_overruled_on_the_phone_still_reaches_the_log(family, phones):
    first, second, game = copy_after_round_1(phones)
    first.play(game, [105], *WHOLE_GAME[1:])
    second.save(game, 1, 0, 110)
    second.do("openFile", first.do("saveFile"), "file")
    first.move()
    second.move()
    assert (totals(family), 110 in logged(family.games.latest("pk"))) == ([(905, 1200)], True)


def test_a_file_brings_its_later_scores_to_a_game_that_had_moved(family, phones):
    first, second, game = copy_after_round_1(phones)
    second.move()
    first.play(game, WHOLE_GAME[1], first=2)
    assert second.do("openFile", first.do("saveFile")) == "Brought 1 game up to date."
    second.move()
    assert totals(family) == [(400, 600)]


def test_a_move_asks_before_it_brings_back_a_deleted_game(family, phones):
    first, second, game = copy_after_round_1(phones)
    second.move()
    delete_game(game=family.games.latest("pk"))
    first.play(game, WHOLE_GAME[1], first=2)
    assert "stays here" in first.move(lambda *_: "")
    assert first.move(lambda *_: "file") == "1 game is now in The Parkers."
    assert (family.games.not_deleted().count(), totals(family)) == (2, [(400, 600)])


@pytest.mark.parametrize("reach", ["cut off", "idle tunnel", "losing replies", "signed out"])
@pytest.mark.slow
def test_a_move_waits_and_then_takes_the_games_as_they_are_by_then(family, phones, reach):
    phone = phones[0]
    game = phone.new_game(own=True)
    phone.play(game, WHOLE_GAME[0])
    phone.set_reach(reach)
    assert "still on this phone" in phone.move()
    phone.play(game, WHOLE_GAME[1], first=2)
    begun_since = phone.new_game(own=True)
    phone.come_back()
    assert (totals(family), phone.do("waiting")) == ([(400, 600)], 0)
    assert [each["uid"] for each in phone.games() if each["own"]] == [begun_since["uid"]]


def test_an_answer_whose_reply_is_lost_is_taken_once(family, phones):
    first, second, game = copy_after_round_1(phones)
    first.save(game, 1, 0, 105)
    second.save(game, 1, 0, 110)
    second.move()
    first.move(lambda *_: first.set_reach("losing replies") or "both")
    first.come_back()
    assert (totals(family), first.do("waiting")) == ([(110, 200), (105, 200)], 0)


def test_a_move_that_waited_asks_and_holds_up_no_score_and_can_be_cancelled(
    family, finished, phones
):
    phone = phones[0]
    phone.new_game(own=True, names=["Ann", "Cyrus"])
    phone.set_reach("cut off")
    phone.move()
    again_cut_off(phone, finished, WHOLE_GAME[0])
    phone.come_back()
    assert "Cyrus" in phone.do("movePage")["questions"]
    phone.do("cancelMove")
    assert (totals(family), phone.do("waiting")) == ([(100, 200)], 0)
    assert any(each["own"] for each in phone.games())


def test_a_move_asks_who_a_name_is_and_follows_renames_and_merges(family, phones):
    start(family, ("Bobby", "Cy"))
    ann, bo, bobby, cy = family.players.all()
    merge_players(player=bobby, into=bo)
    update_player(player=ann, name="Annie", retired=False, is_occasional=False)
    phones[0].new_game(own=True, names=["Ann", "Bobby", "Cyrus", "Di"])
    answers = {"player-ann": "", "player-bobby": "", "player-cyrus": str(cy.pk), "player-di": ""}
    phones[0].move(lambda name, _: answers.pop(name))
    assert load_game(family.games.latest("pk")).names == ["Annie", "Bo", "Cy", "Di"]
    assert (answers, family.players.count()) == ({}, 4)

    phones[0].new_game(own=True, names=["Ann", "Annie", "Bobby"])
    phones[0].move(lambda name, _: "new")
    assert load_game(family.games.latest("pk")).names == ["Ann", "Annie", "Bobby"]


@pytest.mark.parametrize("own", [True, False])
def test_play_again_is_the_same_with_or_without_a_family(phones, own):
    phone = phones[0]
    phone.set_reach("cut off")
    first = phone.new_game(own=own)
    phone.play(first, *WHOLE_GAME)
    second = phone.play_again(first)
    assert phone.play_again(first) == second
    phone.play(second, *WHOLE_GAME)
    third = phone.play_again(first)
    assert phone.play_again(second) == third != second
    assert phone.do("waiting") == (0 if own else 3 + 12)
