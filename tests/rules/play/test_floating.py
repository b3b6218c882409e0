"""Melding the last cards with no discard, and without going out."""

from random import Random

import pytest

import rules
from rules import play
from rules.play.choices import Selection, choices
from rules.reference import at_a_glance
from tests.rules.play.positions import BOOKS, after, refusal, rules_with, set_out
from tests.rules.play.test_any_deal import play_out
from tests.rules.referee.asking import go_out, said

FOUR_KINGS = ["Kh Ks Kd Kc"]


def test_three_kings_finish_a_book_of_four_and_the_round_goes_on():
    deal = set_out("Kh Ks Kd", by="straights", melds=FOUR_KINGS, pile="5c")
    view = deal.view(0)
    assert choices(view, Selection(view.hand)).main.label.endswith("kings, with no discard")
    position = after(deal, "meld @0 Kh Ks Kd")
    assert (position["turn"], position["went_out"], position["pile"]) == (1, None, ["5c"])
    after(deal, "draw", "discard Ac", "draw", "discard Ad", "draw", "discard As")
    assert after(deal, "draw")["hands"][0] == ["9s", "9d"]


def test_other_rules_keep_the_last_card_in_the_hand():
    by = rules_with("straights", going_out__floating=False)
    assert "can’t go out" in refusal(
        set_out("Kh Ks Kd", by=by, melds=FOUR_KINGS), "meld @0 Kh Ks Kd"
    )


def test_the_last_card_is_still_not_discarded_without_the_books():
    assert "You still need" in refusal(
        set_out("9c", by="straights", melds=FOUR_KINGS), "discard 9c"
    )


def test_a_side_with_its_books_goes_out_only_as_its_rules_say():
    assert after(set_out("4c", by="straights", melds=BOOKS), "meld @0 4c")["turn"] == 1
    assert after(set_out("4c", by="straights", melds=BOOKS), "discard 4c")["went_out"] == 0
    by = rules_with(going_out__floating=True)
    assert after(set_out("9c 9d 9h", by=by, melds=BOOKS), "meld 9c 9d 9h")["went_out"] == 0


def test_a_partner_is_still_asked_where_her_yes_would_go_out():
    deal = set_out("9c 9d 9h", by=rules_with("club", going_out__floating=True), melds=BOOKS)
    view = deal.view(0)
    assert "Ask to go out" in [each.label for each in choices(view, Selection(view.hand)).others]
    assert str(play.suggest(view).move) == "ask"


def test_what_is_allowed_only_for_going_out_must_go_out():
    by = rules_with("canasta", going_out__floating=True)
    assert "You still need" in refusal(
        set_out("3c 3c 3s", by=by, melds=FOUR_KINGS), "meld 3c 3c 3s"
    )
    assert "You still need" in refusal(set_out("4c 4d 4h", by=by), "meld 4c 4d 4h")


def test_the_referee_and_the_cheat_sheet_say_so():
    assert "ends with no discard" in said(go_out("straights", {"clean": 1}))
    assert "no discard" not in said(go_out("smith", {"clean": 1}))
    assert "unless you have melded your last" in at_a_glance(rules.preset("straights")).turn[2].rest


@pytest.mark.slow
@pytest.mark.parametrize("key", ["smith", "club", "vegas", "pennies", "canasta"])
def test_the_computer_plays_such_rounds_to_the_end(key):
    play_out(rules_with(key, going_out__floating=True), 4, Random(key))


def test_the_computer_melds_its_last_cards_to_finish_a_book():
    deal = set_out("Kh Ks Kd", by="straights", melds=FOUR_KINGS)
    assert str(play.suggest(deal.view(0)).move) == "meld @0 Kd Ks Kh"


def test_the_computer_leaves_itself_no_wild_card_that_must_spoil_a_clean_meld():
    by = rules_with(going_out__floating=True)
    deal = set_out("Kh 2c", by=by, melds=[*BOOKS[1:], *FOUR_KINGS], stock="9c " * 80)
    while deal.turn == 0:
        deal.push(play.suggest(deal.view(0)).move)
    assert deal.table.melds[0][-1].made_of == "clean"
