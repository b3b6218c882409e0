"""The computer ends no game that it could lose by going out."""

import pytest

import rules
from rules import play
from tests.rules.play.positions import BOOKS, rules_with, set_out

# Under Classic partners, going out with these and BOOKS scores 1,600 + 100 + 230.
NINES = "9c 9d 9h 4d"


def finish_turn(deal, level="expert"):
    while deal.turn in (0, 2):
        deal.push(play.suggest(deal.view(deal.turn), level).move)
    return deal.table.went_out


@pytest.mark.parametrize("level", play.LEVELS)
@pytest.mark.parametrize("by", ["partners", "club", rules_with(going_out__floating=True)])
def test_it_plays_on_in_the_last_round_while_it_is_behind(by, level):
    def goes_out(**game):
        return finish_turn(set_out(NINES, by=by, melds=BOOKS, **game), level) == 0

    assert not goes_out(round=4, totals=[0, 3000])
    assert goes_out(round=4, totals=[0, 1000])
    assert goes_out(round=3, totals=[0, 3000])


def test_it_allows_for_the_worst_that_the_hidden_cards_could_be():
    """The partner may hold two jokers, and the others four cards of 5: 1,830 against -20."""
    assert finish_turn(set_out(NINES, melds=BOOKS, round=4, totals=[0, 1850])) == 0
    assert finish_turn(set_out(NINES, melds=BOOKS, round=4, totals=[0, 1855])) is None


@pytest.mark.parametrize(
    ("totals", "went_out"), [([0, 9000], 0), ([0, 9900], None), ([9800, 9900], 0)]
)
def test_it_counts_what_takes_the_other_side_to_the_target(totals, went_out):
    theirs = ["Kh Kh Kh Kh Kh Kh Kh"]
    deal = set_out(NINES, by="smith-10000", melds=BOOKS, theirs=theirs, totals=totals)
    assert finish_turn(deal) == went_out


def test_it_takes_no_pile_that_would_leave_it_no_choice():
    deal = set_out("9c 9d 4d", melds=BOOKS, pile="9h", drawn=False, round=4, totals=[0, 3000])
    assert str(play.suggest(deal.view(0)).move) == "draw"


def test_it_goes_out_when_it_has_no_other_move():
    assert finish_turn(set_out("3c", melds=BOOKS, round=4, totals=[0, 3000])) == 0


def test_a_hint_says_why_it_plays_on():
    view = set_out(NINES, melds=BOOKS, round=4, totals=[0, 3000]).view(0)
    assert play.suggest(view).reason.startswith("Going out now could lose the game. ")


@pytest.mark.parametrize(("theirs", "answer"), [(1000, "yes"), (4000, "no")])
def test_a_partner_says_no_to_losing_the_game(theirs, answer):
    deal = set_out(NINES, by="club", melds=BOOKS, round=4, totals=[0, theirs])
    deal.push("ask")
    assert str(play.suggest(deal.view(2)).move) == answer


@pytest.mark.parametrize("seed", range(6))
def test_whoever_ends_a_dealt_game_wins_it(seed):
    profile, totals = rules.preset("smith"), [0, 400]
    deal = play.deal(profile, [[0, 2], [1, 3]], 4, totals, seed=seed)
    while deal.turn is not None:
        deal.push(play.suggest(deal.view(deal.turn), "steady").move)
    final = [
        t + rules.score(profile, tally, 4).total
        for t, tally in zip(totals, deal.tallies(), strict=True)
    ]
    assert final[deal.table.went_out % 2] == max(final)


def test_the_expert_puts_off_going_out_while_its_side_has_more_to_gain():
    def goes_out(ours, theirs, level="expert", stock="Qs " * 80, **game):
        deal = set_out(NINES, melds=[*BOOKS, *ours], theirs=theirs, stock=stock, **game)
        return finish_turn(deal, level) == 0

    nearly = ["Kh " * 6, "Jh " * 6]
    assert not goes_out(nearly, [])
    assert goes_out([], nearly)
    assert goes_out(nearly, [], "steady")
    assert goes_out(nearly, [], stock="Qs " * 16)
    assert goes_out(nearly, [], round=4)
