"""Single moves on set-out positions, with results worked out from the rules."""

import pytest

import rules
from rules import play
from rules.playing_cards import read_cards
from rules.referee import judge_adding, judge_melds
from tests.rules.play.positions import BOOKS, CLEAN, after, refusal, rules_with, set_out

KINGS = ["Kh Ks Kd"]


def test_a_turn_is_a_draw_then_melds_then_a_discard():
    deal = set_out("Kh Ks joker 7c", foot="5c 5d", drawn=False)
    assert refusal(deal, "discard 7c") == "Start your turn by drawing."
    deal.push("draw")
    assert refusal(deal, "draw") == "You have drawn. Now meld or discard."
    position = after(deal, "meld Kh Ks joker", "discard 7c")
    assert position["hands"][0] == ["Qs", "Qd"]
    assert position["melds"] == [[["Kh", "Ks", "joker"]], []]
    assert (position["pile"], position["turn"], position["drawn"]) == (["7c"], 1, False)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("", "is not a move"),
        ("fly", "“fly” is not a move"),
        ("meld", "Choose the cards"),
        ("meld Kh Ks Kx", "“Kx” is not a card"),
        ("meld Kh Ks Kc", "You don’t hold the king of clubs."),
        ("meld Kh Kh Ks", "You don’t hold another king of hearts."),
        ("meld @0 Kh", "no meld @0"),
        ("meld @-1 Kh", "not a meld's number"),
        ("meld Kh Ks Kd", "That makes 30, too few to open. You need 20 more."),
        ("meld Kh Ks joker, 4c 4d", "at least 3 cards"),
        ("discard Kh Ks", "exactly one card"),
        ("draw two", "Nothing may follow"),
        ("ask", "needn’t ask"),
        ("yes", "Now meld or discard"),
        ("pass", "only when you have no other way"),
        ("meld " + "Kh " * 1000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_move_says_why(move, why):
    assert why in refusal(set_out("Kh Ks Kd joker 4c 4d 9c 9d"), move)


def test_a_refusal_is_in_the_referees_words():
    partners = rules.preset("partners")
    laying = judge_melds(partners, [read_cards("Kh 2c joker")]).reasons[0].text
    assert refusal(set_out("Kh 2c joker 4c 5c"), "meld Kh 2c joker") in laying
    adding = judge_adding(partners, read_cards(CLEAN[0]), read_cards("4c")).reasons[0].text
    assert refusal(set_out("4c 7c 9c", melds=CLEAN), "meld @0 4c") == adding


def test_the_opening_goes_by_the_round_or_the_sides_own_total():
    hand = "Ah As Ad Kh Ks Kd 4c 5c"
    assert after(set_out(hand, round=2), "meld Ah As Ad, Kh Ks Kd")["melds"][0]
    assert "30 more" in refusal(set_out(hand, round=3), "meld Ah As Ad, Kh Ks Kd")
    assert "30 more" in refusal(set_out(hand, by="canasta", totals=[1500, 0]), "meld Ah As Ad")
    assert after(set_out(hand, by="canasta", totals=[-5, 3000]), "meld Kh Ks Kd")["melds"][0]


def test_a_rank_starts_again_only_once_its_meld_is_a_book():
    seven = "meld " + "Kc " * 7
    assert "second meld" in refusal(set_out("Kc " * 7 + "4c 5c", melds=KINGS), seven)
    deal = set_out("Kc " * 7 + "4c 5c", melds=KINGS)
    assert len(after(deal, "meld @0 Kc Kc Kc Kc, Kc Kc Kc")["melds"][0]) == 2


def test_a_wild_card_is_freer_only_in_the_opening():
    by = rules_with(melds__naturals_before_wild=5, melds__wild_free_to_open=True)
    deal = set_out("Kh Ks joker 2c 4c 5c", by=by)
    deal.push("meld Kh Ks joker")
    assert refusal(deal, "meld @0 2c")


def test_the_pile_gives_its_top_seven_for_a_natural_pair():
    pile = "Ac Ad 4c 5c 6c 7c 8c 3s 9h"
    assert "has opened" in refusal(set_out("9c 9d 4d", pile=pile, drawn=False), "take 9c 9d")
    deal = set_out("9c 9d 2c", melds=KINGS, pile=pile, drawn=False)
    assert "two 9s" in refusal(deal, "take 9c 2c")
    position = after(deal, "take 9c 9d")
    assert position["melds"][0][1] == ["9h", "9c", "9d"]
    assert position["hands"][0] == ["2c", "4c", "5c", "6c", "7c", "8c", "3s"]
    assert (position["pile"], position["drawn"]) == (["Ac", "Ad"], True)


def test_the_pair_must_come_from_the_hand_and_not_the_pile():
    deal = set_out("9c 4d 5d", melds=["9s 9s 9s"], pile="9d 9h", drawn=False)
    assert "two 9s" in refusal(deal, "take @0 9c, @0 9d")


@pytest.mark.parametrize(
    ("to_open", "move", "opens"),
    [
        ("top_meld", "take Kh Ks, Qh Qs Qd", False),
        ("top_meld", "take Kh Ks 2c", True),
        ("top_card", "take Kh Ks, Qh Qs Qd", True),
        ("top_card", "take Kh Ks, Ah As Ad", False),
        ("any", "take Kh Ks, Ah As Ad", True),
    ],
)
def test_what_counts_when_the_pile_is_taken_to_open(to_open, move, opens):
    by = rules_with(pile__to_open=to_open)
    deal = set_out("Kh Ks Qh Qs Qd 2c 4c 5c", by=by, pile="Ah As Ad Kd", drawn=False)
    assert play.is_legal(deal.view(0), play.Move.read(move)) is opens


def test_a_wild_card_in_the_pile_freezes_it():
    def deal(pile):
        return set_out("4d 5d Kc Kc", by="canasta", melds=KINGS, pile=pile, drawn=False)

    assert after(deal("7c Kd"), "take @0")["hands"][0] == ["4d", "5d", "Kc", "Kc", "7c"]
    assert "frozen" in refusal(deal("2c Kd"), "take @0")
    assert after(deal("2c Kd"), "take @0 Kc Kc")["pile"] == []


def test_the_top_card_may_not_finish_a_book():
    by = rules_with(pile__top_finishes_book=False)
    deal = set_out("Kc Kc 4d 5d", by=by, melds=["Kh Kh Kh Kh"], pile="Kd", drawn=False)
    assert "finish" in refusal(deal, "take @0 Kc Kc")


def test_red_threes_lay_themselves_and_are_replaced_while_the_stock_lasts():
    position = after(set_out("4c 5c", stock="3h Kc 3d 9c 8c", drawn=False), "draw")
    assert (position["hands"][0], position["red_threes"]) == (["4c", "5c", "Kc", "9c"], [2, 0])
    position = after(set_out("4c 5c", stock="3h Kc", drawn=False), "draw")
    assert (position["hands"][0], position["red_threes"]) == (["4c", "5c", "Kc"], [1, 0])
    assert (
        "3h" in after(set_out("4c", by="club", stock="3h Kc 9c", drawn=False), "draw")["hands"][0]
    )


def test_red_threes_may_wait_for_the_opening():
    deal = set_out(
        "Ah As Ad 4c", by=rules_with(melds__threes_laid="once_open"), stock="3h 5c 6c", drawn=False
    )
    assert after(deal, "draw")["red_threes"] == [0, 0]
    position = after(deal, "meld Ah As Ad")
    assert (position["hands"][0], position["red_threes"]) == (["4c", "5c", "6c"], [1, 0])


def test_the_foot_is_played_at_once_after_a_meld_and_next_turn_after_a_discard():
    position = after(set_out("Kc", foot="3h 4c", melds=KINGS), "meld @0 Kc")
    assert (position["hands"][0], position["feet"][0], position["turn"]) == (["4c", "Qs"], [], 0)
    position = after(set_out("Kc", foot="5h 4c", melds=KINGS), "discard Kc")
    assert (position["hands"][0], position["turn"]) == (["5h", "4c"], 1)


def test_the_knee_comes_before_the_foot():
    knees = [["6c", "7c"], [], [], []]
    deal = set_out("Kc", by="hand-knee-foot", foot="4c 5c", melds=KINGS, knees=knees)
    position = after(deal, "meld @0 Kc")
    assert (position["hands"][0], position["feet"][0]) == (["6c", "7c"], ["4c", "5c"])


def test_a_foot_may_be_earned_by_a_book():
    deal = set_out("Kc Kc 4c", by="pennies", foot="5c 6c", melds=["Kh Kh Kh Kh Kh"])
    assert after(deal, "meld @0 Kc")["feet"][0] == ["5c", "6c"]
    assert after(deal, "meld @0 Kc")["hands"][0] == ["4c", "5c", "6c"]


def test_a_barred_card_is_discarded_only_for_want_of_another():
    assert refusal(set_out("7c 4c 5c", by="pennies"), "discard 7c")
    assert after(set_out("7c 7d", by="pennies"), "discard 7c")["pile"] == ["7c"]


def test_a_meld_that_would_strand_its_player_is_refused():
    why = refusal(set_out("Kc 9c", melds=KINGS + CLEAN), "meld @0 Kc")
    assert "no way to end your turn" in why
    assert "You still need 2 dirty books." in why


def test_one_card_may_be_left_if_melding_it_goes_out():
    deal = set_out("Kc 2c", melds=["Kh Kh Kh Kh Kh", *BOOKS[:3]])
    deal.push("meld @0 Kc")
    assert "1 dirty book" in refusal(deal, "discard 2c")
    assert after(deal, "meld @0 2c")["went_out"] == 0


def test_a_foot_that_leaves_no_way_to_end_the_turn_lets_its_player_pass():
    deal = set_out("Kc", foot="9c", melds=KINGS)
    deal.push("meld @0 Kc")
    assert str(play.suggest(deal.view(0)).move) == "pass"
    assert after(deal, "pass")["turn"] == 1


def test_the_last_discard_is_required_or_forbidden_as_the_rules_say():
    assert "must keep a last card" in refusal(set_out("4c", by="smith", melds=BOOKS), "meld @0 4c")
    deal = set_out("4c", by="vegas", melds=BOOKS * 2)
    assert "no last discard" in refusal(deal, "discard 4c")
    assert after(deal, "meld @0 4c")["went_out"] == 0


def test_a_partner_is_asked_once_a_turn_and_answers_for_herself():
    deal = set_out("9c 9d 9h 7c", by="club", melds=BOOKS)
    assert "partner must agree" in refusal(deal, "meld 9c 9d 9h")
    assert after(deal, "ask")["turn"] == 2
    assert "Answer yes or no" in refusal(deal, "discard Ad")
    refused = play.load(deal.as_dict())
    assert after(refused, "no")["turn"] == 0
    assert "asked already" in refusal(refused, "ask")
    assert "partner must agree" in refusal(refused, "meld 9c 9d 9h")
    assert after(deal, "yes", "meld 9c 9d 9h", "discard 7c")["went_out"] == 0


def test_a_partner_who_has_only_picked_up_the_foot_has_not_played_from_it():
    deal = set_out("7c", by="club", melds=BOOKS, agreed=True, new_in_foot=[2])
    assert "partner must have played" in refusal(deal, "discard 7c")


def test_going_out_from_the_hand_is_a_choice_where_it_is_allowed():
    assert "foot" in refusal(set_out("7c", foot="9c 9d", melds=BOOKS), "discard 7c out")
    by = rules_with(going_out__needs_foot=False)
    assert after(set_out("7c", by=by, foot="9c 9d", melds=BOOKS), "discard 7c")["turn"] == 1
    assert after(set_out("7c", by=by, foot="9c 9d", melds=BOOKS), "discard 7c out")["went_out"] == 0


def test_black_threes_and_a_concealed_hand_go_down_only_to_go_out():
    hand = "4c " * 7 + "3c 3c 3s 9h"
    assert "only as you go out" in refusal(set_out(hand, by="canasta"), "meld 3c 3c 3s")
    deal = set_out(hand, by="canasta", totals=[3000, 0])
    after(deal, "meld " + "4c " * 7 + ", 3c 3c 3s", "discard 9h")
    # 500 for the book, 100 for going out, 100 concealed, 50 laid, less the partner's 25.
    assert rules.score(rules.preset("canasta"), deal.tallies()[0]).total == 725


def test_the_round_ends_when_the_stock_cannot_give_a_draw():
    position = after(set_out("4c 5c", stock="Kc"), "discard 4c")
    assert (position["turn"], position["went_out"]) == (None, None)
    assert after(set_out("4c 5c", stock="Kc Kd"), "discard 4c")["turn"] == 1


def test_the_pile_may_become_a_new_stock():
    deal = set_out("4c 5c", by=rules_with(pile__reshuffled=True), stock="Kc", pile="6c 7c 8c")
    position = after(deal, "discard 4c")
    assert (position["turn"], position["pile"]) == (1, ["4c"])
    assert sorted(position["stock"]) == ["6c", "7c", "8c", "Kc"]


def test_tallies_count_every_card_for_the_one_scorer():
    feet = [[], ["3h", "joker"], [], []]
    deal = set_out("7c", melds=BOOKS, theirs=KINGS, feet=feet, red_threes=[1, 2])
    deal.push("discard 7c")
    ours, theirs = (rules.score(rules.preset("partners"), t).total for t in deal.tallies())
    assert ours == 1600 + 100 + 100 + (35 + 35 + 50 + 80) - 25
    assert theirs == 200 - 100 + 30 - (25 + 25 + 50)


def test_a_hand_is_chosen_by_its_bottom_card_and_the_first_turn_may_take_the_top():
    deal = play.deal(rules.preset("straights"), [[0], [1], [2]], first=1, seed=1)
    dealt, view = deal.as_dict(), deal.view(1).as_dict()
    assert (view["hand"], view["bottoms"]) == ([], [dealt["hands"][1][-1], dealt["feet"][1][-1]])
    assert "choose" in refusal(deal, "draw")
    position = after(deal, "choose 2", "choose 1", "choose 1", "top")
    assert position["hands"][1] == [*dealt["feet"][1], dealt["pile"][-1], dealt["stock"][0]]
    assert position["hands"][2] == dealt["hands"][2]
    deal.push(f"discard {position['hands'][1][0]}")
    assert "first turn" in refusal(deal, "top")


def test_moves_are_told_without_naming_a_hidden_card():
    deal = set_out("Kh Ks joker 7c", foot="5c 5d", stock="3h Kd Kc 9c 9d", drawn=False)
    moves = ("draw", "meld Kh Ks joker", "meld @0 Kd Kc", "discard 7c")
    assert [play.narrate(deal.push(move), "Ann") for move in moves] == [
        "Ann drew 2 cards and laid a red three.",
        "Ann opened with two kings with a joker.",
        "Ann added two kings to the kings.",
        "Ann discarded the 7 of clubs and picked up the foot.",
    ]


def test_black_threes_with_a_bonus_are_laid_replaced_and_scored():
    laid = {"key": "black", "name": "black three", "points": 50, "counts": "black_threes_laid"}
    by = rules_with(bonuses=[laid], assumed={})
    deal = set_out("4c", by=by, melds=["3c 3c 3s"], stock="3s 4d 4h 4s", drawn=False)
    assert play.narrate(deal.push("draw"), "Ann") == "Ann drew 2 cards and laid a black three."
    tally = play.load(deal.as_dict()).tallies()[0]
    # Four threes, less three 4s in her hand and an ace and a 4 in her partner's.
    assert (tally.bonuses, rules.score(by, tally).total) == ({"black": 4}, 200 - 15 - 25)
    assert not play.not_enforced(by)
