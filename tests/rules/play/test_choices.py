"""What the buttons offer for the cards that are chosen."""

from random import Random

import pytest

import rules
from rules import play
from rules.play.choices import Selection, choices
from rules.play.deck import read_card
from tests.rules.play.positions import BOOKS, rules_with, set_out
from tests.rules.play.test_any_deal import DEALT

TABLE = ["Kh Ks Kd", "9h 9s 9d"]


def cards(text):
    return tuple(map(read_card, text.split()))


def offered(deal, chosen="", onto=None, ready=()):
    found = choices(deal.view(deal.turn), Selection(cards(chosen), onto, tuple(map(cards, ready))))
    return found.main and found.main.label, [each.label for each in found.others], found.note


@pytest.mark.parametrize(
    ("chosen", "onto", "main", "others"),
    [
        ("4c", None, "Discard the 4", []),
        ("Kc", None, "Add to our kings", ["Discard the king"]),
        ("Kc 9c", None, "Lay 2 cards", []),
        ("Qc Qd 2c", None, "Meld the queens", []),
        ("2c", None, None, ["Discard the 2"]),
        ("2c", 1, "Add to our 9s", ["Discard the 2"]),
        ("Qc Qd", None, None, []),
    ],
)
def test_the_loud_button_says_what_the_cards_will_do(chosen, onto, main, others):
    deal = set_out("Kc 9c Qc Qd 2c 4c 5c", melds=TABLE)
    assert offered(deal, chosen, onto)[:2] == (main, others)


def test_cards_that_can_do_nothing_get_the_referees_reason():
    deal = set_out("Qc Qd 2c 4c", melds=TABLE)
    assert offered(deal, "Qc Qd")[2] == "A meld needs at least 3 cards, and this has 2."
    assert offered(deal, "2c")[2] == "Tap the meld that it should join."


def test_a_meld_that_was_tapped_never_leaves_a_discard_as_the_loud_button():
    deal = set_out("9c 9d 7c 2c 5c", melds=[BOOKS[0], "9h 9s 9d"])
    closed = "A finished clean book is closed, and takes no more cards."
    assert offered(deal, "9c", onto=0) == ("Add to our 9s", ["Discard the 9"], closed)
    assert offered(deal, "9c 9d", onto=0) == ("Add to our 9s", [], closed)
    assert offered(deal, "7c", onto=0) == (None, ["Discard the 7"], closed)
    assert offered(deal, "2c", onto=0) == (None, ["Discard the 2"], closed)


def test_going_out_is_louder_than_melding_the_last_card_and_staying_in():
    main, others, _ = offered(set_out("4c", by="straights", melds=BOOKS), "4c")
    assert (main, others) == ("Discard the 4 and go out", ["Add to our 4s, with no discard"])


def test_melds_are_put_ready_until_they_open():
    deal = set_out("Kh Ks joker Qh Qs Qd 2c 4c 5c", round=2)
    assert offered(deal, "Kh Ks joker")[0] == "Put ready: 70 of 90"
    ready = ["Kh Ks joker"]
    assert offered(deal, ready=ready)[:2] == (None, ["Take back"])
    assert offered(deal, "Qh Qs Qd", ready=ready)[0] == "Open with 100"
    assert offered(deal, "2c", ready=["Qh Qs Qd"])[0] == "Put ready: 50 of 90"


@pytest.mark.parametrize("melds", [[], TABLE])
@pytest.mark.parametrize(
    ("by", "chosen", "why"),
    [
        ("partners", "4h 5h 6h", "A meld is all one rank: these rules have no straights."),
        ("partners", "Qh Qs Jh", "The cards of a meld are all one rank, and these are not."),
        ("partners", "Qh Qs Qd Jh", "Leave out the jack of hearts. It has no meld to join."),
        ("partners", "Qh Qs Qd 3s 3c", "Threes are never melded."),
        ("partners", "2c 2d joker", "Wild cards can’t make a meld of their own."),
        ("partners", "Jh Js Jd Qh Qs Qd 2c", "With a wild card, choose one meld at a time."),
        ("straights", "4h 5h 6s Qh Qs Qd", "6 of spades. A straight is all one suit."),
        ("straights", "4h 5h 6h 2h", "A straight takes no wild card"),
        ("straights", "3s 4s 5s", "A straight runs from 4 up to ace, with no three."),
    ],
)
def test_a_wrong_choice_is_told_its_real_cause(melds, by, chosen, why):
    main, _, note = offered(set_out(f"{chosen} 7c 10d", by=by, melds=melds), chosen)
    assert main is None and why in note


@pytest.mark.parametrize(
    ("chosen", "move"),
    [
        ("4h 5h 6h Qh Qs Qd", "meld 4h 5h 6h, Qd Qh Qs"),
        ("4h 5h 6h 6s 6s 6s", "meld 4h 5h 6h, 6s 6s 6s"),
        ("Kc 9c", "meld @1 9c, @0 Kc"),
        ("Jh Js Qh Qh Qh joker", "meld Qh Qh Qh, Jh Js joker"),
    ],
)
def test_several_melds_chosen_together_are_laid(chosen, move):
    view = set_out(f"{chosen} 7c 10d", by="straights", melds=TABLE).view(0)
    assert str(choices(view, Selection(cards(chosen))).main.move) == move


def test_a_pair_for_a_closed_book_is_told_that_it_is_closed():
    assert "is closed" in offered(set_out("4c 4d 7c 9d", melds=BOOKS), "4c 4d")[2]


@pytest.mark.parametrize(
    ("by", "top", "chosen", "said"),
    [
        ("straights", "Kd", "Kh Ks Ah As Ad", "Take the pile and open"),
        ("straights", "Kd", "Ah As Ad", "Start your turn by drawing."),
        ("straights", "4h", "5h 6h", "That makes 15, too few to open. You need 75 more."),
        ("club", "Kd", "Kh Ks Ah As Ad", "Only the meld made with the top card counts"),
        ("club", "Kd", "Kh Ah As Ad", "You need two kings from your hand."),
        ("club", "Kd", "Kh 2c", "A wild card can’t stand in for one."),
        ("canasta", "3d", "3h 3h", "Red threes are never melded."),
    ],
)
def test_the_pile_is_taken_with_several_melds_or_refused_for_its_cause(by, top, chosen, said):
    deal = set_out(f"{chosen} 7c 10d", by=by, foot="4c", pile=f"5c {top}", drawn=False)
    main, _, note = offered(deal, chosen)
    assert said in (note or main)


@pytest.mark.parametrize(
    ("melds", "top", "chosen", "move"),
    [
        # The top card would also lengthen the run, but only its pair can take the pile.
        ([], "10h", "10s 10s 10s Jh Qh Kh", "take 10s 10s 10s, Jh Qh Kh"),
        (["8d 8d 8d"], "8h", "8h 4h 5h 6h 7h", "take @0 8h, 4h 5h 6h 7h"),
        (["9h 10h Jh"], "Qh", "Kh As As As", "take @0 Kh, As As As"),
        # Two lots could go on the same end of the straight.
        (["7h 8h 9h"], "", "4h 5h 6h 6h", "meld 4h 5h 6h, @0 6h"),
        (["9h 10h Jh"], "", "9s 10s Js Qs Qh Qh", "meld 9s 10s Js, Qh Qh Qs"),
    ],
)
def test_cards_that_part_in_several_ways_are_laid_in_a_legal_one(melds, top, chosen, move):
    deal = set_out(f"{chosen} 7c 10d", by="samba", melds=melds, pile=f"5c {top}", drawn=not top)
    assert str(choices(deal.view(0), Selection(cards(chosen))).main.move) == move


def test_cards_that_the_top_card_does_not_need_leave_drawing_the_loud_button():
    deal = set_out("Ah As Ad 7c 2c", by="samba", melds=TABLE, pile="5c 9c", drawn=False)
    assert offered(deal, "Ah As Ad") == ("Draw 2 cards", ["Take the pile and lay 3 cards"], "")
    assert offered(deal, "7c") == ("Draw 2 cards", [], "Start your turn by drawing.")


def test_the_pile_is_offered_to_a_hand_with_a_pair_for_it():
    deal = set_out("9c 9c 4c 5c", melds=TABLE, pile="6c 9d", drawn=False)
    assert offered(deal)[:2] == ("Draw 2 cards", ["Take the pile: 2 cards"])
    assert offered(deal, "9c 9c")[0] == "Take the pile: 2 cards"
    assert offered(deal, "9c") == ("Draw 2 cards", [], "You need two 9s from your hand.")


def test_the_pile_can_be_taken_to_open():
    def deal(to_open):
        by = rules_with(pile__to_open=to_open)
        return set_out("Kh Ks Qh Qs Qd 4c", by=by, pile="Ah As Ad Kd", drawn=False)

    assert offered(deal("top_card"), "Qh Qs Qd")[1] == ["Put ready"]
    assert offered(deal("top_card"), "Kh Ks")[0] == "Draw 2 cards"
    assert offered(deal("top_card"), "Kh Ks", ready=["Qh Qs Qd"])[0] == "Take the pile and open"
    assert offered(deal("any"), "Kh Ks")[0] == "Take the pile and open"


def test_a_last_card_says_what_follows():
    assert (
        offered(set_out("7c", foot="4c 5c", melds=TABLE), "7c")[0]
        == "Discard the 7, then your foot"
    )
    assert offered(set_out("7c", melds=BOOKS), "7c")[0] == "Discard the 7 and go out"
    assert offered(set_out("9c 9d 9h 7c", by="club", melds=BOOKS), "9c 9d 9h")[0] == "Ask to go out"


def test_a_player_left_with_one_card_may_ask_before_passing():
    by = rules_with(going_out__ask_partner=True)
    deal = set_out("7c", by=by, melds=BOOKS)
    assert offered(deal)[:2] == ("Ask to go out", ["Pass"])
    deal.push("ask")
    deal.push("no")
    assert offered(deal)[:2] == ("Pass", [])
    assert offered(set_out("7c", by=by, melds=TABLE))[:2] == ("Pass", [])


@pytest.mark.parametrize("key", DEALT)
@pytest.mark.slow
def test_a_round_can_be_played_by_the_buttons_alone(key):
    """Chooses the cards of the computer's move where it has one lay, and others at random."""
    dice, deal = Random(key), play.deal(rules.preset(key), [[0, 2], [1, 3]], seed=key)
    while deal.turn is not None:
        view = deal.view(deal.turn)
        stray = tuple(dice.sample(view.hand, min(len(view.hand), dice.randint(0, 4))))
        found = choices(view, Selection(stray))
        assert found.main or found.others or found.note
        for action in filter(None, (found.main, *found.others)):
            assert action.move is None or play.is_legal(view, action.move)
        move = play.suggest(view, "beginner").move
        if len(move.lays) < 2 and move.verb != "ask":
            lay = move.lays[0] if move.lays else play.Lay((move.card,) if move.card else ())
            found = choices(view, Selection(lay.cards, lay.onto))
            assert move in [each.move for each in (found.main, *found.others) if each], move
        deal.push(move)
