"""The computer's choices where a good player would agree on one. Strength is a benchmark."""

import pytest

from rules import play
from tests.rules.play.positions import BOOKS, CLEAN, rules_with, set_out


def advice(deal, level="expert"):
    return play.suggest(deal.view(deal.turn), level, seed=0)


def test_it_finishes_a_book_and_says_what_that_is_worth():
    given = advice(set_out("9c 9d 4c 7c Jc", foot="5c 5d", melds=["9h 9h 9h 9h 9h"]))
    assert str(given.move) == "meld @0 9c 9d"
    assert given.reason == "This finishes a clean book, worth 500."


def test_it_opens_with_no_more_wild_cards_than_it_needs():
    given = advice(set_out("Kh Ks Kd Qh Qs 2c 2d 4c 7c", foot="5c 5d"))
    laid = sorted(card.rank for lay in given.move.lays for card in lay.cards)
    assert laid == ["2", "K", "K", "K", "Q", "Q"]


def test_it_spends_a_wild_card_to_reach_the_foot():
    deal = set_out("Qh Qs 2c 3s", foot="5c 5d", melds=["9h 9h 9h 9h 9h 9h"])
    assert str(advice(deal).move) == "meld Qs Qh 2c"


def test_it_discards_a_black_three_and_never_a_wild_card():
    assert str(advice(set_out("3s 4c 7c 2c", foot="5c 5d")).move) == "discard 3s"
    for level in play.LEVELS:
        for seed in range(10):
            view = set_out("joker 4c 7c 2c 9d", foot="5c 5d").view(0)
            assert not play.suggest(view, level, seed).move.card.is_wild


def test_it_does_not_hand_the_pile_to_the_next_player():
    def discard(theirs):
        deal = set_out("8c 9c Ah As", by="canasta", theirs=theirs, pile="4c 5c 6c 7c", round=1)
        return str(advice(deal).move)

    assert discard(["8h 8h 8h"]) == "discard 9c"
    assert discard(["9h 9h 9h"]) == "discard 8c"


def test_it_takes_a_good_pile_and_leaves_one_full_of_threes():
    def start(pile):
        return advice(set_out("9c 9d 4c", foot="5c", melds=CLEAN, pile=pile, drawn=False)).move

    assert str(start("Kc Kd 2c 9h")) == "take 9c 9d"
    assert str(start("3c 3s 3c 3s 9h")) == "draw"


def test_it_goes_out_and_asks_first_where_it_must():
    table = [*BOOKS[:3], "Kh Kh Kh Kh Kh"]
    assert str(advice(set_out("2c joker 3s", melds=table)).move) == "meld @3 joker 2c"
    deal = set_out("2c joker 3s", by="club", melds=table)
    for _ in range(4):
        deal.push(advice(deal).move)
    assert deal.table.went_out == 0


def test_it_advises_only_the_seat_to_move_at_a_known_level():
    deal = set_out("4c 5c")
    with pytest.raises(ValueError, match="seat’s turn"):
        play.suggest(deal.view(1))
    with pytest.raises(ValueError, match="no level “master”"):
        play.suggest(deal.view(0), "master")


@pytest.mark.parametrize(
    ("hand", "more", "reason"),
    [
        ("4c 7c 7d", {"pile": "3s", "drawn": False, "melds": CLEAN}, "a black three blocks"),
        ("4c 7c 7d", {"drawn": False, "melds": CLEAN}, "the pile is empty"),
        ("4c 7c 7d", {}, "You have no other 4, and no meld of them."),
        ("2c joker", {}, "no better discard"),
        (
            "3s 3c 3s 4c 7d 9d Jd",
            {"by": rules_with(melds__black_threes="three_alone"), "melds": CLEAN[1:]},
            "Lay your black threes",
        ),
        (
            "Ah As Ad 4c 4d 4h 7d 9d",
            {"by": rules_with(opening__several_melds=False)},
            "These make 60,",
        ),
    ],
)
def test_a_reason_is_true_of_the_position(hand, more, reason):
    assert reason in advice(set_out(hand, foot="5c 5d", **more)).reason


def test_it_plays_on_beside_a_meld_that_the_rules_would_now_refuse():
    deal = set_out("4c 7c 9d", by="straights", foot="5c", melds=["joker 3s Ah"])
    assert advice(deal).move.verb == "discard"


LONG_STOCK = "Qs " * 100
PENNIES = {"by": "pennies", "stock": LONG_STOCK}


def test_the_expert_keeps_a_pair_for_the_pile_while_there_is_time():
    def laid(level, stock):
        deal = set_out("9c 9d 4c 7c Jc", foot="5c", melds=["9h 9h 9h"], stock=stock)
        return str(advice(deal, level).move) == "meld @0 9c 9d"

    assert not laid("expert", LONG_STOCK)
    assert laid("expert", "Qs " * 16)
    assert laid("steady", LONG_STOCK)


def test_the_expert_discards_a_rank_that_the_next_player_has_just_thrown():
    def discard(pile):
        hands = [["8c", "9c", "Ah", "As"], ["4d"] * 11, ["Ad"], ["Ad"]]
        deal = set_out("", foot="5c", melds=CLEAN, theirs=["Kh Kh Kh"], pile=pile, hands=hands)
        return str(advice(deal).move)

    assert discard("8h 9h 6c") == "discard 8c"
    assert discard("9h 8h 6c") == "discard 9c"


def test_it_saves_wild_cards_for_a_wild_book_that_it_needs():
    melds = ["Kh Kh Kh Kh Kh 2h", *CLEAN]
    assert advice(set_out("2c 9c Jc Qc", melds=melds, **PENNIES)).move.verb == "discard"
    given = advice(set_out("2c 2d joker 9c Jc Qc", melds=melds, **PENNIES))
    assert str(given.move) == "meld joker 2d 2c"


def test_it_saves_them_even_when_the_other_side_is_about_to_go_out():
    theirs = ["Ah " * 7, "5h " * 6 + "2h", "7h " * 7, "2s " * 7]
    hands = [["2c", "9c", "Jc", "Qc"], ["4d"], ["Ad"], ["Ad"]]
    deal = set_out("", melds=["Kh Kh Kh Kh Kh 2h"], theirs=theirs, hands=hands, **PENNIES)
    assert advice(deal).move.verb == "discard"


def test_it_opens_with_its_wild_cards_together_if_it_needs_their_book():
    given = advice(set_out("2c 2d joker 9c 9d Jc Qc", **PENNIES))
    assert str(given.move) == "meld joker 2d 2c"


def test_it_keeps_its_sevens_clean_even_to_open():
    assert advice(set_out("7c 7d joker 9c Jc Qc", **PENNIES)).move.verb == "discard"
    assert advice(set_out("6c 6d joker 9c Jc Qc", **PENNIES)).move.verb == "meld"


def test_it_sheds_and_shuns_a_rank_that_it_can_meld_no_more():
    once = PENNIES | {"by": rules_with("pennies", melds__rank_again="never")}
    assert advice(set_out("4c 4d 9c Jc", melds=CLEAN, **once)).move.card.rank == "4"
    deal = set_out("9c 9d Jc", melds=CLEAN, pile="4c 5c 4d 9h", drawn=False, **once)
    assert advice(deal).move.verb == "draw"


def test_it_keeps_out_of_its_sets_the_cards_of_a_straight_that_it_needs():
    def move(by):
        return advice(set_out("5h 7h 8h Kc Ac", by=by, melds=["7c 7c 7s"], stock=LONG_STOCK)).move

    assert move("bolivia").verb == "discard"
    assert move("bolivia").card.suit == "c"
    assert str(move("samba")) == "meld @0 7h"
