import pytest

import rules

TWO = (rules.Side(("Ann",)), rules.Side(("Bo",)))
OUT = {"total": 100, "went_out": True}


def game_of(rounds, profile="partners", sides=TWO, status=None):
    def tally(entry):
        return (
            None
            if entry is None
            else rules.Tally.load({"total": entry} if isinstance(entry, int) else entry)
        )

    profile = rules.preset(profile) if isinstance(profile, str) else profile
    return rules.Game(profile, sides, [[tally(e) for e in entries] for entries in rounds], status)


def scoreboard(*args, **kwargs):
    return rules.score_game(game_of(*args, **kwargs))


def test_zero_completes_a_round_and_a_blank_does_not():
    assert scoreboard([[100, 0]]).current_round == 2
    assert scoreboard([[100, None]]).current_round == 1


@pytest.mark.parametrize("other", [None, {"books": {"clean": 1}, "partial": True}])
def test_an_incomplete_round_counts_in_totals_but_not_toward_openings(other):
    result = scoreboard([[1300, 0], [2000, other]], "smith-10000")
    assert result.totals == (3300, 500 if other else 0)
    assert result.next_opening == (90, 50)


def test_a_target_is_checked_only_after_a_whole_round():
    assert not scoreboard([[10_000, None]], "straights").finished
    assert scoreboard([[10_000, 10_005]], "straights").winners == (1,)


def test_the_last_round_decides():
    assert not scoreboard([[10_000, 0], [-5, 0]], "straights").finished
    assert scoreboard([[10, 0]] * 4 + [[0, 50]]).winners == (1,)


def test_two_going_out_keeps_the_game_open():
    game = game_of([[OUT, OUT], [5, 0], [5, 0], [5, 0]])
    result = rules.score_game(game)
    assert (result.finished, result.current_round) == (False, None)
    assert rules.game_warnings(game, result) == [
        "Round 1: Ann and Bo each went out, but only one side can."
    ]


def test_an_old_gap_waits_until_the_end():
    assert scoreboard([[5, None], [5, 0]]).current_round == 3
    at_the_end = scoreboard([[5, None], [5, 0], [5, 0], [5, 0]])
    assert (at_the_end.finished, at_the_end.current_round) == (False, 1)


def test_a_tie_is_shared_unless_the_rules_play_on():
    assert scoreboard([[5, 5]] * 4).winners == (0, 1)
    playing_on = scoreboard([[5, 5]] * 4, rules.preset("partners").changed({"end.ties": "play_on"}))
    assert (playing_on.finished, playing_on.next_opening) == (False, (150, 150))


def test_a_dropped_side_cannot_win_and_a_late_one_starts_at_zero():
    sides = (*TWO, rules.Side(("Cy",), last_round=1), rules.Side(("Di",), first_round=2))
    result = scoreboard([[5, 0, 9000, None]] + [[5, 0, None, 10]] * 3, sides=sides)
    assert (result.totals, result.winners) == ((20, 0, 9000, 30), (3,))


def test_what_the_table_declares_holds():
    assert scoreboard([[5, 0]], status="ended").winners == (0,)
    assert scoreboard([[5, 0]] * 4, status="abandoned").winners == ()
    assert scoreboard([[5, 0]] * 4, status="playing").current_round == 5


@pytest.mark.parametrize(
    ("key", "tally", "warning"),
    [
        ("partners", {"total": 1234}, "1,234 doesn't end in 0 or 5"),
        ("partners", {"books": {"clean": 2}, "melded": 65}, "at least 70, not 65"),
        ("partners", {"books": {"clean": 1}, "melded": {"A": 6}}, "6 were counted"),
        ("partners", {"books": {"clean": 3}, "melded": 200, "went_out": True}, "of 2 dirty books"),
        ("partners", {"melded": 35_135}, "more than all the cards in 3 decks"),
        ("partners", {"bonuses": {"red_three": 7}}, "7 red threes"),
        ("smith", {"bonuses": {"exact_cut": 2}}, "one to a player"),
        ("canasta", {"bonuses": {"concealed": 1}}, "didn't go out"),
        (
            "smith",
            {"books": {"clean": 1, "dirty": 1}, "melded": 100, "leftover": 5, "went_out": True},
            "cards left over",
        ),
    ],
)
def test_what_is_odd_draws_one_warning(key, tally, warning):
    game = game_of([[tally, 0]], key)
    (said,) = rules.game_warnings(game, rules.score_game(game))
    assert warning in said


@pytest.mark.parametrize(
    ("key", "tally"),
    [
        ("partners", {"books": {"clean": 2, "dirty": 2}, "melded": 140, "went_out": True}),
        ("partners", {"books": {"clean": 2}, "partial": True}),
        ("straights", {"books": {"twos": 1, "dirty": 1}, "melded": 200, "went_out": True}),
        ("samba", {"books": {"straight": 1, "dirty": 1}, "melded": 200, "went_out": True}),
    ],
)
def test_what_is_usual_draws_none(key, tally):
    assert rules.tally_warnings(rules.preset(key), rules.Tally.load(tally)) == []
